#include "core/analysis/series_statistics.h"

#include <queue>

namespace botscope {

FrameParts partsFor(std::span<const Series> series) {
    FrameParts parts = FrameParts::least();
    parts.values = std::ranges::find(series, Series::Source::Blackboard, &Series::source) != series.end();
    parts.entities = parts.values; // A body stands in for a blackboard that was not sent.
    return parts;
}

std::vector<SeriesStatistics> statisticsOf(const Recording& recording, Sweep sweep, std::span<const Series> series) {
    constexpr std::size_t hundred = 100;
    sweep.parts = partsFor(series);
    sweep.range.to = std::min(sweep.range.to, recording.lastTick());
    // Only the top hundredth of the values can be the percentile, so only that is kept.
    const std::size_t kept = static_cast<std::size_t>(std::max(sweep.range.count(), 0)) / hundred + 1;
    std::vector<std::priority_queue<double, std::vector<double>, std::greater<>>> tops(series.size());
    std::vector<SeriesStatistics> all(series.size());
    const auto sample = [&](FrameRun frames) {
        std::vector<std::vector<double>> columns;
        for (const Series& one : series) {
            const Sampler sampler(*frames.front()->scene, one);
            std::ranges::transform(frames, std::back_inserter(columns.emplace_back()),
                                   [&](const FramePtr& frame) { return sampler(*frame); });
            std::erase_if(columns.back(), [](double value) { return !std::isfinite(value); });
        }
        return columns;
    };
    sweepFrames(recording, sweep, sample, [&](const std::vector<std::vector<double>>& columns) {
        for (std::size_t i = 0; i < columns.size(); ++i) {
            for (const double value : columns[i]) {
                all[i].include(value);
                all[i].mean += (value - all[i].mean) / static_cast<double>(++all[i].count);
                if (tops[i].size() < kept || value > tops[i].top()) {
                    tops[i].push(value);
                }
                if (tops[i].size() > kept) {
                    tops[i].pop();
                }
            }
        }
        return true;
    });
    for (std::size_t i = 0; i < all.size(); ++i) {
        while (tops[i].size() > all[i].count / hundred + 1) {
            tops[i].pop();
        }
        all[i].p99 = tops[i].empty() ? 0 : tops[i].top();
    }
    return all;
}

} // namespace botscope
