// Means and shares with their 95% confidence intervals.
#pragma once

#include <cstddef>
#include <span>

namespace botscope {

struct Estimate {
    std::size_t count = 0;
    double mean = 0;
    /// Both are NaN with too few values to tell.
    double low = 0;
    double high = 0;
    /// The chance of a mean this far from zero if the true one is zero, two-sided; NaN likewise.
    double p = 1;

    bool significant() const { return low > 0 || high < 0; }
};

/// The mean and its interval, by Student's t. If all values are equal it is by the sign test, which takes six to give
/// an interval.
Estimate estimateMean(std::span<const double> values);
/// The mean of values from 0 to 1, with Wilson's score interval.
Estimate estimateShare(std::span<const double> values);

} // namespace botscope
