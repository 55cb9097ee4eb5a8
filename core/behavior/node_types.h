// The built-in nodes: their names, their numbers of children and their ports.
#pragma once

#include "core/behavior/leaf.h"

#include <array>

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
    AsyncSequence,
    AsyncFallback,
    SequenceWithMemory,
    SequenceStar,
    ParallelAll,
    IfThenElse,
    WhileDoElse,
    Switch,
    TryCatch,
    Repeat,
    Retry,
    Delay,
    RunOnce,
    Precondition,
    Loop,
    SkipUnlessUpdated,
    WaitValueUpdate,
    BlackboardCheck,
    SetBlackboard,
    UnsetBlackboard,
    WasEntryUpdated,
    Cooldown,
    StateMachine,
    State,
    Transition,
    Utility,
    Option,
    PipelineSequence,
    Recovery,
    RoundRobin,
    RateController,
    /// One of the game's leaves.
    Leaf,
    /// A node that Botscope does not know. It can be drawn and dry-run, but not run in a game.
    Foreign,
};

/// Whether it is one of Botscope's extensions to BehaviorTree.CPP.
constexpr bool isExtension(NodeType type) {
    return type >= NodeType::Cooldown && type <= NodeType::Option;
}

constexpr bool isOfNav2(NodeType type) {
    return type >= NodeType::PipelineSequence && type <= NodeType::RateController;
}

/// Whether BehaviorTree.CPP itself lacks it, so that a file or a plugin may use its name for a node of its own.
constexpr bool isAddedToLibrary(NodeType type) {
    return isExtension(type) || isOfNav2(type);
}

/// The ports of a Transition and of a Cooldown, in order.
enum TransitionPort : std::uint8_t { TransitionTo, TransitionOn };
enum CooldownPort : std::uint8_t { CooldownTime, CooldownAfter, CooldownElse };

/// The ends of a child that a Transition or a Cooldown can wait for.
constexpr bool endMatches(const Value& word, Status ended) {
    constexpr Value success = Value::text("success");
    constexpr Value failure = Value::text("failure");
    constexpr Value either = Value::text("end");
    return isFinished(ended) && (word == either || word == (ended == Status::Success ? success : failure));
}

constexpr std::size_t mostUtilityOptions = 200;

/// What an option of a Utility is ranked by. A `keep` below zero can bring it down to 0, which rules it out.
constexpr double scoreWithKeep(double score, double keep) {
    return score + keep > 0 ? score + keep : 0;
}

/// What a node is to someone who reads the tree.
enum class NodeRole : std::uint8_t { Control, Decorator, SubTree, Action, Condition };

inline NodeRole roleOf(const LeafType& leaf) {
    return leaf.kind == LeafType::Kind::Action ? NodeRole::Action : NodeRole::Condition;
}

struct BuiltIn {
    NodeType type;
    std::string_view name;
    NodeRole role;
    Message description;
    std::vector<Port> ports;
    /// How many numbers of state it keeps for each agent.
    int cells = 0;
    /// The port that takes a script, if it has one. It is not among `ports`. With a default it may be left out.
    std::optional<Port> script;
    /// For a control.
    std::size_t fewestChildren = 1;
    std::size_t mostChildren = std::numeric_limits<std::size_t>::max();
    /// Whether only format 3 knows it, so that it is read but not offered.
    bool legacy = false;
};

/// The pre- and post-conditions that any node may have. Those before a tick stand in the order of their checking.
enum class Hook : std::uint8_t { FailureIf, SuccessIf, SkipIf, While, OnSuccess, OnFailure, OnHalted, Post };

constexpr std::array<std::string_view, 8> hookAttributes{"_failureIf", "_successIf", "_skipIf",   "_while",
                                                         "_onSuccess", "_onFailure", "_onHalted", "_post"};

constexpr bool isPrecondition(Hook hook) {
    return hook <= Hook::While;
}
constexpr Remark remarkOf(Hook precondition) {
    return static_cast<Remark>(static_cast<int>(Remark::FailureIf) + static_cast<int>(precondition));
}

/// Null for any other name.
const BuiltIn* findBuiltIn(std::string_view name);
std::span<const BuiltIn> builtIns();
/// The names of the built-in nodes that an unknown one can be declared to act like.
std::vector<std::string> imitableNodes();

constexpr bool isFallback(NodeType type) {
    return type == NodeType::Fallback || type == NodeType::ReactiveFallback || type == NodeType::AsyncFallback;
}
constexpr bool isSequence(NodeType type) {
    return type == NodeType::Sequence || type == NodeType::ReactiveSequence || type == NodeType::AsyncSequence ||
           type == NodeType::SequenceWithMemory || type == NodeType::SequenceStar;
}
constexpr bool isReactive(NodeType type) {
    return type == NodeType::ReactiveSequence || type == NodeType::ReactiveFallback;
}
constexpr bool isParallel(NodeType type) {
    return type == NodeType::Parallel || type == NodeType::ParallelAll;
}
/// Whether its first child chooses between the others.
constexpr bool isBranching(NodeType type) {
    return type == NodeType::IfThenElse || type == NodeType::WhileDoElse;
}

} // namespace botscope
