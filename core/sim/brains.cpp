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

void Brains::inherit(Brains& before) {
    before.shareTeamKeys();
    std::vector<Slot> oldSlots;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        const Tree& tree = *places_[i].tree;
        const Tree& oldTree = before.treeOf(AgentId(i));
        if (i == 0 || places_[i - 1].tree != &tree) {
            oldSlots.clear();
            for (const std::string& key : tree.keys) {
                oldSlots.push_back(oldTree.findKey(key));
            }
        }
        const TreeState from = before.stateOf(AgentId(i));
        const TreeState to = stateOf(AgentId(i));
        for (std::size_t slot = 0; slot < oldSlots.size(); ++slot) {
            to.values[slot] = oldSlots[slot].valid()
                                  ? tree.lexicon.adopt(from.values[oldSlots[slot].index()], oldTree.lexicon)
                                  : Value();
        }
        if (tree.source == oldTree.source) {
            std::ranges::copy(from.statuses, to.statuses.begin());
            std::ranges::copy(from.cells, to.cells.begin());
        }
    }
    for (std::size_t i = 0; i < teamKeys_.size(); ++i) {
        teamValues_[i] = values_[places_[teamKeys_[i].firstAgent].value + teamKeys_[i].slot.index()];
    }
}

bool Brains::fitsTrees() const {
    return statuses_.size() == end_.status && cells_.size() == end_.cell && values_.size() == end_.value &&
           teamValues_.size() == teamKeys_.size();
}

} // namespace botscope
