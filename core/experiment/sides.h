// Whether a map favours red or blue, and who holds its points.
#pragma once

#include "core/experiment/batch.h"
#include "core/experiment/statistics.h"

namespace botscope {

struct Sides {
    struct Point {
        Message name;
        /// None for the row of all points.
        ObjectId object;
        /// Of the time, for red, blue and nobody.
        std::array<double, 3> shares{};
        /// The same in seconds of a mean run, and for one point.
        std::array<double, 3> seconds{};
    };

    // Red's and blue's. A seed is one observation, and a draw is no win.
    std::array<Estimate, 2> winRates;
    std::array<Estimate, 2> scores;
    std::array<std::size_t, 2> wins{};
    std::size_t draws = 0;
    /// Red's share of the runs that were no draw. The verdict rests on this.
    Estimate redShareOfWins;
    /// As ExperimentPlan::treatsSidesAlike.
    bool treatedAlike = false;
    /// The map's own, and then all together. Empty if no run has counted them.
    std::vector<Point> points;
    /// Says so if the points and the heat maps by side cover only some of the runs.
    Message caveat;

    /// The batch must have an opponent.
    static Sides of(const Batch& batch);

    /// Red's win rate, and what follows for the map.
    Message verdict() const;
};

} // namespace botscope
