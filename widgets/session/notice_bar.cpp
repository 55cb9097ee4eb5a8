#include "widgets/session/notice_bar.h"

#include "core/analysis/standing.h"
#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace botscope {

NoticeBar::NoticeBar(Session& session, QWidget* parent)
    : QFrame(parent),
      session_(session),
      text_(new QLabel),
      reopen_(makeButton("reopenRecording", {})),
      action_(makeButton("noticeAction", {})) {
    setObjectName("notice");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    QWidget* close =
        makeToolButton(makeAction(this, {"closeNotice", tr("Close this notice"), "close"}, [this] { dismiss(); }));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 3, 4, 2);
    layout->addWidget(text_, 1);
    for (QWidget* button : std::initializer_list<QWidget*>{reopen_, action_, close}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    connect(reopen_, &QPushButton::clicked, &session, &Session::reopenRecording);
    connect(action_, &QPushButton::clicked, this, &NoticeBar::act);
    connect(&session, &Session::stateChanged, this, &NoticeBar::refresh);
    connect(&session.playback(), &Playback::frameSettled, this, &NoticeBar::refresh);
    hide();
}

void NoticeBar::act() {
    switch (describe().offer) {
    case Offer::Restart:
        session_.restart();
        break;
    case Offer::BackToMap:
        session_.backToMap();
        break;
    case Offer::PlayOn:
        session_.play();
        break;
    case Offer::None:
        break;
    }
}

void NoticeBar::dismiss() {
    if (session_.remark().isEmpty()) {
        dismissed_ = text_->text();
        hide();
    } else {
        session_.setRemark({});
    }
}

QString NoticeBar::describeSource(const Run& run) const {
    const Playback& playback = session_.playback();
    // A file that has changed is the news, and the reason for any tick that can no longer be read.
    if (!playback.frame() && run.source->reopenLabel().empty()) {
        const auto frame = run.recording->requireFrame(playback.cursor().value);
        return frame ? QString() : capitalised(toQt(frame.error()));
    }
    if (const Message status = run.source->status(); !status.empty()) {
        return toQt(status);
    }
    if (!session_.showsMap()) {
        return run.fork ? tr("This is a branch of %1.").arg(run.name) : tr("This is the run %1.").arg(run.title);
    }
    return {};
}

NoticeBar::Notice NoticeBar::describeRun(const Run& run) const {
    const Playback& playback = session_.playback();
    const Offer wayOut = session_.showsMap() ? Offer::Restart : Offer::BackToMap;
    const QString source = describeSource(run);
    if (playback.isAtMatchEnd() && playback.frame() && !playback.playing()) {
        const QStringList sentences{toQt(resultOf(*playback.frame())), toQt(opponentsOf(*playback.scene()))};
        const QString result = tr("The match is over. %1").arg(sentences.join(u' ').trimmed());
        const bool goesOn = !playback.complete() || playback.cursor() < playback.lastTick();
        return {QString(result + u' ' + source).trimmed(), goesOn ? Offer::PlayOn : wayOut};
    }
    if (!source.isEmpty()) {
        return {source, wayOut};
    }
    if (session_.outdated()) {
        return {tr("The map or the options have changed since this run began."), wayOut};
    }
    if (playback.complete() && playback.cursor() == playback.lastTick()) {
        return {tr("The run has ended. Step back to see why."), wayOut};
    }
    return {};
}

NoticeBar::Notice NoticeBar::describe() const {
    if (!session_.remark().isEmpty()) {
        return {session_.remark()};
    }
    if (const Run* run = session_.runs().shown()) {
        const bool isOutOfSight = session_.view() == MapView::Alone && session_.showsMap();
        return isOutOfSight ? Notice() : describeRun(*run);
    }
    const Diagnostics problems = session_.problems();
    if (hasErrors(problems) && !session_.busy()) {
        return {tr("This cannot be run: %1").arg(toQt(problems.front().message())), Offer::Restart};
    }
    return {};
}

void NoticeBar::refresh() {
    const Notice notice = describe();
    const Run* run = session_.runs().shown();
    const Message reopenLabel = run != nullptr ? run->source->reopenLabel() : Message();
    const std::array offers{QString(), tr("Restart"), tr("Back to the map"), tr("Play on")};
    text_->setText(notice.text);
    reopen_->setText(toQt(reopenLabel));
    reopen_->setVisible(!reopenLabel.empty() && session_.remark().isEmpty());
    action_->setText(offers[static_cast<std::size_t>(notice.offer)]);
    action_->setVisible(notice.offer != Offer::None);
    if (notice.text != dismissed_) {
        dismissed_.clear();
    }
    setVisible(notice.text != dismissed_);
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = Colours::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), mixed(colours.paper, colours.yellow, 0.18));
    painter.fillRect(0, 0, width(), 1, mixed(colours.paper, colours.orange, 0.6));
}

} // namespace botscope
