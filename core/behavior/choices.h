// What a node weighed: its options, each with a score in parts or the test that ruled it out.
//
// Choices, options and parts stand in three flat lists. Each choice takes the next few options, and each option the
// next few parts. Recordings store the numbers of the enumerations here: add to their ends only.
#pragma once

#include "core/base/tick.h"
#include "core/behavior/trace.h"

namespace botscope {

/// One of the vocabulary's phrases, counted from 1. 0 is none.
using Phrase = std::uint8_t;

/// What the scores of a choice are. The highest is always the best.
enum class Measure : std::uint8_t {
    Score,
    /// Metres, negated.
    Nearness,
    /// Metres.
    Farness,
};

struct Choice {
    /// None for an agent without a tree.
    NodeId node;
    TextKey name;
    std::uint32_t optionCount = 0;
    /// The winner's place among its options; none if all were ruled out.
    Id<struct OptionTag> chosen;
    /// Tells the choices of one node apart.
    Phrase topic = 0;
    /// Why this one won, if its score does not tell.
    Phrase remark = 0;
    Measure measure = Measure::Score;
    /// From when the node has chosen this winner; 0 if that is not known.
    Tick since;
    /// The tick that stores the choice of the winner before; 0 if there was none, or else `unknownPast`.
    Tick earlier;
    /// A log's choice stands until the next, and has the tick in which it was made. Any other has `unknownPast`, and is
    /// of the frame that stores it.
    Tick weighed = unknownPast;

    /// A run that goes on from a keyframe does not know what was chosen before it.
    static constexpr Tick unknownPast{-1};

    bool operator==(const Choice&) const = default;
};

/// What ruled an option out, where no text says so.
enum class Ruling : std::uint8_t {
    None,
    /// The game did. The option's `test` is a phrase.
    Game,
    /// The node's condition did. `test` counts its parts between the &&, from 0. If that part compares two numbers,
    /// they are the option's two parts.
    Condition,
    /// Its score is not a number. `test` counts the term of the sum that is to blame, from 0.
    NoNumber,
    /// Its score is minus infinity, as when no path leads there.
    Hopeless,
    /// It would have won, but an override has the node take its runner-up.
    Overridden,
};

struct ChoiceOption {
    /// Without a name it is called after its thing, or else after its place.
    TextKey name;
    bool hasPlace = false;
    Vec2 at;
    double score = 0;
    /// The test that ruled it out, as a text.
    TextKey rejected;
    std::uint32_t partCount = 0;
    Thing thing;
    Ruling ruling = Ruling::None;
    std::uint16_t test = 0;
    /// How many options that fared like it were left out of the record.
    std::uint32_t alike = 0;

    bool isRuledOut() const { return ruling != Ruling::None || !rejected.empty(); }
    bool operator==(const ChoiceOption&) const = default;
};

/// One term of an option's score.
struct ScorePart {
    /// Without a name, it is the next term of the node's own score. One beyond those is the bonus for the last winner.
    TextKey name;
    double value = 0;

    bool operator==(const ScorePart&) const = default;
};

} // namespace botscope
