#include "core/nav/gaps.h"

#include <utility>

namespace botscope {
namespace {

bool liesBehind(const Segment& edge, const Segment& face, Vec2 outward) {
    constexpr double rounding = 1e-6;
    return std::max(dot(edge.from - face.from, outward), dot(edge.to - face.from, outward)) < -rounding;
}

} // namespace

void forEachGap(const Walls& walls, double widest, const std::function<void(const Gap&)>& visit,
                const std::stop_token& stop) {
    const std::span<const Walls::Edge> edges = walls.edgesWithBounds();
    std::vector<Vec2> outward(edges.size());
    std::ranges::transform(edges, outward.begin(), &Walls::Edge::outward);
    std::vector<std::uint32_t> pairedWith(edges.size());
    for (std::uint32_t second = 1; second < edges.size() && !stop.stop_requested(); ++second) {
        const Segment& edge = edges[second];
        walls.forEachEdgeNear(edge, widest, [&](std::uint32_t first) {
            if (first >= second || std::exchange(pairedWith[first], second) == second ||
                liesBehind(edges[first], edge, outward[second]) || liesBehind(edge, edges[first], outward[first])) {
                return;
            }
            const Segment across = shortestBetween(edges[first], edge);
            if (distanceSquared(across.from, across.to) < square(widest)) {
                visit({across, first, second});
            }
        });
    }
}

bool isBottleneck(const Gap& gap, const Walls& walls) {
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
    return !walls.nearestWall(middle, reach);
}

} // namespace botscope
