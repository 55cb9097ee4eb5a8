#include "widgets/session/notice_bar.h"

#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace botscope {

NoticeBar::NoticeBar(Session& session, QWidget* parent)
    : QFrame(parent), session_(session), text_(new QLabel), restart_(new QPushButton) {
    setObjectName("notice");
    setCursor(Qt::ArrowCursor);
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    restart_->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 4, 4);
    layout->addWidget(text_, 1);
    layout->addWidget(restart_);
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

void NoticeBar::refresh() {
    const Playback& playback = session_.playback();
    const Diagnostics problems = session_.problems();
    const bool isRecording = !session_.recordingFile().empty();
    QString text;
    if (!session_.remark().isEmpty()) {
        text = session_.remark();
    } else if (!session_.banner().isEmpty()) {
        text = session_.banner();
    } else if (isRecording) {
        text = (playback.isLive() ? tr("This is a branch of the recording %1.") : tr("This is the recording %1."))
                   .arg(displayPath(session_.recordingFile().filename()));
        if (!problems.empty()) {
            text = toQt(problems.front().message());
        }
    } else if (!playback.recording() && hasErrors(problems) && !session_.busy()) {
        text = tr("This cannot be run: %1").arg(toQt(problems.front().message()));
    } else if (session_.outdated()) {
        text = tr("The map or the options have changed since this run began.");
    } else if (playback.isLive() && playback.complete() && playback.cursor() == playback.lastTick()) {
        text = tr("The run has ended. Step back to see why.");
    }
    text_->setText(text);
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
