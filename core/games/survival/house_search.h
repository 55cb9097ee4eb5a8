// The leaf that goes into a house and visits its corners.
#pragma once

#include "core/behavior/leaf.h"

namespace botscope::survival {

LeafType searchHouseLeaf();

} // namespace botscope::survival
