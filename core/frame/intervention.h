// A change that a user makes to a run between two ticks. It is an input of the simulation, and is recorded.
#pragma once

#include "core/behavior/tree_source.h"
#include "core/map/map.h"

#include <memory>

namespace botscope {

struct Intervention {
    enum class Kind : std::uint8_t { Tree, Rule, Stat, Move, Enemy, Item };

    Kind kind = Kind::Rule;
    /// Whose stat or body; of a tree, any agent of the team.
    AgentId agent{0};
    /// The rule, the stat, or the kind of enemy or item.
    std::string name;
    double value = 0;
    Vec2 at;
    std::shared_ptr<const TreeSource> tree;
};

constexpr Names<Intervention::Kind, 6> interventionNames{{"tree", "rule", "stat", "move", "enemy", "item"}};

} // namespace botscope
