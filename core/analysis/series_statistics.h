// The minimum, mean, 99th percentile and maximum of series over a range of ticks.
#pragma once

#include "core/analysis/sweep.h"
#include "core/recording/summary.h"

namespace botscope {

struct SeriesStatistics : Extent {
    /// Of the ticks in which it was a finite number. With none, the rest means nothing.
    std::size_t count = 0;
    double mean = 0;
    /// The least value that 99% of those ticks do not exceed.
    double p99 = 0;
};

/// What has to be decoded to sample them.
FrameParts partsFor(std::span<const Series> series);

std::vector<SeriesStatistics> statisticsOf(const Recording& recording, Sweep sweep, std::span<const Series> series);

} // namespace botscope
