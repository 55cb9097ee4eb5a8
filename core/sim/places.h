// A set of fixed places that answers the leaf Nearest without looking at all of them.
#pragma once

#include "core/geometry/point_index.h"
#include "core/sim/place_query.h"

namespace botscope {

class Places {
public:
    /// Each is an object of the map.
    void assign(const Rect& bounds, std::span<const Spot> places);

    std::size_t size() const { return entries_.size(); }
    std::optional<Spot> nearest(const PlaceQuery& query) const;
    void list(const PlaceQuery& query, Phrase ruledOut, Candidates& into) const;
    bool anyWithin(Vec2 point, double range) const;

private:
    static Spot spotOf(const PointIndex::Entry& entry) { return {entry.position, Thing::object(entry.number)}; }

    std::vector<PointIndex::Entry> entries_;
    PointIndex index_;
    /// About the distance between neighbours.
    double spacing_ = 1;
};

} // namespace botscope
