// Finds the expressions of a script that cannot work, whatever values its keys take.
#pragma once

#include "core/behavior/script_parser.h"

namespace botscope {

/// What is sure of the values that a script reads. Unset stands for a type that is not sure.
struct KnownTypes {
    /// By slot.
    std::span<const ValueType> keys;
    /// By their index.
    std::span<const ValueType> facts;
};

struct ScriptTypes {
    /// For each term. A truth value counts as a number, and Unset stands for a type that is not sure.
    std::vector<ValueType> ofTerms;
    /// The first expression that cannot work.
    std::optional<ScriptError> error;
};

/// `wanted` is the type that the result must have, or Unset. Texts count as wrong only where a function or a point
/// meets them, since BehaviorTree.CPP reads numbers out of them.
ScriptTypes inferTypes(const Script& script, const KnownTypes& known, ValueType wanted = ValueType::Unset);

} // namespace botscope
