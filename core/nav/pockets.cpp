#include "core/nav/pockets.h"

#include <cassert>

namespace botscope {

Pockets::Pockets(Bitmap blocked, const Regions& regions) : order_(regions.size(), kept) {
    constexpr int thickest = 3;
    constexpr int passes = 2;
    std::uint32_t count = 0;
    for (int pass = 0; pass < passes; ++pass) {
        // Later regions are smaller, and lie nearer to the walls.
        for (std::size_t i = regions.size(); i-- > 0;) {
            const RegionId region(i);
            const CellRect cells = regions.grains(region).over(grainsInACell);
            if (!regions.isFine(region) && !contains(region) && std::min(cells.width(), cells.height()) <= thickest &&
                opensOnOneSide(region, regions, blocked)) {
                order_[i] = count++;
                blocked.set(cells);
            }
        }
    }
}

/// Whether its portals join up into one stretch of its border with a wall at each end, and it lies along that wall. One
/// that stuck out from it would leave a fence behind.
bool Pockets::opensOnOneSide(RegionId region, const Regions& regions, const Bitmap& closed) const {
    const CellRect cells = regions.grains(region).over(grainsInACell);
    int ends = 0;
    bool left = false;
    bool right = false;
    bool above = false;
    bool below = false;
    for (const RegionId neighbour : regions.neighbours(region)) {
        if (contains(neighbour)) {
            continue;
        }
        if (regions.isFine(neighbour)) {
            return false;
        }
        const CellRect other = regions.grains(neighbour).over(grainsInACell);
        left = left || other.right == cells.left;
        right = right || other.left == cells.right;
        above = above || other.bottom == cells.top;
        below = below || other.top == cells.bottom;
        const CellRect shared = cells.meeting(other);
        ends += (closed.anyAround(shared.left, shared.top) ? 1 : 0) +
                (closed.anyAround(shared.right, shared.bottom) ? 1 : 0);
    }
    const bool sticksOut = (left && right && cells.height() > 1) || (above && below && cells.width() > 1);
    return ends == 2 && !sticksOut;
}

Location Pockets::leave(Location location, const Regions& regions, Corridor& corridor) const {
    corridor.push_back(location.region);
    while (contains(location.region)) {
        Location nearest;
        double least = infinity;
        for (const RegionId neighbour : regions.neighbours(location.region)) {
            const Vec2 at = regions.area(neighbour).nearestTo(location.at);
            if (order_[neighbour.index()] > order_[location.region.index()] &&
                distanceSquared(at, location.at) < least) {
                least = distanceSquared(at, location.at);
                nearest = {at, neighbour};
            }
        }
        assert(nearest.region.valid());
        location = nearest;
        corridor.push_back(location.region);
    }
    return location;
}

} // namespace botscope
