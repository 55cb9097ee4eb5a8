// Overrides: a user holds a node back, forces it, or makes it take its runner-up, while the rest of the tree runs on.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/tick_range.h"
#include "core/behavior/tree.h"

namespace botscope {

struct Override {
    enum class Kind : std::uint8_t {
        /// The node fails without running. A transition is withheld, and so are those that lead to a state.
        Hold,
        /// The tree goes straight to the node. A condition or a transition counts as true.
        Force,
        /// The option that wins the node's next choice is ruled out, as long as there is another.
        RunnerUp,
    };

    Kind kind = Kind::Hold;
    AgentId agent;
    NodeId node;
    TickRange ticks;

    bool operator==(const Override&) const = default;
};

/// What an override asks of one node in one tick.
struct Order {
    enum class Kind : std::uint8_t {
        None,
        /// It fails without running, since it is held back.
        Hold,
        /// It fails, or succeeds, without running, so that its parent gets to the forced node.
        GiveWay,
        Skip,
        /// It runs, and a failure counts as a success.
        Pass,
        /// It is the forced node or lies on the way there. Its parent chooses it, and its preconditions do not count.
        Take,
        /// As Take, but it is halted first, since it would otherwise go on with a later child.
        Restart,
    };

    Kind kind = Kind::None;
    /// The override's node, and its last tick.
    NodeId subject;
    Tick until;

    bool isTaken() const { return kind == Kind::Take || kind == Kind::Restart; }
};

/// Writes what the override asks in that tick into `orders`. Both spans have an entry for each node.
void addOrders(const Tree& tree, const Override& change, Tick now, std::span<const Status> statuses,
               std::span<Order> orders);

/// Whether the node, or one below it, is an action that takes effect in the world or takes time.
bool acts(const Tree& tree, NodeId node);

/// Fails if the node cannot be overridden in that way.
Result<void> checkOverride(const Tree& tree, NodeId node, Override::Kind kind);

/// The one node that a user means by its name, the end of its path, or "#" and its number.
Result<NodeId> findOneNode(const Tree& tree, std::string_view spelling);
/// The shortest text for which `findOneNode` gives the node.
std::string spellingOf(const Tree& tree, NodeId node);

} // namespace botscope
