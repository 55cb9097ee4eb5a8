// The changes that are worth trying before an outcome, worked out from what the agents' trees did.
#pragma once

#include "core/avert/outcome.h"
#include "core/sim/simulation.h"

namespace botscope {

struct Candidate {
    Override change;
    /// Whether the node was running before the change, so that holding it back breaks it off.
    bool wasRunning = false;
    /// The state that it leads to under the run's own seed, once it is known to avert the outcome.
    std::optional<Hash> ending;

    Tick fork() const { return change.ticks.from - 1; }
};

class CandidateFinder {
public:
    /// The outcome must outlive it.
    explicit CandidateFinder(const Outcome& outcome);

    /// To be called after each step up to the outcome.
    void see(const Simulation& simulation);

    /// Those that fork at `earliest` or later. The likely ones, and those that are quick to try, come first.
    std::vector<Candidate> candidates(Tick earliest) const;

private:
    const Outcome& outcome_;
    /// The simulation's. The leaves of a recorded scene do not tell which of them have a runner-up.
    std::shared_ptr<const Scene> scene_;
    /// For each decider and each of its nodes: the unbroken stretches of ticks in which the node ran or succeeded.
    std::vector<std::vector<std::vector<TickRange>>> spells_;
};

} // namespace botscope
