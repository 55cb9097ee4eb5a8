// Free space as few, large rectangles grown from the quadtree's leaves, with the portals between them.
//
// All coordinates here are in cells.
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

class Regions {
public:
    Regions(const Bitmap& blocked, const Quadtree& quadtree);

    std::size_t size() const { return rects_.size(); }
    const CellRect& cells(RegionId region) const {
        assert(region.index() < size());
        return rects_[region.index()];
    }
    Rect area(RegionId region) const { return CellSpace::areaOf(cells(region)); }
    std::span<const Portal> portals() const { return portals_; }
    std::span<const RegionId> neighbours(RegionId region) const { return neighbours_[region.index()]; }
    /// The shared border of two neighbours, from its left end to its right as seen by one who crosses it.
    Segment border(RegionId from, RegionId to) const {
        const CellRect& a = cells(from);
        const CellRect& b = cells(to);
        const Rect shared = CellSpace::areaOf(a.meeting(b));
        const bool eastOrNorth = a.right == b.left || a.top == b.bottom;
        return eastOrNorth ? Segment{shared.min, shared.max} : Segment{shared.max, shared.min};
    }

    ComponentId component(RegionId region) const { return components_[region.index()]; }
    std::size_t componentCount() const { return componentCount_; }

    /// None for a blocked cell.
    RegionId at(int x, int y) const;
    /// The region of the cell that holds the point.
    RegionId at(Vec2 point) const;
    Location locate(Vec2 point) const { return {point, at(point)}; }
    /// Appends the regions that a straight line enters. False if it meets a blocked cell, and perhaps if it grazes one.
    bool walk(const Location& from, Vec2 to, Corridor& corridor) const;
    std::size_t bytes() const;

    /// May visit a region more than once, and visits some that only come close to the area.
    void forEachNear(const Rect& box, const auto& visit) const {
        grid_.forEachBucket(box, [&](std::size_t bucket) { std::ranges::for_each(buckets_[bucket], visit); });
    }

private:
    void index(const Bitmap& blocked);
    void findPortals(const Bitmap& blocked);
    void labelComponents();

    std::vector<CellRect> rects_;
    std::vector<Portal> portals_;
    Buckets<RegionId> neighbours_;
    std::vector<ComponentId> components_;
    std::size_t componentCount_ = 0;
    Vec2 extent_;
    BucketGrid grid_;
    Buckets<RegionId> buckets_;
};

} // namespace botscope
