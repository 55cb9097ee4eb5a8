// The parts of compiling that need the whole tree: joining the states of machines, and checking types.
#pragma once

#include "core/behavior/node_binder.h"

namespace botscope {

/// Gives each Transition its state, and reports what is wrong with the children of machines, states and utilities.
void linkExtensions(Tree& tree, CompileLog& log);

/// For each slot, the type that its values are sure to have, or else Unset.
std::vector<ValueType> typesOfKeys(const Tree& tree);

/// Reports each script that cannot work.
void checkTypes(const Tree& tree, CompileLog& log);

} // namespace botscope
