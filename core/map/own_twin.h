// An object in the middle of a symmetric map is its own twin. An edit of one half is repeated on the other.
#pragma once

#include "core/map/mirror.h"

namespace botscope {

bool isOwnTwin(const Shape& shape, const Mirror& mirror);

/// Gives each door of the house its twin. The house must be its own twin.
void addTwinDoors(House& house, const Mirror& mirror);

/// Repeats a change of doors, or of one corner. `before` must be its own twin. Any other change is left as it is.
void mirrorWithin(const Shape& before, Shape& after, const Mirror& mirror);

} // namespace botscope
