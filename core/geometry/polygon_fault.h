// What can be wrong with a polygon, and a sweep that finds it in time n log n whatever the polygon's shape.
#pragma once

#include "core/geometry/polygon.h"

#include <cstdint>

namespace botscope {

enum class PolygonFault : std::uint8_t { None, TooFewPoints, NoArea, CrossesItself, BadHole };

/// Winding, repeated points and spikes are no faults. Rings may touch each other at points, but none may touch itself.
PolygonFault faultBySweep(const Polygon& polygon);

} // namespace botscope
