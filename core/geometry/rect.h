// Axis-aligned rectangles.
#pragma once

#include "core/geometry/vec2.h"

#include <array>

namespace botscope {

/// A default-constructed rectangle holds nothing, and grows with `including`.
struct Rect {
    Vec2 min{infinity, infinity};
    Vec2 max{-infinity, -infinity};

    static constexpr Rect around(Vec2 centre, Vec2 size) { return {centre - size / 2, centre + size / 2}; }
    static constexpr Rect spanning(Vec2 a, Vec2 b) { return Rect{a, a}.including(b); }

    constexpr double width() const { return max.x - min.x; }
    constexpr double height() const { return max.y - min.y; }
    constexpr double area() const { return width() * height(); }
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    /// Clockwise on screen, from the top left.
    constexpr std::array<Vec2, 4> corners() const { return {min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}}; }

    constexpr bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    constexpr bool touches(const Rect& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }
    constexpr Vec2 nearestTo(Vec2 p) const {
        return {std::max(min.x, std::min(p.x, max.x)), std::max(min.y, std::min(p.y, max.y))};
    }
    constexpr Rect grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    constexpr Rect including(Vec2 p) const {
        return {{std::min(min.x, p.x), std::min(min.y, p.y)}, {std::max(max.x, p.x), std::max(max.y, p.y)}};
    }
    constexpr bool operator==(const Rect&) const = default;
};

} // namespace botscope
