// The question that the leaf Nearest puts to a game, and a way to answer it.
#pragma once

#include "core/behavior/value.h"

#include <optional>
#include <vector>

namespace botscope {

struct PlaceQuery {
    /// One of the words that the game offers.
    Value what;
    Vec2 from;
    /// 0 is the nearest, 1 the second nearest. Counting wraps round if there are too few.
    std::size_t rank = 0;
};

/// Picks the answer from the places offered to it. Of equally near ones, the first offered comes first.
class NearestPlace {
public:
    explicit NearestPlace(const PlaceQuery& query) : query_(query) {}

    void offer(Vec2 place) { offer(place, distanceSquared(query_.from, place)); }

    void offer(Vec2 place, double squaredDistance) {
        const Candidate candidate{squaredDistance, place};
        // The usual question, for the very nearest, needs no memory.
        if (query_.rank > 0) {
            ranked_.insert(std::ranges::upper_bound(ranked_, squaredDistance, {}, &Candidate::squaredDistance),
                           candidate);
            ranked_.resize(std::min(ranked_.size(), query_.rank + 1));
        } else if (!nearest_ || squaredDistance < nearest_->squaredDistance) {
            nearest_ = candidate;
        }
    }

    std::optional<Vec2> result() const {
        if (!ranked_.empty()) {
            return ranked_[query_.rank % ranked_.size()].place;
        }
        return nearest_ ? std::optional(nearest_->place) : std::nullopt;
    }

private:
    struct Candidate {
        double squaredDistance = 0;
        Vec2 place;
    };

    PlaceQuery query_;
    std::optional<Candidate> nearest_;
    std::vector<Candidate> ranked_;
};

} // namespace botscope
