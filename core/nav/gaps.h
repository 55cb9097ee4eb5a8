// The places where two walls come close to each other.
#pragma once

#include "core/geometry/walls.h"

#include <functional>
#include <stop_token>

namespace botscope {

struct Gap {
    /// From the point of one edge to that of the other, where they are nearest.
    Segment across;
    /// Their indices among all edges of the walls.
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    double width() const { return distance(across.from, across.to); }
    Vec2 middle() const { return lerp(across.from, across.to, 0.5); }
    /// Whether the edges touch or cross.
    bool isShut() const {
        constexpr double rounding = 1e-6;
        return width() < rounding;
    }
};

/// Visits each pair of edges that are less than `widest` apart, unless one lies wholly behind the other.
void forEachGap(const Walls& walls, double widest, const std::function<void(const Gap&)>& visit,
                const std::stop_token& stop = {});

/// Whether it is open, and no other wall comes nearer to its middle than its own two. It then widens, or stays as wide,
/// to both sides.
bool isBottleneck(const Gap& gap, const Walls& walls);

} // namespace botscope
