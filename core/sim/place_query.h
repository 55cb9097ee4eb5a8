// The question that the leaves Nearest and Choose put to a game, and ways to answer it.
#pragma once

#include "core/behavior/choices.h"

#include <optional>
#include <vector>

namespace botscope {

struct PlaceQuery {
    /// One of the words that the game offers.
    Value what;
    Vec2 from;
    /// 0 is the nearest, 1 the second nearest. Counting wraps round if there are too few.
    std::size_t rank = 0;
    /// A list of candidates need not have any that are farther away.
    double radius = infinity;
};

/// A place, and what is there.
struct Spot {
    Vec2 at;
    Thing thing;

    /// A thing stays the same when it moves.
    bool isSameAs(const Spot& other) const { return thing == other.thing && (!thing.empty() || at == other.at); }
};

using Candidates = std::vector<ChoiceOption>;

/// Its score is its nearness. `ruledOut` says why it does not count, if it does not.
inline ChoiceOption candidateAt(const Spot& spot, double metres, Phrase ruledOut = 0) {
    return {.hasPlace = true,
            .at = spot.at,
            .score = -metres,
            .thing = spot.thing,
            .ruling = ruledOut != 0 ? Ruling::Game : Ruling::None,
            .test = ruledOut};
}

/// Picks the answer from the places offered to it. Of equally near ones, the first offered comes first.
class NearestPlace {
public:
    explicit NearestPlace(const PlaceQuery& query) : query_(query) {}

    void offer(const Spot& spot) { offer(spot, distanceSquared(query_.from, spot.at)); }

    void offer(const Spot& spot, double squaredDistance) {
        const Candidate candidate{squaredDistance, spot};
        // The usual question, for the very nearest, needs no memory.
        if (query_.rank > 0) {
            ranked_.insert(std::ranges::upper_bound(ranked_, squaredDistance, {}, &Candidate::squaredDistance),
                           candidate);
            ranked_.resize(std::min(ranked_.size(), query_.rank + 1));
        } else if (!nearest_ || squaredDistance < nearest_->squaredDistance) {
            nearest_ = candidate;
        }
    }

    std::optional<Spot> result() const {
        if (!ranked_.empty()) {
            return ranked_[query_.rank % ranked_.size()].spot;
        }
        return nearest_ ? std::optional(nearest_->spot) : std::nullopt;
    }

private:
    struct Candidate {
        double squaredDistance = 0;
        Spot spot;
    };

    PlaceQuery query_;
    std::optional<Candidate> nearest_;
    std::vector<Candidate> ranked_;
};

} // namespace botscope
