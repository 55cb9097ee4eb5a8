// Recordings for tests to look into.
#pragma once

#include "core/run/branch.h"
#include "tests/support/support.h"

namespace botscope::test {

struct Recorded {
    std::shared_ptr<Recording> recording = std::make_shared<Recording>();
    Hash hash;
    Diagnostics warnings;

    Recorded(const Scenario& scenario, int ticks) {
        Simulation simulation(scenario);
        Recorder recorder(recording, false);
        hash = must(runToEnd(simulation, Tick(ticks), &recorder)).hash;
    }

    /// A branch, to the original's last tick.
    Recorded(const Recording& original, int tick, std::vector<Intervention> changes) {
        const BranchPlan plan{Tick(tick), std::move(changes)};
        hash = must(runBranch(original, plan, must(startBranch(original, plan, warnings)), original.lastTick(),
                              recording, warnings))
                   .hash;
    }

    const Frame& at(int tick) {
        held = recording->frame(Tick(tick));
        return *held;
    }
    double number(int tick, const char* key, int agent = 0) { return at(tick).valueOf(AgentId(agent), key).x; }

    FramePtr held;
};

} // namespace botscope::test
