// Puts into words why a condition came out as it did, from its terms and the values that it read.
#pragma once

#include "core/behavior/script.h"

namespace botscope {

/// Whether a result let a branch run, or stood in its way. What stood in the way also says what it needed.
enum class Stance : std::uint8_t { Supports, Blocks };

/// For Lexicon::describe, so that rounding does not make two different numbers look the same.
double stepsToTellApart(const Value& a, const Value& b);

/// The comparisons that decided the script's last statement: "energy is 7.4, needs to be at most 6: 1.4 too high".
Message explainCondition(const Script& script, std::span<const Value> values, const Lexicon& lexicon, Stance stance);

} // namespace botscope
