// Where two runs part: the first tick at which their worlds differ, and the decision that led to it.
#pragma once

#include "core/analysis/sweep.h"

namespace botscope {

struct WorldDifference {
    /// None if only other things differ.
    AgentId agent;
    /// "Red 3 is at (10, 20) in one and at (10.01, 20) in the other".
    Message what;
};

/// Compares bodies, things, senses, inventories, totals and events, and of logs the decisions; not trees, rules or
/// timings.
std::optional<WorldDifference> compareWorlds(const Frame& a, const Frame& b);

struct Difference : WorldDifference {
    Tick tick;
    /// When the agent's actions came to differ, if they do by `tick`. The explanations of that tick tell why.
    std::optional<Tick> decidedAt;
    /// The interventions, trees or rules in which the runs differ.
    Message cause;
};

/// Among the ticks that both have. Nothing if those are alike.
std::optional<Difference> firstDifference(const Recording& a, const Recording& b, Sweep sweep = {});

} // namespace botscope
