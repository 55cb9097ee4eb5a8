// All that is solid in a world, indexed for line of sight, ray casts and swept discs.
#pragma once

#include "core/geometry/buckets.h"
#include "core/geometry/polygon.h"
#include "core/geometry/segment.h"

namespace botscope {

class Walls {
public:
    /// Runs clockwise around what is solid, so that the edges of overlapping shapes add up to a winding number.
    struct Edge : Segment {
        /// The index of the polygon that it belongs to; the bounds come after the last one.
        std::uint32_t solid = 0;
    };

    struct Hit : Contact {
        std::uint32_t solid = 0;
    };

    /// All outside `bounds` is solid too. The polygons may overlap.
    Walls(const Rect& bounds, std::span<const Polygon> solids);

    const Rect& bounds() const { return bounds_; }
    /// The polygons' edges, without those of the bounds.
    std::span<const Edge> edges() const { return std::span(edges_).first(edges_.size() - 4); }

    bool solidAt(Vec2 point) const;
    /// Whether a disc there is outside all that is solid.
    bool fits(Vec2 centre, double radius) const;
    bool lineOfSight(Vec2 from, Vec2 to) const { return screenBetween(from, to) == nullptr; }
    /// Some edge that blocks the line of sight; null if none does.
    const Edge* screenBetween(Vec2 from, Vec2 to) const;
    std::optional<Hit> castRay(Vec2 from, Vec2 to) const;
    std::optional<Contact> sweep(Vec2 from, Vec2 to, double radius) const;
    /// The nearest point of a wall, if one is within `reach`.
    std::optional<Vec2> nearestWall(Vec2 point, double reach) const;

private:
    void addRing(const Ring& ring, bool isHole, std::uint32_t solid);
    template <class Visit>
    bool forEachRun(const Segment& path, double margin, const Visit& visit) const;
    template <class Visit>
    bool anyEdgeNear(const Segment& path, double margin, const Visit& visit) const;

    Rect bounds_;
    std::vector<Edge> edges_;
    BucketGrid grid_;
    Buckets<std::uint32_t> byCell_;
    Buckets<std::uint32_t> byRow_;
};

} // namespace botscope
