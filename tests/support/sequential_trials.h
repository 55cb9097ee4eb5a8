// Simulates comparisons that are looked at after every seed, with a known true difference.
#pragma once

#include "core/base/random.h"
#include "core/experiment/statistics.h"

#include <cmath>
#include <numbers>
#include <vector>

namespace botscope::test {

/// Each draws a value with a mean of 0 and a standard deviation of 1.
using Noise = double (*)(Random&);

inline double normalNoise(Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.unit()));
    return radius * std::cos(2 * std::numbers::pi * random.unit());
}

/// The difference of two lifetimes: symmetric, with long tails.
inline double longTailedNoise(Random& random) {
    const double first = std::log(1 - random.unit());
    return (first - std::log(1 - random.unit())) / std::numbers::sqrt2;
}

/// A change that mostly costs a little, and sometimes gains much.
inline double skewedNoise(Random& random) {
    return -std::log(1 - random.unit()) - 1;
}

/// A change that matters in one run of five.
inline double rareNoise(Random& random) {
    return random.chance(0.2) ? normalNoise(random) * std::sqrt(5) : 0;
}

/// A change that costs the same in four runs of five, and wins it all back in the fifth. No test is safe from it.
inline double jackpotNoise(Random& random) {
    const double gain = random.chance(0.2) ? -std::log(1 - random.unit()) : 0;
    return (gain - 0.2) / 0.6;
}

struct SequentialTrials {
    /// The shares of the comparisons that ended with the first, and the second, called better.
    double forFirst = 0;
    double forSecond = 0;
    double meanSeeds = 0;

    double decided() const { return forFirst + forSecond; }

    static SequentialTrials of(Noise noise, double difference, std::size_t mostSeeds, std::size_t comparisons,
                               Estimate (*estimate)(std::span<const double>) = estimateMeanSequentially) {
        const double share = 1 / static_cast<double>(comparisons);
        SequentialTrials trials;
        for (std::size_t comparison = 0; comparison < comparisons; ++comparison) {
            Random random({1}, "sequential test", comparison);
            std::vector<double> values;
            Estimate soFar;
            while (values.size() < mostSeeds && !soFar.significant()) {
                values.push_back(difference + noise(random));
                soFar = estimate(values);
            }
            trials.forFirst += soFar.low > 0 ? share : 0;
            trials.forSecond += soFar.high < 0 ? share : 0;
            trials.meanSeeds += share * static_cast<double>(values.size());
        }
        return trials;
    }
};

} // namespace botscope::test
