// Mirror images of points and shapes, and whether two shapes are the same.
#pragma once

#include "core/map/map.h"

namespace botscope {

/// Metres. Places that are closer than this count as one.
constexpr double twinTolerance = 0.01;

/// Mirrors in a point, or in an upright or a level line through it.
struct Mirror {
    Symmetry symmetry = Symmetry::None;
    Vec2 centre;

    /// The map's own, in the middle of its bounds.
    static Mirror of(const Map& map) { return {map.symmetry, map.bounds.centre()}; }

    bool flipsX() const { return symmetry == Symmetry::Centre || symmetry == Symmetry::LeftRight; }
    bool flipsY() const { return symmetry == Symmetry::Centre || symmetry == Symmetry::TopBottom; }

    Vec2 imageOf(Vec2 point) const;
    /// A spawn keeps its team.
    Shape imageOf(Shape shape) const;
    /// Its image, with the teams swapped.
    Shape twinOf(Shape shape) const;
};

inline bool coincide(Vec2 one, Vec2 other) {
    return distance(one, other) <= twinTolerance;
}

/// Whether they are of one kind and team, and cover the same ground. It does not matter where an outline starts, or how
/// a house is turned to lie there.
bool haveSameOutline(const Shape& one, const Shape& other);

/// Of two with the same outline: whether their doors, walls and kinds of item or enemy agree too.
bool haveSameDetails(const Shape& one, const Shape& other);

} // namespace botscope
