// Turns what a program has answered into frames. It has a thread of its own, so that a slow disk never delays the next
// request, which would lose transitions.
#pragma once

#include "core/groot/protocol.h"
#include "core/live/game_control.h"
#include "core/logs/library_run.h"
#include "core/logs/log_recorder.h"

namespace botscope::groot {

/// What one round of requests has brought.
struct Batch {
    std::vector<StatusChange> changes;
    bool followsLoss = false;
    /// After a loss, and at the start: the nodes that were running before the changes.
    std::optional<std::vector<std::uint16_t>> running;
    std::vector<ForcedResult> forced;
    /// In MessagePack.
    std::optional<std::string> blackboards;
    /// On the program's clock, a time up to which there is no further change.
    std::int64_t completeUntil = 0;
    /// Whether the program stands at a breakpoint.
    bool isHeld = false;
};

struct RecordingProgress {
    /// The runs that have begun since the last look, the oldest first.
    std::vector<std::shared_ptr<Recording>> begun;
    /// Over all runs.
    std::int64_t transitions = 0;
    /// Whether a breakpoint on a condition has begun to hold since the last look.
    bool hasTripped = false;
    Diagnostics warnings;
    /// After one of these it records nothing more.
    Diagnostics errors;
};

/// Adds a warning, unless the list has one with the same words, whatever its numbers.
void addWarningOnce(Diagnostics& warnings, Message cause);

class ProgramRecorder {
public:
    explicit ProgramRecorder(MakeRecording makeRecording) : recorder_(std::move(makeRecording)) {}

    /// Completes the run before, if there is one. The new one begins with the next batch.
    void beginRun(BtLogTree tree);
    /// False if it is too far behind to take the batch.
    bool add(Batch batch);
    /// Completes the run once all its batches are in it, and waits for that.
    void finish();

    void breakOn(std::vector<Watch> breakpoints);
    RecordingProgress takeProgress();

private:
    Result<void> record(const Batch& batch);
    BlackboardSample sampleIn(const Batch& batch);
    Result<void> store(FramePtr frame);
    Result<void> completeRun();
    void note(const Result<void>& outcome);
    void warnOnce(Message cause);

    std::mutex mutex_;
    RecordingProgress progress_;
    std::vector<Watch> breakpoints_;
    /// What waits for the thread, in changes or their like.
    std::atomic<std::size_t> backlog_ = 0;

    // Only the thread uses these.
    LogRecorder recorder_;
    BtLogTree tree_;
    std::optional<LibraryRun> run_;
    GameControl control_;
    bool hasFailed_ = false;

    ThreadPool thread_{1};
};

} // namespace botscope::groot
