// Ticks a tree for one agent, with BehaviorTree.CPP's semantics in simulated time.
#pragma once

#include "core/behavior/tree.h"

namespace botscope {

/// One agent's share of the flat arrays that hold the state of its tree: a byte a node, and the tree's cells and keys.
/// All start as zero.
struct TreeState {
    std::span<Status> statuses;
    std::span<double> cells;
    std::span<Value> values;
};

/// One traversal. The tree must have no obstacles. Steps and writes are appended to the trace, if there is one.
Status tickTree(const Tree& tree, const TreeState& state, LeafHost& host, Tick now, Trace* trace);

/// Halts all that is running, so that the next tick starts afresh. The blackboard is kept.
void haltTree(const Tree& tree, const TreeState& state, Trace* trace);

} // namespace botscope
