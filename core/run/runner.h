// Runs a simulation to its end at full speed.
#pragma once

#include "core/recording/recorder.h"
#include "core/sim/simulation.h"

namespace botscope {

/// Wall-clock microseconds of a step, with its recording.
struct TickTimes {
    double median = 0;
    double p99 = 0;
    double most = 0;

    static TickTimes of(std::vector<float> microseconds);
};

/// Gathers the times of a run of any length in bounded memory: the greatest exactly, the rest as a fair sample.
class TickClock {
public:
    void add(double microseconds);
    TickTimes times() const;

private:
    std::vector<float> sample_;
    std::size_t count_ = 0;
    double most_ = 0;
    Random random_{{}, "tick times"};
};

struct RunResult {
    Tick lastTick;
    Hash hash;
    /// As the scene's totals describe them.
    std::vector<double> totals;
    TickTimes times;
    /// As Simulation::faults.
    Diagnostics faults;
};

/// Records the simulation's present tick. To be called after each step, and before the first unless the recording has
/// that frame.
Result<void> capture(const Simulation& simulation, Recorder& recorder);

/// Steps until `last`, the game's own end or a request to stop, calling `afterTick` if it is given. Without a recorder
/// no frame is built.
Result<RunResult> runToEnd(Simulation& simulation, Tick last, Recorder* recorder,
                           const std::function<void(Tick)>& afterTick = {}, const std::stop_token& stop = {});

} // namespace botscope
