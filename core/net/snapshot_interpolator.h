// Turns a spectator's snapshots into an ordinary recording, with a frame for every tick between two of them.
#pragma once

#include "core/base/tick_range.h"
#include "core/net/snapshot.h"
#include "core/recording/recorder.h"

namespace botscope {

using RecordingMaker = std::function<Result<std::shared_ptr<Recording>>()>;

/// A snapshot with what came along.
struct Sighting {
    std::shared_ptr<const Scene> scene;
    std::uint64_t run = 0;
    Snapshot snapshot;
    AgentId agent;
    /// Cut-out minds of that agent. The last is of the snapshot's tick.
    std::vector<FramePtr> minds;
};

class SnapshotInterpolator {
public:
    explicit SnapshotInterpolator(RecordingMaker maker) : maker_(std::move(maker)) {}

    /// Another run, or a step back to a tick that it lacks, begins another recording. Fails if the disk does.
    Result<void> add(const Sighting& sighting);
    Result<void> finish();
    /// Null before the first snapshot.
    const std::shared_ptr<Recording>& recording() const { return recording_; }

private:
    bool has(Tick tick) const;
    Result<void> record(const Sighting& sighting, Tick first);

    RecordingMaker maker_;
    std::shared_ptr<Recording> recording_;
    std::optional<Recorder> recorder_;
    std::vector<TickRange> recorded_;
    /// That of the last frame.
    Sighting last_;
};

} // namespace botscope
