#include "core/sim/brains.h"

namespace botscope {

Brains::Brains(const Scene& scene) {
    for (const Squad& squad : scene.squads) {
        const Tree& tree = *squad.tree;
        for (std::size_t slot = 0; slot < tree.keys.size(); ++slot) {
            if (tree.keys[slot].starts_with(teamPrefix) && !tree.keys[slot].contains('/')) {
                teamKeys_.push_back({Slot(slot), places_.size(), squad.size});
            }
        }
        for (std::size_t i = 0; i < squad.size; ++i) {
            end_.tree = &tree;
            places_.push_back(end_);
            end_.status += tree.nodes.size();
            end_.cell += tree.cellCount;
            end_.value += tree.keys.size();
        }
    }
    statuses_.resize(end_.status);
    cells_.resize(end_.cell);
    values_.resize(end_.value);
    teamValues_.resize(teamKeys_.size());
}

TreeState Brains::stateOf(AgentId agent) {
    const auto& [tree, status, cell, value] = places_[agent.index()];
    return {std::span(statuses_).subspan(status, tree->nodes.size()), std::span(cells_).subspan(cell, tree->cellCount),
            std::span(values_).subspan(value, tree->keys.size())};
}

void Brains::shareTeamKeys() {
    for (std::size_t i = 0; i < teamKeys_.size(); ++i) {
        const TeamKey& key = teamKeys_[i];
        const auto members = std::span(places_).subspan(key.firstAgent, key.agents);
        const Value before = teamValues_[i];
        for (const Place& member : members) {
            if (const Value& own = values_[member.value + key.slot.index()]; own != before) {
                teamValues_[i] = own;
            }
        }
        for (const Place& member : members) {
            values_[member.value + key.slot.index()] = teamValues_[i];
        }
    }
}

bool Brains::fitsTrees() const {
    return statuses_.size() == end_.status && cells_.size() == end_.cell && values_.size() == end_.value &&
           teamValues_.size() == teamKeys_.size();
}

} // namespace botscope
