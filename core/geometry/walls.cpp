#include "core/geometry/walls.h"

namespace botscope {
namespace {

double bucketSide(const Rect& bounds, std::size_t edges) {
    // Where edges are many they are also short, and finer buckets would cost more to build than they save.
    constexpr double bucketsPerEdge = 8;
    constexpr double fewEdges = 2048;
    constexpr double mostBuckets = 1e6;
    constexpr double mostAlongASide = 4096;
    const auto count = static_cast<double>(edges);
    const double buckets = std::min({count * bucketsPerEdge, count + fewEdges * bucketsPerEdge, mostBuckets});
    return std::max(std::sqrt(bounds.area() / buckets), std::max(bounds.width(), bounds.height()) / mostAlongASide);
}

} // namespace

/// An edge may be visited more than once.
template <class Visit>
bool Walls::anyEdgeNear(const Segment& path, double margin, const Visit& visit) const {
    return forEachRun(path, margin, [&](std::size_t first, std::size_t last) {
        for (const std::uint32_t edge : byCell_.between(first, last)) {
            if (visit(edges_[edge])) {
                return true;
            }
        }
        return false;
    });
}

Walls::Walls(const Rect& bounds, std::span<const Polygon> solids) : bounds_(bounds) {
    std::size_t count = 4;
    for (const Polygon& polygon : solids) {
        count += polygon.outline.size();
        for (const Ring& hole : polygon.holes) {
            count += hole.size();
        }
    }
    edges_.reserve(count);
    std::uint32_t solid = 0;
    for (const Polygon& polygon : solids) {
        addRing(polygon.outline, false, solid);
        for (const Ring& hole : polygon.holes) {
            addRing(hole, true, solid);
        }
        ++solid;
    }
    const auto corners = bounds.corners();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        edges_.push_back({{corners[(i + 1) % corners.size()], corners[i]}, solid});
    }

    grid_ = BucketGrid(bounds, bucketSide(bounds, edges_.size()));
    byCell_.fill(grid_.size(), [&](const auto& add) {
        for (std::uint32_t edge = 0; edge < edges_.size(); ++edge) {
            forEachRun(edges_[edge], seam, [&](std::size_t first, std::size_t last) {
                for (std::size_t bucket = first; bucket <= last; ++bucket) {
                    add(bucket, edge);
                }
                return false;
            });
        }
    });
    byRow_.fill(grid_.rows(), [&](const auto& add) {
        for (std::uint32_t edge = 0; edge < edges().size(); ++edge) {
            const auto [top, bottom] = std::minmax(edges_[edge].from.y, edges_[edge].to.y);
            for (int row = grid_.row(top); top < bottom && row <= grid_.row(bottom); ++row) {
                add(row, edge);
            }
        }
    });
}

void Walls::addRing(const Ring& ring, bool isHole, std::uint32_t solid) {
    const bool reverse = (signedArea(ring) < 0) != isHole;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 a = ring[i];
        const Vec2 b = ring[(i + 1) % ring.size()];
        if (a != b) {
            edges_.push_back({reverse ? Segment{b, a} : Segment{a, b}, solid});
        }
    }
}

bool Walls::solidAt(Vec2 point) const {
    if (!bounds_.contains(point)) {
        return true;
    }
    int winding = 0;
    for (const std::uint32_t index : byRow_[grid_.row(point.y)]) {
        const Edge& edge = edges_[index];
        const bool downward = edge.to.y > point.y;
        if ((edge.from.y > point.y) != downward && (cross(edge.to - edge.from, point - edge.from) > 0) == downward) {
            winding += downward ? 1 : -1;
        }
    }
    return winding != 0;
}

bool Walls::fits(Vec2 centre, double radius) const {
    return !nearestWall(centre, radius) && !solidAt(centre);
}

const Walls::Edge* Walls::screenBetween(Vec2 from, Vec2 to) const {
    const Segment ray{from, to};
    const Edge* screen = nullptr;
    anyEdgeNear(ray, 0, [&](const Edge& edge) {
        screen = crossing(ray, edge) ? &edge : nullptr;
        return screen != nullptr;
    });
    return screen;
}

std::optional<Walls::Hit> Walls::castRay(Vec2 from, Vec2 to) const {
    const Segment ray{from, to};
    const Edge* nearest = nullptr;
    double least = infinity;
    anyEdgeNear(ray, 0, [&](const Edge& edge) {
        if (const auto share = crossing(ray, edge); share && *share < least) {
            least = *share;
            nearest = &edge;
        }
        return false;
    });
    if (nearest == nullptr) {
        return std::nullopt;
    }
    const Vec2 normal = normalised(perpendicular(nearest->to - nearest->from));
    return Hit{{least, dot(normal, to - from) > 0 ? -normal : normal}, nearest->solid};
}

std::optional<Contact> Walls::sweep(Vec2 from, Vec2 to, double radius) const {
    const Segment path{from, to};
    const Rect reach = Rect::spanning(from, to).grown(radius);
    std::optional<Contact> first;
    anyEdgeNear(path, radius, [&](const Edge& edge) {
        if (!reach.touches(Rect::spanning(edge.from, edge.to))) {
            return false;
        }
        if (const auto contact = sweepDisc(path, radius, edge); contact && (!first || contact->share < first->share)) {
            first = contact;
        }
        return false;
    });
    return first;
}

std::optional<Vec2> Walls::nearestWall(Vec2 point, double reach) const {
    std::optional<Vec2> nearest;
    double least = square(reach);
    anyEdgeNear({point, point}, reach, [&](const Edge& edge) {
        const Vec2 candidate = edge.nearestTo(point);
        if (distanceSquared(point, candidate) < least) {
            least = distanceSquared(point, candidate);
            nearest = candidate;
        }
        return false;
    });
    return nearest;
}

} // namespace botscope
