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
/// As `estimateMean`, for values that come one by one. The interval is wider, and holds however often it is looked at:
/// the chance that it ever misses the true mean is under 5%. It takes `fewestSequentialValues`.
Estimate estimateMeanSequentially(std::span<const double> values);
constexpr std::size_t fewestSequentialValues = 20;
/// The mean of values from 0 to 1, with Wilson's score interval.
Estimate estimateShare(std::span<const double> values);
/// Fisher's exact test, one-sided: the chance of at least `hits` in the first of two groups of `size`, if both groups
/// are alike and the second has `otherHits`.
double chanceOfLead(std::size_t hits, std::size_t otherHits, std::size_t size);

} // namespace botscope
