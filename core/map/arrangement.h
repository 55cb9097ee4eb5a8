// Lines objects up, spaces them evenly, and flips them.
#pragma once

#include "core/map/map.h"

#include <span>

namespace botscope {

/// &Vec2::x or &Vec2::y.
using Coordinate = double Vec2::*;

/// The rectangle around all of them.
Rect boundsOf(std::span<const MapObject* const> objects);

/// Moves each along one coordinate. A `share` of 0 lines up their lesser edges, 0.5 their middles and 1 their greater
/// edges, with those of the rectangle around all.
void alignObjects(std::span<MapObject* const> objects, Coordinate coordinate, double share);

/// Makes the gaps between them equal. The first and the last stay where they are.
void distributeObjects(std::span<MapObject* const> objects, Coordinate coordinate);

/// Mirrors them within the rectangle around all.
void flipObjects(std::span<MapObject* const> objects, Coordinate coordinate);

} // namespace botscope
