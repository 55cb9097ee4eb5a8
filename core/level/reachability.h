// The problems of a map that only show when an agent tries to get around in it.
#pragma once

#include "core/level/terrain.h"

namespace botscope {

/// An error if the agent fits nowhere. Warnings for markers inside walls, and for markers and houses that cannot be
/// reached from the first spawn.
Diagnostics checkReachability(const Map& map, const Terrain& terrain);

} // namespace botscope
