// Polygons with holes, and the simple questions about them.
#pragma once

#include "core/geometry/rect.h"

#include <vector>

namespace botscope {

/// The closing edge is implied. Either winding will do.
using Ring = std::vector<Vec2>;

struct Polygon {
    Ring outline;
    std::vector<Ring> holes;

    static Polygon of(const Rect& rect);
    bool operator==(const Polygon&) const = default;

    void forEachPoint(const auto& visit) {
        std::ranges::for_each(outline, visit);
        for (Ring& hole : holes) {
            std::ranges::for_each(hole, visit);
        }
    }
};

/// Positive for a ring that runs clockwise on screen.
double signedArea(const Ring& ring);
Rect boundsOf(const Ring& ring);
bool contains(const Polygon& polygon, Vec2 point);

} // namespace botscope
