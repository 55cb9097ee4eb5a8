// The limits of a map, and the faults that show in an object's shape alone.
#pragma once

#include "core/map/map.h"

#include <stop_token>

namespace botscope {

/// Metres from the origin. Doubles still resolve a few nanometres out there.
constexpr double largestCoordinate = 1e7;
constexpr double smallestMapSide = 1;
constexpr std::size_t mostMapObjects = 1'000'000;
constexpr std::size_t mostDoors = 64;

/// Whether a file could hold the map, and be read again.
bool withinLimits(const Map& map);

/// Errors for shapes that nothing can be built from, warnings for those that are probably not what was meant.
/// The list is not complete if it was asked to stop.
Diagnostics checkShapes(const Map& map, const std::stop_token& stop = {});

} // namespace botscope
