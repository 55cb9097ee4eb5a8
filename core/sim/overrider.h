// Carries out the overrides of a run.
#pragma once

#include "core/base/archive.h"
#include "core/behavior/runtime.h"
#include "core/sim/place_query.h"

namespace botscope {

/// An agent's thread touches only that agent's entries, so agents can still think side by side.
class Overrider {
public:
    struct Entry {
        Override change;
        /// Of a runner-up: the winner that is ruled out, once the node has chosen.
        std::optional<Spot> ruledOut;
        /// Whether it has changed anything since the simulation was made or restored. It is no part of the state.
        bool hasActed = false;
        /// Working memory, for the orders of all of the agent's overrides.
        std::vector<Order> orders;
    };

    explicit Overrider(std::span<const Override> ofScene);

    bool empty() const { return entries_.empty(); }
    std::span<const Entry> entries() const { return entries_; }

    /// Adds one that the scene lacks. It is not saved, and the next `restore` drops it.
    void suppose(const Override& change) { entries_.push_back({change}); }

    /// For `tickTree`. Empty if no override of the agent is in force.
    std::span<const Order> ordersFor(AgentId agent, const Tree& tree, const TreeState& state, Tick now);
    /// Learns from the agent's trace which overrides have acted.
    void review(AgentId agent, const Trace& trace, Tick now);
    /// Null unless the node is to take its runner-up.
    Entry* runnerUpAt(AgentId agent, NodeId node, Tick now);

    /// It writes nothing unless there is a runner-up, so the keyframes of all other runs are those of every release.
    void save(ArchiveWriter& archive) const;
    void restore(ArchiveReader& archive);
    /// Goes on with those that the earlier scene had too.
    void takeOver(const Overrider& before);

private:
    std::vector<Entry> entries_;
    /// How many of them are the scene's.
    std::size_t recorded_;
};

} // namespace botscope
