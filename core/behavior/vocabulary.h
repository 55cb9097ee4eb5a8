// All that a game offers its trees: senses, constants and leaves.
#pragma once

#include "core/behavior/leaf.h"

namespace botscope {

/// A key that the game fills before each tick. Trees read it in every subtree, and cannot write it.
struct Sense {
    std::string name;
    Message description;
    /// Unset if that is not known.
    ValueType type = ValueType::Unset;
    /// Whether it counts something.
    bool whole = false;
    /// Whether it needs the agents' recollections, which a run keeps only if a tree reads such a sense.
    bool recalls = false;
    /// If it is the place of the nearest candidate of a kind, the word for that kind.
    std::string nearestOf;

    static Sense counting(const char* name, Message description) {
        return {.name = name, .description = std::move(description), .type = ValueType::Number, .whole = true};
    }
    static Sense recalling(const char* name, Message description, ValueType type) {
        return {.name = name, .description = std::move(description), .type = type, .recalls = true};
    }
};

/// What an agent may know of a candidate, as in `it.health`.
struct Fact {
    std::string name;
    Message description;
    ValueType type = ValueType::Unset;
    /// The words for the kinds of candidate that have it.
    std::vector<std::string> kinds;
};

struct NamedConstant {
    std::string name;
    double value = 0;

    bool operator==(const NamedConstant&) const = default;
};

/// The leaves that the user has loaded, beside a game's own.
using PluginLeaves = std::vector<std::shared_ptr<const LeafType>>;

struct Vocabulary {
    /// They take the first slots of the blackboard, in this order.
    std::vector<Sense> senses;
    std::vector<NamedConstant> constants;
    std::vector<LeafType> leaves;
    /// The texts that senses and leaves can produce.
    std::vector<std::string> words;
    /// These take a slot, and are worked out, only for a tree that reads them. A tree that writes such a name has a key
    /// of its own.
    std::vector<Sense> optionalSenses;
    std::vector<Fact> facts;
    /// What choices are about, and why the game rules candidates out.
    std::vector<Message> phrases;
    /// The values that the tree's parameters have in place of their defaults.
    std::vector<NamedConstant> parameters;
    /// Whether trees have Botscope's extensions to BehaviorTree.CPP: its own nodes, parameters and `time`. The trees of
    /// other programs' logs and of older recordings do not.
    bool extensions = true;
    /// The names of extensions that are known to be the tree's own keys, though it does not write them.
    std::vector<std::string> ownNames;
};

/// The key that holds the seconds since the start of the run.
constexpr std::string_view timeKey = "time";

/// Keys that start with this are shared by a team: what one agent writes, all read in the next tick.
constexpr std::string_view teamPrefix = "team_";

} // namespace botscope
