#include "widgets/session/notice_bar.h"

#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace botscope {

NoticeBar::NoticeBar(Session& session, QWidget* parent)
    : QFrame(parent), session_(session), text_(new QLabel), reopen_(new QPushButton), restart_(new QPushButton) {
    setObjectName("notice");
    setCursor(Qt::ArrowCursor);
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    restart_->setObjectName("noticeAction");
    restart_->setFocusPolicy(Qt::TabFocus);
    reopen_->setObjectName("reopenRecording");
    reopen_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(text_, 1);
    layout->addWidget(reopen_);
    layout->addWidget(restart_);
    connect(reopen_, &QPushButton::clicked, &session, &Session::reopenRecording);
    connect(restart_, &QPushButton::clicked, &session, [&session] {
        if (session.remark().isEmpty()) {
            session.restart();
        } else {
            session.setRemark({});
        }
    });
    connect(&session, &Session::stateChanged, this, &NoticeBar::refresh);
    connect(&session.playback(), &Playback::frameSettled, this, &NoticeBar::refresh);
    hide();
}

QString NoticeBar::describeRecording() const {
    const QString name = displayPath(session_.recordingFile().filename());
    switch (session_.fileChange()) {
    case FileChange::Grown:
        return tr("More has been added to %1 since you opened it.").arg(name);
    case FileChange::Replaced:
        return tr("%1 has been recorded again. This is still the run that you opened.").arg(name);
    case FileChange::Removed:
        return tr("%1 has been moved or removed. This is still the run that you opened; save it to keep it.").arg(name);
    case FileChange::Overwritten:
        return tr("Another program has overwritten %1, so the run that you opened is gone.").arg(name);
    case FileChange::None:
        break;
    }
    const Runs& runs = session_.runs();
    if (const Diagnostics problems = session_.problems(); !problems.empty()) {
        return toQt(problems.front().message());
    }
    if (session_.playback().isLive()) {
        return tr("This is a branch of the recording %1.").arg(name);
    }
    return tr("This is the recording %1.").arg(runs.all().empty() ? name : runs.all()[runs.shown()].title);
}

void NoticeBar::refresh() {
    const Playback& playback = session_.playback();
    const Diagnostics problems = session_.problems();
    const bool isRecording = !session_.recordingFile().empty();
    const FileChange change = session_.fileChange();
    QString text;
    if (!session_.remark().isEmpty()) {
        text = session_.remark();
    } else if (playback.recording() && !playback.frame() && change == FileChange::None) {
        const auto frame = playback.recording()->requireFrame(playback.cursor().value);
        text = frame ? QString() : capitalised(toQt(frame.error()));
    } else if (!session_.banner().isEmpty()) {
        text = session_.banner();
    } else if (isRecording) {
        text = describeRecording();
    } else if (!playback.recording() && hasErrors(problems) && !session_.busy()) {
        text = tr("This cannot be run: %1").arg(toQt(problems.front().message()));
    } else if (session_.outdated()) {
        text = tr("The map or the options have changed since this run began.");
    } else if (playback.isLive() && playback.complete() && playback.cursor() == playback.lastTick()) {
        text = tr("The run has ended. Step back to see why.");
    }
    text_->setText(text);
    reopen_->setText(change == FileChange::Grown ? tr("Open it again") : tr("Open the new run"));
    reopen_->setVisible(change != FileChange::None && change != FileChange::Removed && session_.remark().isEmpty());
    restart_->setText(isRecording ? tr("Back to the map") : tr("Restart"));
    if (!session_.remark().isEmpty()) {
        restart_->setText(tr("Close"));
    }
    setVisible(!text.isEmpty());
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
