#include "core/experiment/statistics.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>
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
