// The one cursor that all views share. It moves through a recording, and asks its source for more at the end.
#pragma once

#include "core/frame/frame_source.h"
#include "core/recording/recording.h"
#include "widgets/common/background_task.h"

#include <QElapsedTimer>
#include <QTimer>

namespace botscope {

class Playback : public QObject {
    Q_OBJECT

public:
    explicit Playback(QObject* parent = nullptr);

    /// The source's present recording. Null shows nothing.
    void show(std::shared_ptr<FrameSource> source, Tick cursor = {});
    /// Lets the views know that the source has added frames by itself, or has finished.
    void noteGrowth();
    /// Leaps to the source's edge and plays along with it, if it has one. Playing does the same once it gets there.
    void followEdge();
    bool followingEdge() const { return playing() && following_; }
    /// `stopsAt` is asked about every tick that playing passes, in order, and pauses on it by saying yes.
    void setBreakCheck(std::function<bool(Tick)> stopsAt) { stopsAt_ = std::move(stopsAt); }

    /// Playing pauses when it gets to this tick, and can go on from there.
    void setMatchEnd(std::optional<Tick> tick) { matchEnd_ = tick; }
    bool isAtMatchEnd() const { return cursor_ == matchEnd_; }

    /// Null while nothing is on show.
    const std::shared_ptr<FrameSource>& source() const { return source_; }
    /// Null while nothing is on show.
    const std::shared_ptr<Recording>& recording() const { return recording_; }
    /// Null without a recording, and in a damaged part of one.
    const FramePtr& frame() const { return frame_; }
    /// That of the last frame that could be shown.
    const std::shared_ptr<const Scene>& scene() const { return scene_; }
    /// As the last frame that could be shown has it. If that lacks the agent, it has no squad, and the name that it was
    /// last seen with.
    Member memberOf(AgentId agent) const;
    QString nameOf(AgentId agent) const;
    /// Null if the agent has none, or is not there.
    std::shared_ptr<const Tree> treeOf(AgentId agent) const;
    Clock clock() const { return recording_ ? recording_->clock() : Clock(); }
    Tick cursor() const { return cursor_; }
    Tick firstTick() const { return recording_ ? recording_->firstTick() : Tick(); }
    Tick lastTick() const { return recording_ ? recording_->lastTick() : Tick(); }
    /// Whether no more frames can follow the last.
    bool complete() const { return !source_ || source_->finished(); }
    bool playing() const { return timer_.isActive(); }
    bool playingBackward() const { return playing() && backward_; }
    double speed() const { return speed_; }

    /// From the start again, if it stands at the very end.
    void play();
    void playBackward();
    /// It also pauses another program that allows this. That goes on when playing gets to its last tick.
    void pause();
    /// As a multiple of real time.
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
    /// The recording has grown while the cursor stands still.
    void grown();
    void stateChanged();
    /// The user has played, stepped or sought.
    void used();

private:
    void start(bool backward);
    void advance();
    std::optional<Tick> edge() const { return source_ ? source_->edge() : std::nullopt; }
    void keepToEdge(Tick edge, double seconds);
    void approachEdge(Tick edge, double seconds);
    void leapTo(Tick tick);
    void headFor(Tick tick);
    void catchUp();
    /// The first tick after the cursor, on the way to `target`, that a breakpoint stops on.
    std::optional<Tick> firstBreak(Tick target) const;
    void readAhead();
    void moveCursor(Tick tick);

    std::shared_ptr<FrameSource> source_;
    std::shared_ptr<Recording> recording_;
    std::shared_ptr<const Scene> scene_;
    /// It belongs to that scene.
    RosterPtr roster_;
    /// The own names of the agents that views have asked about since the run came on show.
    mutable std::map<AgentId, std::string> knownNames_;
    FramePtr frame_;
    Tick cursor_;
    /// Ahead of the cursor while the simulation catches up.
    Tick wanted_;
    double speed_ = 1;
    bool backward_ = false;
    bool following_ = false;
    std::function<bool(Tick)> stopsAt_;
    std::optional<Tick> matchEnd_;
    /// How far the wall clock has run ahead of the cursor: in seconds of the run, and in ticks while at the edge.
    double owedSeconds_ = 0;
    double owedTicks_ = 0;
    QTimer timer_;
    QElapsedTimer sinceAdvanced_;
    QElapsedTimer sinceSettled_;
    BackgroundTask readAhead_;
};

} // namespace botscope
