// Trigonometry and decay built from the four basic operations, so that every platform computes the same bits.
//
// Angles are in degrees, clockwise on screen from the x axis.
#pragma once

#include "core/geometry/vec2.h"

namespace botscope {

constexpr double quarterTurn = 90;
constexpr double halfTurn = 180;
constexpr double fullTurn = 360;
/// Its multiples spread evenly round a circle, however many there are.
constexpr double goldenAngle = 137.5;

/// The unit vector at an angle. Exact at multiples of 90.
Vec2 direction(double degrees);
/// In (-180, 180]; zero for the zero vector.
double angleOf(Vec2 v);
/// e to the power of -x, for x >= 0.
double decay(double x);

/// Turns `v` by the angle of the unit vector `turn`.
constexpr Vec2 rotated(Vec2 v, Vec2 turn) {
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}
constexpr Vec2 unrotated(Vec2 v, Vec2 turn) {
    return rotated(v, {turn.x, -turn.y});
}

/// The signed angle that turns `from` onto `to`.
inline double angleBetween(Vec2 from, Vec2 to) {
    return angleOf({dot(from, to), cross(from, to)});
}

/// Turns the unit vector `from` towards the unit vector `to`, by no more than the angle of the unit vector `most`.
inline Vec2 turnedTowards(Vec2 from, Vec2 to, Vec2 most) {
    if (dot(from, to) >= most.x) {
        return to;
    }
    return normalised(cross(from, to) >= 0 ? rotated(from, most) : unrotated(from, most));
}

} // namespace botscope
