// A line sweeps from left to right and keeps the edges that it cuts in their order. Two edges that cross are neighbours
// in that order just before they do, so only neighbours are ever compared (Shamos and Hoey). Along the line, solid and
// free stretches must also take turns, which fails for a hole that lies outside the polygon or inside another hole.

#include "core/geometry/polygon_fault.h"

#include <cassert>
#include <deque>
#include <set>
#include <span>

namespace botscope {
namespace {

/// The order of the sweep: from left to right, and downward where x is equal.
bool precedes(Vec2 a, Vec2 b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

/// 1 if `point` lies clockwise of the line, -1 if anticlockwise, and 0 if only rounding could tell it from the line.
int sideOf(Vec2 from, Vec2 to, Vec2 point) {
    const Vec2 along = to - from;
    const Vec2 offset = point - from;
    const double largestX = std::max({std::abs(from.x), std::abs(to.x), std::abs(point.x)});
    const double largestY = std::max({std::abs(from.y), std::abs(to.y), std::abs(point.y)});
    const double rounding =
        4 * std::numeric_limits<double>::epsilon() * (largestY * std::abs(along.x) + largestX * std::abs(along.y));
    const double turn = cross(along, offset);
    if (std::abs(turn) <= rounding) {
        return 0;
    }
    return turn > 0 ? 1 : -1;
}

/// Whether the way turns straight back at `tip`, or does not move there.
bool isSpike(Vec2 before, Vec2 tip, Vec2 after) {
    return sideOf(before, tip, after) == 0 && dot(tip - before, after - tip) <= 0;
}

Ring withoutSpikes(const Ring& ring) {
    std::deque<Vec2> kept;
    for (const Vec2 point : ring) {
        while (kept.size() >= 2 && isSpike(kept[kept.size() - 2], kept.back(), point)) {
            kept.pop_back();
        }
        if (kept.empty() || kept.back() != point) {
            kept.push_back(point);
        }
    }
    // There may also be spikes where the ring's end meets its start.
    while (kept.size() >= 3) {
        if (isSpike(kept[kept.size() - 2], kept.back(), kept.front())) {
            kept.pop_back();
        } else if (isSpike(kept.back(), kept.front(), kept[1])) {
            kept.pop_front();
        } else {
            break;
        }
    }
    return {kept.begin(), kept.end()};
}

struct Edge {
    /// In the order of the sweep.
    Vec2 start;
    Vec2 end;
    std::size_t ring = 0;
    /// Whether the solid lies on its clockwise side, which is below it.
    bool opensSolid = false;

    int sideOf(Vec2 point) const { return botscope::sideOf(start, end, point); }
};

/// Whether they cross or run along each other. To touch at a point is not enough.
bool clash(const Edge& a, const Edge& b) {
    if (a.sideOf(b.start) == 0 && a.sideOf(b.end) == 0) {
        return precedes(a.start, b.end) && precedes(b.start, a.end);
    }
    return a.sideOf(b.start) * a.sideOf(b.end) < 0 && b.sideOf(a.start) * b.sideOf(a.end) < 0;
}

/// From top to bottom, for edges that the sweep cuts at once and that have not crossed so far.
struct IsAbove {
    using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library looks for this name.

    bool operator()(const Edge* a, const Edge* b) const {
        if (precedes(b->start, a->start)) {
            return sideOfLater(*b, *a) < 0;
        }
        return sideOfLater(*a, *b) > 0;
    }
    bool operator()(const Edge* edge, Vec2 point) const { return edge->sideOf(point) > 0; }
    bool operator()(Vec2 point, const Edge* edge) const { return edge->sideOf(point) < 0; }

    static int sideOfLater(const Edge& earlier, const Edge& later) {
        const int side = earlier.sideOf(later.start);
        return side != 0 ? side : earlier.sideOf(later.end);
    }
};

class Sweep {
public:
    void addRing(const Ring& ring, bool isHole) {
        const bool solidIsClockwise = (signedArea(ring) > 0) != isHole;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 from = ring[i];
            const Vec2 to = ring[(i + 1) % ring.size()];
            const bool forward = precedes(from, to);
            edges_.push_back({forward ? from : to, forward ? to : from, ringCount_, forward == solidIsClockwise});
        }
        ++ringCount_;
    }

    PolygonFault run() {
        std::vector<Stop> stops;
        stops.reserve(2 * edges_.size());
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            stops.push_back({edges_[i].start, i, true});
            stops.push_back({edges_[i].end, i, false});
        }
        std::ranges::stable_sort(stops, precedes, &Stop::at);
        places_.resize(edges_.size());
        for (auto first = stops.begin(); first != stops.end();) {
            const auto last = std::find_if(first, stops.end(), [&](const Stop& stop) { return stop.at != first->at; });
            if (!passCorner({first, last})) {
                return PolygonFault::CrossesItself;
            }
            first = last;
        }
        assert(cut_.empty());
        return badHole_ ? PolygonFault::BadHole : PolygonFault::None;
    }

private:
    using Cut = std::multiset<const Edge*, IsAbove>;

    /// One end of an edge.
    struct Stop {
        Vec2 at;
        std::size_t edge = 0;
        bool starts = false;
    };

    /// Takes all ends of edges at one point. False if edges cross there or next, or a ring touches itself.
    bool passCorner(std::span<const Stop> stops) {
        const Vec2 corner = stops.front().at;
        rings_.clear();
        for (const Stop& stop : stops) {
            rings_.push_back(edges_[stop.edge].ring);
            if (!stop.starts) {
                cut_.erase(places_[stop.edge]);
            }
        }
        // An edge that runs through the corner counts as one that ends there and one that starts.
        const auto [firstThrough, lastThrough] = cut_.equal_range(corner);
        for (auto through = firstThrough; through != lastThrough; ++through) {
            rings_.insert(rings_.end(), 2, (*through)->ring);
        }
        if (std::distance(firstThrough, lastThrough) > 1 || someRingComesTwice()) {
            return false;
        }
        for (const Stop& stop : stops) {
            if (stop.starts) {
                places_[stop.edge] = cut_.insert(&edges_[stop.edge]);
            }
        }
        return checkNeighboursAt(corner);
    }

    /// A ring that passes a corner once has two edges there.
    bool someRingComesTwice() {
        std::ranges::sort(rings_);
        for (std::size_t i = 2; i < rings_.size(); ++i) {
            if (rings_[i] == rings_[i - 2]) {
                return true;
            }
        }
        return false;
    }

    /// Compares each edge at the corner, and the first below it, with the one above.
    bool checkNeighboursAt(Vec2 corner) {
        auto [edge, last] = cut_.equal_range(corner);
        if (last != cut_.end()) {
            ++last;
        }
        for (; edge != last; ++edge) {
            const Edge* above = edge == cut_.begin() ? nullptr : *std::prev(edge);
            if (above != nullptr && clash(*above, **edge)) {
                return false;
            }
            const bool comesFromSolid = above != nullptr && above->opensSolid;
            badHole_ = badHole_ || (*edge)->opensSolid == comesFromSolid;
        }
        return true;
    }

    std::vector<Edge> edges_;
    std::size_t ringCount_ = 0;
    Cut cut_;
    /// Of each edge, while it is in the cut.
    std::vector<Cut::iterator> places_;
    /// The ring of each edge at the present corner.
    std::vector<std::size_t> rings_;
    bool badHole_ = false;
};

} // namespace

PolygonFault faultBySweep(const Polygon& polygon) {
    Sweep sweep;
    for (std::size_t i = 0; i <= polygon.holes.size(); ++i) {
        const Ring ring = withoutSpikes(i == 0 ? polygon.outline : polygon.holes[i - 1]);
        if (ring.size() < 3) {
            return PolygonFault::NoArea;
        }
        sweep.addRing(ring, i > 0);
    }
    return sweep.run();
}

} // namespace botscope
