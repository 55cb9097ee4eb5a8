// Small linear programs in the plane: the best point of a disc that a few half-planes allow.
#pragma once

#include "core/geometry/vec2.h"

#include <span>

namespace botscope {

/// The points that reach at least `least` along a unit normal.
struct HalfPlane {
    Vec2 normal;
    double least = 0;

    /// Below zero for a point outside.
    double depthOf(Vec2 point) const { return dot(normal, point) - least; }
};

/// The point nearest to `wanted` that is within `radius` of the origin and inside the half-planes. The first ones count
/// most: where one cannot be kept together with those before it, it and all after it are ignored.
Vec2 nearestAllowed(std::span<const HalfPlane> planes, double radius, Vec2 wanted);

/// The point within `radius` of the origin whose least depth in the half-planes is greatest. There is one at least.
Vec2 deepestPoint(std::span<const HalfPlane> planes, double radius);

} // namespace botscope
