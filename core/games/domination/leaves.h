// Domination's own leaves.
#pragma once

#include "core/behavior/leaf.h"

namespace botscope::domination {

/// With the shared ones.
std::vector<LeafType> leafList();

} // namespace botscope::domination
