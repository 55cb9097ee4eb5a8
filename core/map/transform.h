// Moves, resizes, turns and mirrors the objects of a map.
#pragma once

#include "core/map/map.h"

namespace botscope {

/// A rectangle that may be turned about its centre.
struct TurnedBox {
    Vec2 centre;
    Vec2 size;
    /// Degrees, clockwise.
    double rotation = 0;

    static TurnedBox of(const Rect& rect) { return {rect.centre(), rect.size()}; }
    /// The own box of a house, or of an obstacle that is a turned rectangle; for the others, their bounds.
    static TurnedBox of(const MapObject& object);

    Vec2 toWorld(Vec2 local) const { return centre + rotated(local, direction(rotation)); }
    Vec2 toLocal(Vec2 world) const { return unrotated(world - centre, direction(rotation)); }
    bool operator==(const TurnedBox&) const = default;
};

/// Does to an object what turns one box into the other, to the millimetre. A house keeps its right angles, its walls'
/// thickness and some room inside, and its doors stay within their sides.
void refit(MapObject& object, const TurnedBox& from, const TurnedBox& to);

/// A house's own; for an obstacle the direction of its first edge, to a tenth of a degree. Nothing for a marker.
std::optional<double> rotationOf(const MapObject& object);

/// Turns a house or an obstacle in its place, until it has that rotation.
void turnTo(MapObject& object, double degrees);

/// Shifts and if need be narrows a door, so that it lies between the inner corners of its side.
Door fitted(Door door, const House& house);

/// In (-180, 180].
double normalisedAngle(double degrees);

} // namespace botscope
