// Goes through a script with the types that BehaviorTree.CPP would have, and notes where they matter.
#pragma once

#include "core/portability/difference_list.h"
#include "core/portability/library_values.h"

namespace botscope {

struct ScriptSurroundings {
    const Tree& tree;
    /// The script's assignments add to both.
    std::vector<LibraryKey>& keys;
    SetKeys& surelySet;
    DifferenceList& list;
    /// Whether the tree is one for a game of Botscope, which may rely on what only Botscope offers.
    bool isForOurGame = false;
};

/// `isCondition` says whether its result is taken as true or false.
void checkScriptInLibrary(const Script& script, bool isCondition, const Place& place, const ScriptSurroundings& around);

} // namespace botscope
