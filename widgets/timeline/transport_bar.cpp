#include "widgets/timeline/transport_bar.h"

#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QComboBox>

namespace botscope {
namespace {

QString timeText(Tick tick, double seconds) {
    return TransportBar::tr("%1   tick %2").arg(clockTime(seconds)).arg(tick.value);
}

} // namespace

TransportBar::TransportBar(Session& session, QWidget* parent)
    : QToolBar(tr("Transport"), parent),
      session_(session),
      speed_(new QComboBox),
      slider_(makeSeekSlider("slider", tr("Tick"))),
      time_(new QLabel) {
    setObjectName("transport");
    setIconSize({20, 20});
    addCommands();
    Playback& playback = session.playback();

    speed_->setObjectName("speed");
    speed_->setToolTip(tr("Speed"));
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 64.0}) {
        speed_->addItem(tr("%1×").arg(shortNumber(speed)), speed);
    }
    connect(speed_, &QComboBox::activated, this,
            [this] { session_.playback().setSpeed(speed_->currentData().toDouble()); });
    addWidget(speed_);

    slider_->setPageStep(ticksPerSecond);
    connect(slider_, &QSlider::sliderPressed, &playback, &Playback::pause);
    connect(slider_, &QSlider::valueChanged, this, [this](int tick) { session_.playback().seek(Tick(tick)); });
    addWidget(slider_);

    time_->setObjectName("time");
    time_->setAlignment(Qt::AlignCenter);
    time_->setMinimumWidth(fontMetrics().horizontalAdvance(timeText(Tick(20'000), 333)) + 8);
    addWidget(time_);
    setMinimumWidth(sizeHint().width()); // The panels beside it give way, and not the clock.

    connect(&playback, &Playback::stateChanged, this, &TransportBar::showState);
    connect(&playback, &Playback::frameChanged, this, &TransportBar::showCursor);
    connect(&playback, &Playback::grown, this, &TransportBar::showCursor);
    showState();
}

void TransportBar::addCommands() {
    Playback& playback = session_.playback();
    const auto stepper = [&](const ActionSpec& spec, int frames) {
        return makeAction(this, spec, [&playback, frames] { playback.step(frames); });
    };
    play_ = makeAction(this, {"play"}, [this, &playback] {
        if (playback.playing()) {
            playback.pause();
        } else {
            session_.play();
        }
    });
    playBack_ = makeAction(this, {"playBackward", tr("Play back&ward"), "play-back", Qt::Key_J}, [&playback] {
        if (playback.playingBackward()) {
            playback.pause();
        } else {
            playback.playBackward();
        }
    });
    commands_ = {
        makeAction(this, {"restart", tr("&Restart"), "restart", Qt::CTRL | Qt::Key_R}, [this] { session_.restart(); }),
        stepper({"stepBack", tr("One frame &back"), "step-back", Qt::Key_Comma}, -1), playBack_, play_,
        stepper({"stepForward", tr("One frame &forward"), "step-forward", Qt::Key_Period}, 1)};
    addActions(commands_);
    const auto bySecond = [&](const ActionSpec& spec, int direction) {
        return makeAction(this, spec, [&playback, direction] {
            const Clock clock = playback.clock();
            const Tick goal = clock.tickAt(clock.secondsAt(playback.cursor()) + direction);
            playback.step(goal == playback.cursor() ? direction : goal - playback.cursor());
        });
    };
    commands_ << bySecond({"secondBack", tr("One second back"), nullptr, Qt::CTRL | Qt::Key_Comma}, -1)
              << bySecond({"secondForward", tr("One second forward"), nullptr, Qt::CTRL | Qt::Key_Period}, 1)
              << makeAction(this, {"toStart", tr("To the &start"), nullptr, Qt::CTRL | Qt::Key_Home},
                            [&playback] { playback.seek(playback.firstTick()); })
              << makeAction(this, {"toEnd", tr("To the &end"), nullptr, Qt::CTRL | Qt::Key_End},
                            [&playback] { playback.seek(playback.lastTick()); });
}

void TransportBar::showState() {
    const Playback& playback = session_.playback();
    describeAction(play_, {"play", playback.playing() ? tr("&Pause") : tr("&Play"),
                           playback.playing() ? "pause" : "play", Qt::Key_Space});
    speed_->setCurrentIndex(speed_->findData(playback.speed()));
    playBack_->setEnabled(playback.recording() != nullptr);
    slider_->setEnabled(playback.recording() != nullptr);
    showCursor();
}

void TransportBar::showCursor() {
    const Playback& playback = session_.playback();
    const QSignalBlocker quiet(slider_);
    slider_->setRange(playback.firstTick().value, playback.lastTick().value);
    slider_->setValue(playback.cursor().value);
    time_->setText(timeText(playback.cursor(), playback.clock().secondsAt(playback.cursor())));
}

} // namespace botscope
