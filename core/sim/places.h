// A set of fixed places that answers the leaf Nearest without looking at all of them.
#pragma once

#include "core/geometry/point_index.h"
#include "core/sim/place_query.h"

namespace botscope {

class Places {
public:
    void assign(const Rect& bounds, std::span<const Vec2> places);

    std::size_t size() const { return entries_.size(); }
    std::optional<Vec2> nearest(const PlaceQuery& query) const;
    bool anyWithin(Vec2 point, double range) const;

private:
    std::vector<PointIndex::Entry> entries_;
    PointIndex index_;
    /// About the distance between neighbours.
    double spacing_ = 1;
};

} // namespace botscope
