#include "core/nav/gaps.h"

#include <utility>

namespace botscope {
namespace {

bool liesBehind(const Segment& edge, const Segment& face, Vec2 outward) {
    constexpr double rounding = 1e-6;
    return std::max(dot(edge.from - face.from, outward), dot(edge.to - face.from, outward)) < -rounding;
}

} // namespace

void forEachGap(const Walls& walls, double widest, GapBudget& budget, const std::function<void(const Gap&)>& visit) {
    constexpr std::size_t looksForAPair = 10;
    const std::span<const Walls::Edge> edges = walls.edgesWithBounds();
    std::vector<Vec2> outward(edges.size());
    std::ranges::transform(edges, outward.begin(), &Walls::Edge::outward);
    std::vector<std::uint32_t> pairedWith(edges.size());
    for (std::uint32_t second = 1; second < edges.size() && !budget.isSpent(); ++second) {
        const Segment& edge = edges[second];
        walls.forEachEdgeNear(edge, widest, [&](std::uint32_t first) {
            budget.spend(1);
            if (first >= second || budget.isSpent() || std::exchange(pairedWith[first], second) == second ||
                liesBehind(edges[first], edge, outward[second]) || liesBehind(edge, edges[first], outward[first])) {
                return;
            }
            budget.spend(looksForAPair);
            const Segment across = shortestBetween(edges[first], edge);
            if (distanceSquared(across.from, across.to) < square(widest)) {
                visit({across, first, second});
            }
        });
    }
}

bool isWallWithin(Vec2 point, double reach, const Walls& walls, GapBudget& budget) {
    bool any = false;
    walls.forEachEdgeNear({point, point}, reach, [&](std::uint32_t edge) {
        budget.spend(1);
        any = any || distanceSquared(walls.edgesWithBounds()[edge].nearestTo(point), point) < square(reach);
    });
    return any;
}

bool isBottleneck(const Gap& gap, const Walls& walls, GapBudget& budget) {
    if (gap.isShut()) {
        return false;
    }
    constexpr double justInside = 1 - 1e-6;
    const double reach = gap.width() / 2 * justInside;
    const Vec2 middle = gap.middle();
    // Along a ragged wall it is nearly always the next edge that is nearer, and that one needs no search.
    const std::span<const Walls::Edge> edges = walls.edgesWithBounds();
    for (const std::uint32_t next : {gap.first - 1, gap.first + 1, gap.second - 1, gap.second + 1}) {
        if (next < edges.size() && distanceSquared(edges[next].nearestTo(middle), middle) < square(reach)) {
            return false;
        }
    }
    return !isWallWithin(middle, reach, walls, budget);
}

} // namespace botscope
