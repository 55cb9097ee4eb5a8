// Where BehaviorTree.CPP would run a tree otherwise than Botscope does, or would throw. docs/tree-files.md lists the
// kinds. The library is version 4.10, or 3.8 for a file of format 3.
#pragma once

#include "core/behavior/tree.h"
#include "core/explain/mocks.h"

namespace botscope {

/// Warnings about how the file and those that it includes are written, whichever of their trees runs.
Diagnostics findSpellingDifferences(const TreeSource& source);

/// Warnings about what the tree's built-in nodes and scripts do. The mocks tell what the program puts into keys.
Diagnostics findRunningDifferences(const Tree& tree, const Mocks& mocks = {});

} // namespace botscope
