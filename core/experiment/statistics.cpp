#include "core/experiment/statistics.h"

#include <boost/math/distributions/hypergeometric.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace botscope {

namespace {

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

Estimate meanOnly(std::span<const double> values) {
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    return {values.size(), values.empty() ? unknown : sum / static_cast<double>(values.size()), unknown, unknown,
            unknown};
}

/// Values that differ only by rounding count as equal.
bool areAllEqual(std::span<const double> values) {
    constexpr double rounding = 1e-12;
    const auto [least, most] = std::ranges::minmax(values);
    return most - least <= rounding * std::max(std::abs(least), std::abs(most));
}

/// Equal values show nothing of their spread, so Student's t does not apply. The sign test does: by chance, n values
/// all lie on one side of their median with the probability 2 / 2^n.
Estimate bySignTest(Estimate estimate) {
    constexpr double level = 0.05;
    constexpr std::size_t plenty = 1000;
    const double chance = std::ldexp(2.0, -static_cast<int>(std::min(estimate.count, plenty)));
    estimate.p = estimate.mean == 0 ? 1 : chance;
    if (chance <= level) {
        estimate.low = estimate.mean;
        estimate.high = estimate.mean;
    }
    return estimate;
}

} // namespace

Estimate estimateMean(std::span<const double> values) {
    Estimate estimate = meanOnly(values);
    if (values.size() < 2) {
        return estimate;
    }
    if (areAllEqual(values)) {
        return bySignTest(estimate);
    }
    const auto count = static_cast<double>(values.size());
    double squares = 0;
    for (const double value : values) {
        squares += (value - estimate.mean) * (value - estimate.mean);
    }
    const double standardError = std::sqrt(squares / (count - 1) / count);
    const boost::math::students_t spread(count - 1);
    const double reach = quantile(spread, 0.975) * standardError;
    estimate.low = estimate.mean - reach;
    estimate.high = estimate.mean + reach;
    if (standardError > 0 && std::isfinite(standardError)) {
        estimate.p = 2 * cdf(spread, -std::abs(estimate.mean) / standardError);
    }
    return estimate;
}

// The sequential t-test of T. L. Lai (1976), in the form of H. Wang and A. Ramdas (2023): the evidence is the
// likelihood ratio, averaged over a normal prior on the size of the effect. If there is no effect and the values are
// normal, the chance that it ever reaches 50 is 1 in 50. Lopsided values err more often, and the margin from there to 1
// in 20 is for them.
Estimate estimateMeanSequentially(std::span<const double> values) {
    constexpr double level = 0.02;
    constexpr double statedLevel = 0.05;
    // The prior expects an effect of about a quarter of a standard deviation.
    constexpr double precision = 16;
    Estimate estimate = meanOnly(values);
    if (values.size() < fewestSequentialValues) {
        return estimate;
    }
    const auto count = static_cast<double>(values.size());
    double variance = 0;
    for (const double value : values) {
        variance += (value - estimate.mean) * (value - estimate.mean) / count;
    }
    const double weight = count + precision;
    const double bound = std::pow(level * level * precision / weight, 1 / count);
    assert(bound * weight > precision);
    const double reach = std::sqrt(variance * weight * (1 - bound) / (bound * weight - precision));
    estimate.low = estimate.mean - reach;
    estimate.high = estimate.mean + reach;
    const double meanSquared = estimate.mean * estimate.mean;
    const double explained = meanSquared > 0 ? meanSquared / (meanSquared + variance) : 0;
    const double evidence = std::sqrt(precision / weight) * std::pow(1 - explained * count / weight, -count / 2);
    estimate.p = std::min(1.0, statedLevel / level / evidence);
    return estimate;
}

double chanceOfLead(std::size_t hits, std::size_t otherHits, std::size_t size) {
    assert(hits <= size && otherHits <= size);
    const auto whole = [](std::size_t count) { return static_cast<unsigned>(count); };
    const boost::math::hypergeometric spread(whole(hits + otherHits), whole(size), whole(2 * size));
    return cdf(spread, whole(otherHits));
}

Estimate estimateShare(std::span<const double> values) {
    constexpr double z = 1.959963984540054;
    Estimate estimate = meanOnly(values);
    const auto count = static_cast<double>(values.size());
    const double share = estimate.mean;
    const double centre = share + z * z / (2 * count);
    const double reach = z * std::sqrt((share * (1 - share) + z * z / (4 * count)) / count);
    // At either end the formula is exactly 0 or 1, but for rounding.
    estimate.low = share == 0 ? 0 : (centre - reach) / (1 + z * z / count);
    estimate.high = share == 1 ? 1 : (centre + reach) / (1 + z * z / count);
    return estimate;
}

} // namespace botscope
