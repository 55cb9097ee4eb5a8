#include "core/sim/places.h"

namespace botscope {

void Places::assign(const Rect& bounds, std::span<const Spot> places) {
    entries_.clear();
    for (const Spot& place : places) {
        entries_.push_back({place.at, place.thing.id()});
    }
    spacing_ = std::sqrt(bounds.area() / static_cast<double>(places.size() + 1));
    index_.rebuild(bounds, spacing_, entries_);
}

std::optional<Spot> Places::nearest(const PlaceQuery& query) const {
    constexpr std::size_t fewEnoughToScan = 12;
    constexpr int mostWidenings = 5;
    double reach = spacing_;
    for (int i = 0; i < mostWidenings && entries_.size() > fewEnoughToScan; ++i, reach *= 2) {
        NearestPlace best(query);
        std::size_t found = 0;
        index_.forEachWithin(query.from, reach, [&](const PointIndex::Entry& entry, double squared) {
            best.offer(spotOf(entry), squared);
            ++found;
        });
        if (found > query.rank) {
            return best.result();
        }
    }
    NearestPlace best(query);
    for (const PointIndex::Entry& entry : entries_) {
        best.offer(spotOf(entry));
    }
    return best.result();
}

void Places::list(const PlaceQuery& query, Phrase ruledOut, Candidates& into) const {
    for (const PointIndex::Entry& entry : entries_) {
        if (distanceSquared(query.from, entry.position) <= square(query.radius)) {
            into.push_back(candidateAt(spotOf(entry), distance(query.from, entry.position), ruledOut));
        }
    }
}

bool Places::anyWithin(Vec2 point, double range) const {
    bool found = false;
    index_.forEachWithin(point, range, [&](const PointIndex::Entry&, double) { found = true; });
    return found;
}

} // namespace botscope
