// What a node weighed: its options, each with a score in parts or the test that ruled it out.
//
// Choices, options and parts stand in three flat lists. Each choice takes the next few options, and each option the
// next few parts.
#pragma once

#include "core/behavior/trace.h"

namespace botscope {

struct Choice {
    /// None for an agent without a tree.
    NodeId node;
    TextKey name;
    std::uint32_t optionCount = 0;
    /// The winner's place among its options; none if all were ruled out.
    Id<struct OptionTag> chosen;

    bool operator==(const Choice&) const = default;
};

struct ChoiceOption {
    TextKey name;
    bool hasPlace = false;
    Vec2 at;
    double score = 0;
    /// The test that ruled it out; empty if none did.
    TextKey rejected;
    std::uint32_t partCount = 0;

    bool operator==(const ChoiceOption&) const = default;
};

/// One term of an option's score.
struct ScorePart {
    TextKey name;
    double value = 0;

    bool operator==(const ScorePart&) const = default;
};

} // namespace botscope
