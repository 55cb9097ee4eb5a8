// How often each node of an agent's tree ran, succeeded and failed over a range of ticks.
#pragma once

#include "core/analysis/sweep.h"

namespace botscope {

/// Each counts ticks, by the node's last result in the tick.
struct NodeCount {
    int ran = 0;
    int succeeded = 0;
    int failed = 0;

    bool operator==(const NodeCount&) const = default;
};

/// For each node of `from`, the node of `to` with the same path of names, or none. Siblings of one name match in order.
std::vector<NodeId> matchNodes(const Tree& from, const Tree& to);

/// One count for each node of `tree`. Frames that ran another version of it count where the nodes match.
std::vector<NodeCount> countNodes(const Recording& recording, Sweep sweep, AgentId agent, const Tree& tree);

} // namespace botscope
