// One run of a program with BehaviorTree.CPP: takes its changes of status, and gives a frame for each of its ticks.
//
// Tick 0 is before the first change, and tick 1 has it. Where the tree can be ticked without any change, ticks are
// filled in at the pace that the program keeps elsewhere.
#pragma once

#include "core/logs/library_frames.h"
#include "core/logs/status_change.h"
#include "core/logs/tick_pace.h"

namespace botscope {

/// A result that the debugger has made a node give.
struct ForcedResult {
    NodeId node;
    Status status = Status::Idle;
    bool isOnce = false;
};

class LibraryRun {
public:
    /// `preview` holds the first changes, from which it learns the pace. They are still to be taken.
    static Result<LibraryRun> ofLog(const BtLogTree& tree, std::span<const StatusChange> preview, FrameSink sink);
    /// It gives tick 0 at once.
    static Result<LibraryRun> ofLiveProgram(const BtLogTree& tree, const BlackboardSample& first, FrameSink sink);

    /// Why the change cannot be one of this tree; empty if it can.
    Message faultOf(const StatusChange& change) const;
    /// It must have no fault.
    Result<void> take(const StatusChange& change);
    /// Gives the tick that it holds back in case more of it follows.
    Result<void> flush();

    /// No further change has come up to this time.
    Result<void> waitUntil(std::int64_t microseconds);
    /// Leaves ticks out for the changes that were lost before this time.
    Result<void> loseUntil(std::int64_t microseconds);
    /// For the changes that follow a loss, or the start of watching: the nodes that are running before them.
    void assumeRunning(std::span<const std::uint16_t> uids);
    /// For the changes that follow. A result that is given once counts until it has come.
    void assumeForced(std::span<const ForcedResult> results);
    bool setSample(const BlackboardSample& sample) { return frames_->setSample(sample); }

    std::vector<NodeTimes> nodeTimes() const { return finder_.nodeTimes(now_); }
    Diagnostics warnings() const;

private:
    LibraryRun(const BtLogTree& tree, FrameSink sink);

    NodeId nodeOf(std::int64_t uid) const;
    std::int64_t ownTimeOf(std::int64_t microseconds);
    Result<void> openTick(std::int64_t time);
    Result<void> fillUpTo(std::int64_t time);
    Result<void> send(std::int64_t time, const std::vector<Step>& steps);

    std::shared_ptr<const Tree> tree_;
    std::vector<NodeId> byUid_;
    TickFinder finder_;
    TickPace pace_;
    /// Nothing while it only learns the pace.
    std::optional<LibraryFrames> frames_;
    FrameSink sink_;

    std::vector<ForcedResult> forced_;
    Tick next_;
    bool isTickOpen_ = false;
    /// The times of the last change and of the last frame.
    std::int64_t now_ = 0;
    std::int64_t lastFrame_ = 0;
    /// When the last tick with a change ended, if the tree has been waiting since.
    std::optional<std::int64_t> waitingSince_;
    int unseenTicks_ = 0;
    /// How far the program's clock has been set back in all.
    std::int64_t setBack_ = 0;
};

} // namespace botscope
