// The tree state and the blackboards of all agents, in flat arrays.
#pragma once

#include "core/behavior/runtime.h"
#include "core/frame/mind.h"
#include "core/frame/scene.h"

namespace botscope {

class Brains {
public:
    /// The scene must outlive it.
    explicit Brains(const Scene& scene);

    const Tree& treeOf(AgentId agent) const { return *places_[agent.index()].tree; }
    TreeState stateOf(AgentId agent);
    /// Every blackboard, in the order of the agents.
    const std::vector<Value>& allValues() const { return values_; }

    /// The agent's part of those.
    Slice<Value> valuesOf(AgentId agent) const {
        const Place& place = places_[agent.index()];
        return {static_cast<std::uint32_t>(place.value), static_cast<std::uint32_t>(place.tree->keys.size())};
    }

    /// Gives every agent its team's shared keys as the last tick left them. Of several agents who changed the same key,
    /// the one with the highest number wins.
    void shareTeamKeys();

    /// Takes over the blackboards of the same agents under other trees, key by key. A tree goes on where it was if it
    /// was compiled from the same source, and else starts afresh.
    void inherit(Brains& before);

    /// Whether the arrays have the sizes that the trees need, as they must after being read.
    bool fitsTrees() const;

    static void fields(auto& self, auto& archive) {
        archive(self.statuses_, self.cells_, self.values_, self.teamValues_);
    }

private:
    struct Place {
        const Tree* tree = nullptr;
        std::size_t status = 0;
        std::size_t cell = 0;
        std::size_t value = 0;
    };

    struct TeamKey {
        Slot slot;
        std::size_t firstAgent = 0;
        std::size_t agents = 0;
    };

    std::vector<Place> places_;
    /// Where the next agent's state would start.
    Place end_;
    std::vector<TeamKey> teamKeys_;

    std::vector<Status> statuses_;
    std::vector<double> cells_;
    std::vector<Value> values_;
    std::vector<Value> teamValues_;
};

} // namespace botscope
