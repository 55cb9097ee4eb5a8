// Ticks a tree for one agent, with BehaviorTree.CPP's semantics in simulated time.
#pragma once

#include "core/behavior/overrides.h"

namespace botscope {

/// One agent's share of the flat arrays that hold the state of its tree: a byte a node, and the tree's cells and keys.
/// All start as zero.
struct TreeState {
    std::span<Status> statuses;
    std::span<double> cells;
    std::span<Value> values;
};

/// What the step of a StateMachine carries, in order. The state that it came from and the transition are the numbers of
/// nodes, and 0 if it has been in its first state from the start. A state that was forced has no transition.
enum MachineNote : std::uint8_t { StateSince, StateFrom, StateVia, MachineNoteCount };

/// One traversal. The tree must have no obstacles. Steps and writes are appended to the trace, if there is one.
/// `orders` is empty, or has an entry for each node.
Status tickTree(const Tree& tree, const TreeState& state, LeafHost& host, Tick now, Trace* trace,
                std::span<const Order> orders = {});

/// One traversal of any tree, with a status for each node. A leaf of a game or of another program returns it, and
/// must have one. Any other node that has one returns it in place of running. Preconditions are checked first.
Status tickMocked(const Tree& tree, const TreeState& state, std::span<const Status> mocks, Tick now, Trace* trace);

/// Writes a key from outside the tree, so that it counts as an update even if the value is the same.
void writeKey(const Tree& tree, const TreeState& state, Slot slot, const Value& value);

/// Halts all that is running. The blackboard is kept, and so is what a node remembers through a halt. No leaf is
/// ticked, not even for `catch_on_halt`.
void haltTree(const Tree& tree, const TreeState& state, Tick now, Trace* trace);

} // namespace botscope
