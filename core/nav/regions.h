// Free space as few, large rectangles grown from the quadtree's leaves, with the portals between them.
//
// Points and areas here are in cells. Whole numbers count grains.
#pragma once

#include "core/base/id.h"
#include "core/nav/occupancy.h"
#include "core/nav/quadtree.h"

#include <cassert>

namespace botscope {

using RegionId = Id<struct RegionTag>;
/// Two regions with the same component are connected.
using ComponentId = Id<struct ComponentTag>;

/// The border that two regions share. Regions that touch only at a corner have none.
struct Portal {
    RegionId first;
    RegionId second;
};

/// A point, and the region that holds it.
struct Location {
    Vec2 at;
    RegionId region;
};

/// Regions in the order that a path crosses them; each shares a portal with the next.
using Corridor = std::vector<RegionId>;

inline int grainOf(double cells) {
    return static_cast<int>(cells * grainsInACell);
}

class Regions {
public:
    /// The bitmap must outlive it.
    Regions(const Bitmap& blocked, const Quadtree& quadtree);

    std::size_t size() const { return rects_.size(); }
    const CellRect& grains(RegionId region) const {
        assert(region.index() < size());
        return rects_[region.index()];
    }
    Rect area(RegionId region) const { return CellSpace::areaOfGrains(grains(region)); }
    /// Whether it is part of a narrow passage, and so not made of whole cells.
    bool isFine(RegionId region) const { return region.index() >= firstFine_; }
    std::span<const Portal> portals() const { return portals_; }
    std::span<const RegionId> neighbours(RegionId region) const { return neighbours_[region.index()]; }
    /// The shared border of two neighbours, from its left end to its right as seen by one who crosses it.
    Segment border(RegionId from, RegionId to) const {
        const CellRect& a = grains(from);
        const CellRect& b = grains(to);
        const CellRect shared = a.meeting(b);
        // By arithmetic, because a branch on the side would be mispredicted half of the time.
        const int westOrSouth = std::max(b.left - a.right, a.top - b.bottom) < 0 ? 1 : 0;
        const int across = westOrSouth * shared.width();
        const int down = westOrSouth * shared.height();
        return {Vec2(shared.left + across, shared.top + down) / grainsInACell,
                Vec2(shared.right - across, shared.bottom - down) / grainsInACell};
    }

    ComponentId component(RegionId region) const { return components_[region.index()]; }
    std::size_t componentCount() const { return componentCount_; }

    /// None for a blocked grain.
    RegionId at(int x, int y) const {
        assert(x >= -1 && y >= -1);
        const int column = std::min(std::max(x, 0) >> bucketLevel_, grid_.columns() - 1);
        const int row = std::min(std::max(y, 0) >> bucketLevel_, grid_.rows() - 1);
        for (const RegionId region : buckets_[grid_.bucket(column, row)]) {
            if (grains(region).contains(x, y)) {
                return region;
            }
        }
        return {};
    }
    /// The region of the grain that holds the point.
    RegionId at(Vec2 point) const {
        return Rect{{}, extent_}.contains(point) ? at(grainOf(point.x), grainOf(point.y)) : RegionId();
    }
    bool isBlocked(int x, int y) const {
        return blocked_->test(x >> cellLevel, y >> cellLevel) && (firstFine_ == size() || !at(x, y).valid());
    }
    /// Whether any of the four grains that meet at a corner is blocked.
    bool isWallAt(int x, int y) const {
        if (firstFine_ == size()) {
            return blocked_->anyAround(x >> cellLevel, y >> cellLevel);
        }
        return isBlocked(x - 1, y - 1) || isBlocked(x, y - 1) || isBlocked(x - 1, y) || isBlocked(x, y);
    }
    Location locate(Vec2 point) const { return {point, at(point)}; }
    /// Appends the regions that a straight line enters. False if it meets a blocked cell, and perhaps if it grazes one.
    bool walk(const Location& start, Vec2 goal, Corridor& corridor) const;
    std::size_t bytes() const;

    /// May visit a region more than once, and visits some that only come close to the area.
    void forEachNear(const Rect& box, const auto& visit) const {
        grid_.forEachBucket(box, [&](std::size_t bucket) { std::ranges::for_each(buckets_[bucket], visit); });
    }

private:
    void index();
    void findPortals();
    void findFinePortals();
    void labelComponents();

    const Bitmap* blocked_;
    std::vector<CellRect> rects_;
    std::size_t firstFine_ = 0;
    std::vector<Portal> portals_;
    Buckets<RegionId> neighbours_;
    std::vector<ComponentId> components_;
    std::size_t componentCount_ = 0;
    Vec2 extent_;
    BucketGrid grid_;
    /// A bucket's side is 2 to this power, in grains.
    int bucketLevel_ = 0;
    Buckets<RegionId> buckets_;
};

} // namespace botscope
