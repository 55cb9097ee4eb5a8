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

        /// The unit normal that points out of the solid.
        Vec2 outward() const { return normalised(perpendicular(from - to)); }
    };

    struct Hit : Contact {
        std::uint32_t solid = 0;
    };

    /// All outside `bounds` is solid too. The polygons may overlap.
    Walls(const Rect& bounds, std::span<const Polygon> solids);

    const Rect& bounds() const { return bounds_; }
    /// The polygons' edges, without those of the bounds.
    std::span<const Edge> edges() const { return std::span(edges_).first(edges_.size() - 4); }
    std::span<const Edge> edgesWithBounds() const { return edges_; }
    /// Calls `visit(index)` for each of those within `margin` of a path, perhaps more than once, and for some others.
    void forEachEdgeNear(const Segment& path, double margin, const auto& visit) const {
        forEachRun(path, margin, [&](std::size_t first, std::size_t last) {
            std::ranges::for_each(byCell_.between(first, last), visit);
            return false;
        });
    }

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
    /// Covers the rounding of an edge or a ray that lies exactly between two buckets.
    static constexpr double seam = 1e-6;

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

/// Calls `visit(first bucket, last bucket)` for each row of buckets within `margin` of the path, until it returns true.
template <class Visit>
bool Walls::forEachRun(const Segment& path, double margin, const Visit& visit) const {
    const Rect box = Rect::spanning(path.from, path.to);
    const int firstRow = grid_.row(box.min.y - margin);
    const int lastRow = grid_.row(box.max.y + margin);
    if (firstRow == lastRow || box.height() < seam) {
        const int first = grid_.column(box.min.x - margin);
        const int last = grid_.column(box.max.x + margin);
        for (int row = firstRow; row <= lastRow; ++row) {
            if (visit(grid_.bucket(first, row), grid_.bucket(last, row))) {
                return true;
            }
        }
        return false;
    }
    const double slope = (path.to.x - path.from.x) / (path.to.y - path.from.y);
    for (int row = firstRow; row <= lastRow; ++row) {
        const double top = row == firstRow ? box.min.y : std::max(box.min.y, grid_.top(row) - margin);
        const double bottom = row == lastRow ? box.max.y : std::min(box.max.y, grid_.top(row + 1) + margin);
        const double atTop = path.from.x + (top - path.from.y) * slope;
        const double atBottom = path.from.x + (bottom - path.from.y) * slope;
        const int first = grid_.column(std::min(atTop, atBottom) - margin);
        const int last = grid_.column(std::max(atTop, atBottom) + margin);
        if (visit(grid_.bucket(first, row), grid_.bucket(last, row))) {
            return true;
        }
    }
    return false;
}

} // namespace botscope
