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

/// Counts the edges that are looked at. On a map whose edges lie very close together, or whose cells are far larger
/// than its details, each edge is near thousands of others, and the search has to give up.
class GapBudget {
public:
    GapBudget(const Walls& walls, std::stop_token stop) : stop_(std::move(stop)) {
        constexpr std::int64_t forAnyMap = 100'000'000;
        constexpr std::int64_t forEachEdge = 1000;
        left_ = forAnyMap + forEachEdge * std::ssize(walls.edges());
    }

    void spend(std::size_t looks) { left_ -= static_cast<std::int64_t>(looks); }
    bool isSpent() const { return left_ < 0 || stop_.stop_requested(); }

private:
    std::stop_token stop_;
    std::int64_t left_ = 0;
};

/// Visits each pair of edges that are less than `widest` apart, unless one lies wholly behind the other.
void forEachGap(const Walls& walls, double widest, GapBudget& budget, const std::function<void(const Gap&)>& visit);
bool isWallWithin(Vec2 point, double reach, const Walls& walls, GapBudget& budget);

/// Whether it is open, and no other wall comes nearer to its middle than its own two. It then widens, or stays as wide,
/// to both sides.
bool isBottleneck(const Gap& gap, const Walls& walls, GapBudget& budget);

} // namespace botscope
