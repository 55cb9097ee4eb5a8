// A change that a user makes to a run between two ticks. It is an input of the simulation, and is recorded.
#pragma once

#include "core/behavior/overrides.h"
#include "core/map/map.h"

#include <memory>

namespace botscope {

struct Intervention {
    enum class Kind : std::uint8_t { Tree, Rule, Stat, Move, Enemy, Item, Hold, Force, RunnerUp };

    Kind kind = Kind::Rule;
    /// Whose stat, body or node; of a tree, any agent of the team.
    AgentId agent{0};
    /// The rule, the stat, the kind of enemy or item, or the node as `findOneNode` takes it.
    std::string name;
    /// Of an override: for how many seconds.
    double value = 0;
    Vec2 at;
    std::shared_ptr<const TreeSource> tree;

    /// Nothing unless it overrides a node.
    std::optional<Override::Kind> overrideKind() const {
        if (kind < Kind::Hold) {
            return std::nullopt;
        }
        return static_cast<Override::Kind>(static_cast<int>(kind) - static_cast<int>(Kind::Hold));
    }
    static constexpr Kind kindOf(Override::Kind kind) {
        return static_cast<Kind>(static_cast<int>(Kind::Hold) + static_cast<int>(kind));
    }
    /// The change that begins the override, after the tick before its first.
    static Intervention of(const Override& change, const Tree& tree) {
        return {kindOf(change.kind), change.agent, spellingOf(tree, change.node),
                rounded(change.ticks.count() * tickSeconds, thousandths)};
    }
};

constexpr Names<Intervention::Kind, 9> interventionNames{
    {"tree", "rule", "stat", "move", "enemy", "item", "hold", "force", "runner_up"}};

} // namespace botscope
