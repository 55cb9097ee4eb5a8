// Puts into words why a condition came out as it did, from its terms and the values that it read.
#pragma once

#include "core/behavior/script.h"

namespace botscope {

/// Whether a result let a branch run, or stood in its way. What stood in the way also says what it needed. What
/// supported it is told in the past tense.
enum class Stance : std::uint8_t { Supports, Blocks, Supported };

/// The comparison that a sign such as "<=" stands for.
std::optional<Op> comparisonOf(std::string_view sign);

/// For Lexicon::describe, so that rounding does not make two different numbers look the same.
double stepsToTellApart(const Value& a, const Value& b);

/// The comparisons that decided the script's last statement: "energy is 7.4, needs to be at most 6: 1.4 too high".
Message explainCondition(const Script& script, std::span<const Value> values, const Lexicon& lexicon, Stance stance);

/// The keys that an expression is made of: "a is 3, b is 2". Empty if it reads none.
Message describeKeysIn(const Script& script, TermId id, std::span<const Value> values, const Lexicon& lexicon);

/// What a score came from: the conditions that picked its formula, and the numbers in that.
Message explainScore(const Script& script, std::span<const Value> values, const Lexicon& lexicon);

/// A comparison that a log gives as four values: a name, its value, an operator and a limit. Empty if they are not
/// that.
Message explainComparison(std::span<const Value> parts, const Lexicon& lexicon, Stance stance);

/// Why two numbers failed a comparison of the script: "it.health is 80, needs to be below 50: 30 too high".
Message explainMiss(const Script& script, TermId comparison, double left, double right);

} // namespace botscope
