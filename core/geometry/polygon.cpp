#include "core/geometry/polygon.h"

namespace botscope {
namespace {

bool encloses(const Ring& ring, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 a = ring[i];
        const Vec2 b = ring[(i + 1) % ring.size()];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)) {
            inside = !inside;
        }
    }
    return inside;
}

} // namespace

Polygon Polygon::of(const Rect& rect) {
    const auto corners = rect.corners();
    return {Ring(corners.begin(), corners.end())};
}

double signedArea(const Ring& ring) {
    double doubled = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        doubled += cross(ring[i - 1] - ring[0], ring[i] - ring[0]);
    }
    return doubled / 2;
}

Rect boundsOf(const Ring& ring) {
    Rect bounds;
    for (const Vec2 point : ring) {
        bounds = bounds.including(point);
    }
    return bounds;
}

bool contains(const Polygon& polygon, Vec2 point) {
    return encloses(polygon.outline, point) &&
           std::ranges::none_of(polygon.holes, [&](const Ring& hole) { return encloses(hole, point); });
}

} // namespace botscope
