#include "widgets/session/notice_bar.h"

#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace botscope {

NoticeBar::NoticeBar(Session& session, QWidget* parent)
    : QFrame(parent), session_(session), text_(new QLabel), reopen_(new QPushButton), action_(new QPushButton) {
    setObjectName("notice");
    setCursor(Qt::ArrowCursor);
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    action_->setObjectName("noticeAction");
    action_->setFocusPolicy(Qt::TabFocus);
    reopen_->setObjectName("reopenRecording");
    reopen_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(text_, 1);
    layout->addWidget(reopen_);
    layout->addWidget(action_);
    connect(reopen_, &QPushButton::clicked, &session, &Session::reopenRecording);
    connect(action_, &QPushButton::clicked, this, &NoticeBar::act);
    connect(&session, &Session::stateChanged, this, &NoticeBar::refresh);
    connect(&session.playback(), &Playback::frameSettled, this, &NoticeBar::refresh);
    hide();
}

void NoticeBar::act() {
    if (!session_.remark().isEmpty()) {
        session_.setRemark({});
    } else if (session_.showsMap()) {
        session_.restart();
    } else {
        session_.backToMap();
    }
}

QString NoticeBar::describeRun(const Run& run) const {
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
    if (session_.outdated()) {
        return tr("The map or the options have changed since this run began.");
    }
    if (playback.complete() && playback.cursor() == playback.lastTick()) {
        return tr("The run has ended. Step back to see why.");
    }
    return {};
}

QString NoticeBar::describe() const {
    if (!session_.remark().isEmpty()) {
        return session_.remark();
    }
    if (const Run* run = session_.runs().shown()) {
        return describeRun(*run);
    }
    const Diagnostics problems = session_.problems();
    if (hasErrors(problems) && !session_.busy()) {
        return tr("This cannot be run: %1").arg(toQt(problems.front().message()));
    }
    return {};
}

void NoticeBar::refresh() {
    const bool hasRemark = !session_.remark().isEmpty();
    const Run* run = session_.runs().shown();
    const Message reopenLabel = run != nullptr ? run->source->reopenLabel() : Message();
    text_->setText(describe());
    reopen_->setText(toQt(reopenLabel));
    reopen_->setVisible(!reopenLabel.empty() && !hasRemark);
    if (hasRemark) {
        action_->setText(tr("Close"));
    } else {
        action_->setText(session_.showsMap() ? tr("Restart") : tr("Back to the map"));
    }
    setVisible(!text_->text().isEmpty());
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    const Colours colours = Colours::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(mixed(colours.paper, colours.orange, 0.6));
    painter.setBrush(mixed(colours.paper, colours.yellow, 0.18));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
}

} // namespace botscope
