// Choose: the leaf that rules candidates out by a condition, and takes the one with the best score.
#pragma once

#include "core/behavior/leaf.h"

namespace botscope {

/// `kinds` are the game's words for what it can choose among, besides points, markers and doors.
LeafType chooseLeaf(std::vector<std::string> kinds);

} // namespace botscope
