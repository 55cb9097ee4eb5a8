// Feeds a simulation's frames and keyframes into a recording, and compresses them off the simulation's thread.
#pragma once

#include "core/recording/frame_codec.h"
#include "core/recording/recording.h"
#include "core/sim/simulation.h"

#include <future>

namespace botscope {

class Recorder {
public:
    /// Without `inBackground`, all is done on the caller's thread.
    Recorder(std::shared_ptr<Recording> recording, bool inBackground);

    /// To be called after each step, and before the first unless the recording has that frame. Fails if the disk does.
    Result<void> capture(const Simulation& simulation);
    /// For frames that no simulation here has made. Ticks may be left out, but must ascend.
    Result<void> add(FramePtr frame) { return add(std::move(frame), nullptr); }
    /// Stores what is left and marks the recording as complete.
    Result<void> finish();

private:
    Result<void> add(FramePtr frame, const Simulation* simulation);
    Result<void> sealOpenFrames();
    Result<void> awaitSealing();

    std::shared_ptr<Recording> recording_;
    bool inBackground_;
    std::shared_ptr<const Scene> scene_;
    Tick next_;
    OpenChunk open_;

    /// Its destructor waits for the work.
    std::future<Result<void>> sealing_;
};

} // namespace botscope
