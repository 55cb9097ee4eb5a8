// The one cursor that all views share. It moves through a recording, and drives a live run past its end.
#pragma once

#include "widgets/common/background_task.h"
#include "widgets/session/live_run.h"

#include <QElapsedTimer>
#include <QTimer>

namespace botscope {

class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    void show(std::shared_ptr<LiveRun> run);
    /// Null shows nothing.
    void show(std::shared_ptr<Recording> recording);

    /// Null if there is none.
    const std::shared_ptr<Recording>& recording() const { return recording_; }
    /// Null without a recording, and in a damaged part of one.
    const FramePtr& frame() const { return frame_; }
    /// That of the last frame that could be shown.
    const std::shared_ptr<const Scene>& scene() const { return scene_; }
    Tick cursor() const { return cursor_; }
    Tick firstTick() const { return recording_ ? recording_->firstTick() : Tick(); }
    Tick lastTick() const { return recording_ ? recording_->lastTick() : Tick(); }
    bool isLive() const { return run_ != nullptr; }
    /// Whether no more frames can follow the last.
    bool complete() const { return !run_ || run_->finished(); }
    bool playing() const { return timer_.isActive(); }
    double speed() const { return speed_; }

    /// From the start again, if it stands at the very end.
    void play();
    void pause();
    /// Times real time.
    void setSpeed(double speed);
    /// Within what is recorded.
    void seek(Tick tick);
    /// Pauses, and moves by so many frames, simulating those that do not exist yet.
    void step(int frames);

Q_SIGNALS:
    void recordingChanged();
    /// Before frameChanged, whenever the frame belongs to another scene.
    void sceneChanged();
    void frameChanged();
    /// As frameChanged, but only a few times a second while playing: for views that are read rather than watched.
    void frameSettled();
    void stateChanged();
    /// The user has played, stepped or sought.
    void used();
    void failed(const botscope::Diagnostics& errors);

private:
    void adopt(std::shared_ptr<Recording> recording, std::shared_ptr<LiveRun> run);
    void advance();
    void headFor(Tick tick);
    void catchUp();
    void moveCursor(Tick tick);

    std::shared_ptr<Recording> recording_;
    std::shared_ptr<LiveRun> run_;
    std::shared_ptr<const Scene> scene_;
    FramePtr frame_;
    Tick cursor_;
    /// Ahead of the cursor while the simulation catches up.
    Tick wanted_;
    double speed_ = 1;
    /// The part of a tick that the clock has run ahead by.
    double owed_ = 0;
    QTimer timer_;
    QElapsedTimer clock_;
    QElapsedTimer sinceSettled_;
    BackgroundTask readAhead_;
};

} // namespace botscope
