#include "widgets/session/playback.h"

#include "core/recording/frame_codec.h"

namespace botscope {
namespace {

constexpr int timerMilliseconds = 16;
constexpr int settleMilliseconds = 120;
/// After a stall, playback goes on from where it was rather than leaping.
constexpr double longestStride = 0.1;

} // namespace

Playback::Playback(QObject* parent) : QObject(parent) {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(timerMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    sinceSettled_.start();
}

void Playback::show(std::shared_ptr<LiveRun> run) {
    connect(run.get(), &LiveRun::advanced, this, &Playback::catchUp, Qt::QueuedConnection);
    connect(run.get(), &LiveRun::failed, this, &Playback::failed, Qt::QueuedConnection);
    auto recording = run->recording();
    adopt(std::move(recording), std::move(run));
}

void Playback::show(std::shared_ptr<Recording> recording) {
    adopt(std::move(recording), nullptr);
}

void Playback::adopt(std::shared_ptr<Recording> recording, std::shared_ptr<LiveRun> run) {
    timer_.stop();
    recording_ = std::move(recording);
    run_ = std::move(run);
    wanted_ = firstTick();
    moveCursor(wanted_);
    Q_EMIT recordingChanged();
    Q_EMIT stateChanged();
}

void Playback::play() {
    if (!recording_ || playing()) {
        return;
    }
    if (complete() && cursor_ == lastTick()) {
        seek(firstTick());
    }
    owed_ = 0;
    clock_.start();
    timer_.start();
    Q_EMIT used();
    Q_EMIT stateChanged();
}

void Playback::pause() {
    if (!playing()) {
        return;
    }
    timer_.stop();
    headFor(cursor_);
    Q_EMIT frameSettled();
    Q_EMIT stateChanged();
}

void Playback::setSpeed(double speed) {
    speed_ = speed;
    Q_EMIT stateChanged();
}

void Playback::seek(Tick tick) {
    headFor(std::min(tick, lastTick()));
    Q_EMIT used();
}

void Playback::step(int frames) {
    pause();
    headFor(wanted_ + frames);
    Q_EMIT used();
}

void Playback::advance() {
    constexpr double secondsPerNanosecond = 1e-9;
    const double seconds = std::min(static_cast<double>(clock_.nsecsElapsed()) * secondsPerNanosecond, longestStride);
    clock_.restart();
    owed_ += seconds * speed_ * ticksPerSecond;
    const int due = static_cast<int>(owed_);
    owed_ -= due;
    // A simulation that cannot keep up runs as fast as it can, without running up a debt.
    headFor(std::min(wanted_ + due, lastTick() + 1 + ticksIn(longestStride * speed_)));
}

void Playback::headFor(Tick tick) {
    wanted_ = std::max(tick, firstTick());
    if (run_) {
        run_->runUpTo(wanted_);
    }
    catchUp();
}

void Playback::catchUp() {
    const bool ended = complete(); // Read first: once it holds, the last tick is final.
    const Tick last = lastTick();
    if (ended) {
        wanted_ = std::min(wanted_, last);
    }
    if (std::min(wanted_, last) != cursor_) {
        moveCursor(std::min(wanted_, last));
    }
    if (ended && cursor_ == last) {
        pause();
    }
}

void Playback::moveCursor(Tick tick) {
    cursor_ = tick;
    frame_ = recording_ ? recording_->frame(tick) : nullptr;
    if (const auto scene = frame_ ? frame_->scene : nullptr; scene != scene_ && (scene || !recording_)) {
        scene_ = scene;
        Q_EMIT sceneChanged();
    }
    Q_EMIT frameChanged();
    if (!playing() || sinceSettled_.elapsed() >= settleMilliseconds) {
        sinceSettled_.restart();
        Q_EMIT frameSettled();
    }
    if (playing() && frame_ && !readAhead_.busy()) {
        const Tick ahead = tick + framesPerChunk(*frame_);
        if (ahead < lastTick() && !recording_->frameAtHand(ahead)) {
            readAhead_.start([recording = recording_, ahead] { return recording->frame(ahead); },
                             [](const FramePtr&) {});
        }
    }
}

} // namespace botscope
