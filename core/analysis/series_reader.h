// Reads series from a recording at the resolution that a chart needs.
#pragma once

#include "core/recording/recording.h"
#include "core/recording/summary.h"

#include <map>

namespace botscope {

/// The extent of a series over a run of ticks, so that zooming out never hides a spike.
struct Bucket : Extent {
    Tick first;
};

/// Keeps what it has decoded, so it belongs to one thread at a time.
class SeriesReader {
public:
    explicit SeriesReader(std::shared_ptr<const Recording> recording) : recording_(std::move(recording)) {}

    const std::shared_ptr<const Recording>& recording() const { return recording_; }

    /// For each series, about `resolution` buckets over the range, or one a tick if that is fewer.
    std::vector<std::vector<Bucket>> read(std::span<const Series> series, Tick from, Tick to, int resolution);

private:
    struct Extract {
        std::optional<Extent> extent;
        /// One a tick, once the block has been decoded.
        std::vector<float> values;
    };

    std::vector<const Extract*> extractsOf(const Recording::Block& block, std::span<const Series> series, bool exact);

    std::shared_ptr<const Recording> recording_;
    /// By series and the first tick of the block.
    std::map<Series, std::map<Tick, Extract>> extracts_;
    std::size_t heldValues_ = 0;
};

} // namespace botscope
