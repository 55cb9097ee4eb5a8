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

    /// `run` is what adds to the recording; null if nothing does. A null recording shows nothing.
    void show(std::shared_ptr<Recording> recording, std::shared_ptr<LiveRun> run, Tick cursor = {});
    /// For a recording that grows from outside. `edge` tells the tick that its source stands at, which playing follows
    /// once it gets there. Empty says that nothing more will come.
    void setLiveEdge(std::function<Tick()> edge);
    /// Lets the views know that it has grown, while the cursor stands still.
    void noteGrowth();
    /// Plays at that edge.
    void followEdge();
    bool followingEdge() const { return playing() && following_; }
    /// `stopsAt` is asked about every tick that playing passes, in order, and pauses on it by saying yes.
    void setBreakCheck(std::function<bool(Tick)> stopsAt) { stopsAt_ = std::move(stopsAt); }

    /// Null if there is none.
    const std::shared_ptr<Recording>& recording() const { return recording_; }
    /// Null without a recording, and in a damaged part of one.
    const FramePtr& frame() const { return frame_; }
    /// That of the last frame that could be shown.
    const std::shared_ptr<const Scene>& scene() const { return scene_; }
    TickRate rate() const { return scene_ ? scene_->rate : TickRate(); }
    Tick cursor() const { return cursor_; }
    Tick firstTick() const { return recording_ ? recording_->firstTick() : Tick(); }
    Tick lastTick() const { return recording_ ? recording_->lastTick() : Tick(); }
    bool isLive() const { return run_ != nullptr; }
    /// Whether no more frames can follow the last.
    bool complete() const { return run_ ? run_->finished() : !edge_; }
    bool playing() const { return timer_.isActive(); }
    bool playingBackward() const { return playing() && backward_; }
    double speed() const { return speed_; }

    /// From the start again, if it stands at the very end.
    void play();
    void playBackward();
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
    /// The recording, while the cursor stands still.
    void grown();
    void stateChanged();
    /// The user has played, stepped or sought.
    void used();
    void failed(const botscope::Diagnostics& errors);

private:
    void start(bool backward);
    void advance();
    void approachEdge(double seconds);
    void leapTo(Tick tick);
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
    bool backward_ = false;
    bool following_ = false;
    std::function<Tick()> edge_;
    std::function<bool(Tick)> stopsAt_;
    /// The part of a tick that the clock has run ahead by.
    double owed_ = 0;
    QTimer timer_;
    QElapsedTimer clock_;
    QElapsedTimer sinceSettled_;
    BackgroundTask readAhead_;
};

} // namespace botscope
