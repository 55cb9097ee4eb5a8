// All that a game offers its trees: senses, constants and leaves.
#pragma once

#include "core/behavior/leaf.h"

namespace botscope {

/// A key that the game fills before each tick. Trees read it in every subtree, and cannot write it.
struct Sense {
    std::string name;
    Message description;
};

struct NamedConstant {
    std::string name;
    double value = 0;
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
};

/// Keys that start with this are shared by a team: what one agent writes, all read in the next tick.
constexpr std::string_view teamPrefix = "team_";

} // namespace botscope
