// Which action an agent is taking, and since when: the one thing about a trace that takes more than one tick to see.
#pragma once

#include "core/behavior/tree.h"

namespace botscope {

struct Decision {
    /// The last action leaf that is running, or else the last that succeeded in this tick. None if there is neither.
    NodeId action;
    /// The first tick of the unbroken run of ticks with this action.
    Tick since;
    /// When the leaf last started. Later than `since` if it has finished and started again.
    Tick started;
    /// The action before this one.
    NodeId previous;
    /// Whether that one was halted rather than finished.
    bool interrupted = false;
    bool running = false;

    bool operator==(const Decision&) const = default;

    /// Takes in the steps of the next tick.
    void update(const Tree& tree, std::span<const Step> steps, Tick now);

    static void fields(auto& self, auto& archive) {
        archive(self.action, self.since, self.started, self.previous, self.interrupted, self.running);
    }
};

} // namespace botscope
