// Survival's own leaves.
#pragma once

#include "core/behavior/leaf.h"

namespace botscope::survival {

/// With the shared ones.
std::vector<LeafType> leafList();

} // namespace botscope::survival
