// Plays a run on from before an outcome, with one change or none, and tells whether the outcome comes about again.
#pragma once

#include "core/analysis/condition.h"
#include "core/avert/outcome.h"
#include "core/sim/simulation.h"

#include <mutex>

namespace botscope {

/// One way in which the run might have gone on.
struct Future {
    /// The last tick that stays as it was. A change begins in the next.
    Tick fork;
    std::optional<Override> change;
    /// Stands for the seed that the random numbers come from after the fork. Without one it is the run's own.
    std::optional<std::uint64_t> number;
    /// For how many ticks longer than usual the outcome must stay away.
    int moreTicks = 0;
};

struct FutureEnd {
    bool isAverted = false;
    /// Under the run's own seed, a change that does not act at once is given up.
    bool isIdle = false;
    Tick last;
    /// What it took, in units that do not depend on the machine. One is about the step of one body.
    std::int64_t work = 0;
    /// The last state, if it is averted under the run's own seed.
    Hash ending;
};

class Futures {
public:
    /// Replays the ticks up to the outcome, and shows each to `see`. Fails if this build does not get to the outcome.
    static Result<std::unique_ptr<Futures>> replay(const Recording& recording, const Outcome& outcome,
                                                   const PluginLeaves& plugins, Diagnostics& warnings,
                                                   const std::stop_token& stop = {},
                                                   const std::function<void(const Simulation&)>& see = {});

    Futures(Scenario scenario, Outcome outcome, Condition condition);

    /// The first tick to fork at. It lies no earlier than the agent's latest life begins, if it must live.
    Tick earliest() const { return outcome_.earliest; }
    std::int64_t workOfTick() const { return workOfTick_; }

    /// Any number of threads may play at once.
    FutureEnd play(const Future& future, const std::stop_token& stop = {}) const;

private:
    struct Snapshot {
        Tick tick;
        Bytes state;
        /// Null unless it has long texts, whose letters a state lacks.
        FramePtr frame;
    };

    void keep(const Simulation& simulation);
    FutureEnd playIn(Simulation& simulation, const Future& future, const std::stop_token& stop) const;

    Scenario scenario_;
    Outcome outcome_;
    Condition condition_;
    bool needsEvent_;
    std::int64_t workOfTick_ = 1;
    std::vector<Snapshot> snapshots_;

    mutable std::mutex mutex_;
    /// Those that no thread is using.
    mutable std::vector<std::unique_ptr<Simulation>> spare_;
};

} // namespace botscope
