// Feeds a simulation's frames and keyframes into a recording, and compresses them off the simulation's thread.
#pragma once

#include "core/recording/recording.h"
#include "core/sim/simulation.h"

#include <future>

namespace botscope {

constexpr int ticksBetweenKeyframes = 10 * ticksPerSecond;

class Recorder {
public:
    /// Without `inBackground`, all is done on the caller's thread.
    Recorder(std::shared_ptr<Recording> recording, bool inBackground);

    /// To be called once for the state before the first step, and after each step. Fails if the disk does.
    Result<void> capture(const Simulation& simulation);
    /// Stores what is left and marks the recording as complete.
    Result<void> finish();

private:
    Result<void> sealOpenFrames();
    Result<void> awaitSealing();

    std::shared_ptr<Recording> recording_;
    bool inBackground_;
    std::shared_ptr<const Scene> scene_;
    int openFrames_ = 0;
    int capacity_ = 0;

    /// Its destructor waits for the work.
    std::future<Result<void>> sealing_;
};

} // namespace botscope
