// The built-in nodes: their names, their numbers of children and their ports.
#pragma once

#include "core/behavior/leaf.h"

namespace botscope {

enum class NodeType : std::uint8_t {
    Sequence,
    ReactiveSequence,
    Fallback,
    ReactiveFallback,
    Parallel,
    Inverter,
    ForceSuccess,
    ForceFailure,
    KeepRunningUntilFailure,
    Timeout,
    SubTree,
    AlwaysSuccess,
    AlwaysFailure,
    Sleep,
    Script,
    ScriptCondition,
    /// One of the game's leaves.
    Leaf,
    /// A node that Botscope does not know. It can be drawn but not run.
    Foreign,
};

/// What a node is to someone who reads the tree.
enum class NodeRole : std::uint8_t { Control, Decorator, SubTree, Action, Condition };

struct BuiltIn {
    NodeType type;
    std::string_view name;
    NodeRole role;
    Message description;
    std::vector<Port> ports;
    /// How many numbers of state it keeps for each agent.
    int cells = 0;
};

/// Null for any other name.
const BuiltIn* findBuiltIn(std::string_view name);
std::span<const BuiltIn> builtIns();

constexpr bool isFallback(NodeType type) {
    return type == NodeType::Fallback || type == NodeType::ReactiveFallback;
}
constexpr bool isSequence(NodeType type) {
    return type == NodeType::Sequence || type == NodeType::ReactiveSequence;
}

} // namespace botscope
