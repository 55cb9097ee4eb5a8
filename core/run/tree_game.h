// Tells from its leaves which game a tree was written for.
#pragma once

#include "core/behavior/tree.h"

namespace botscope {

/// That of the game which knows most of the tree's leaves, with its default rules. It is empty unless a game knows more
/// than half of them, since another program's tree may use a name such as MoveTo too.
Vocabulary likelyVocabulary(const std::shared_ptr<const TreeSource>& source);

} // namespace botscope
