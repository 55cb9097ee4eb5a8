#include "core/analysis/series_reader.h"

#include "core/analysis/series_statistics.h"

namespace botscope {

std::vector<const SeriesReader::Extract*> SeriesReader::extractsOf(const Recording::Block& block,
                                                                   std::span<const Series> series, bool exact) {
    std::optional<Bytes> summary;
    std::optional<std::vector<FramePtr>> frames;
    std::vector<const Extract*> found;
    for (const Series& one : series) {
        Extract& extract = extracts_[one][block.frames.first];
        found.push_back(&extract);
        if (!extract.values.empty() || (extract.extent && !exact)) {
            continue;
        }
        const Sampler sample(*block.scene, one);
        if (!exact && !summary) {
            summary = recording_->summaryOf(block);
        }
        if (!exact && summary) {
            extract.extent = extentIn(*summary, sample);
            continue;
        }
        if (!frames) {
            frames = recording_->decode(block, partsFor(series));
        }
        for (const FramePtr& frame : *frames) {
            extract.values.push_back(static_cast<float>(sample(*frame)));
        }
        heldValues_ += extract.values.size();
    }
    return found;
}

std::vector<std::vector<Bucket>> SeriesReader::read(std::span<const Series> series, Tick from, Tick to,
                                                    int resolution) {
    constexpr std::size_t mostHeldValues = 8'000'000;
    // A block this few buckets wide is drawn from its summary.
    constexpr int coarseBuckets = 4;
    if (heldValues_ > mostHeldValues) {
        extracts_.clear();
        heldValues_ = 0;
    }
    const int width = std::max(1, (to - from) / std::max(1, resolution));
    std::vector<std::vector<Bucket>> result(series.size());
    const auto add = [&](std::size_t index, Tick tick, double value) {
        std::vector<Bucket>& buckets = result[index];
        // Aligned to tick 0, so that buckets do not shimmer while the range moves.
        const Tick first(tick.value / width * width);
        if (buckets.empty() || buckets.back().first != first) {
            buckets.push_back({{}, first});
        }
        buckets.back().include(value);
    };

    const Recording::Stretch stretch = recording_->stretch(from, to);
    for (const Recording::Block& block : stretch.blocks) {
        const auto extracts = extractsOf(block, series, block.frames.count > coarseBuckets * width);
        for (std::size_t i = 0; i < series.size(); ++i) {
            Tick tick = block.frames.first;
            if (extracts[i]->values.empty() && extracts[i]->extent) {
                // Within the range, or a spike in a block that starts before it would be drawn outside the chart.
                tick = std::max(tick, from + (width - 1));
                add(i, tick, extracts[i]->extent->least);
                add(i, tick, extracts[i]->extent->most);
            }
            for (const float value : extracts[i]->values) {
                if (from <= tick && tick <= to) {
                    add(i, tick, value);
                }
                tick = tick + 1;
            }
        }
    }
    for (std::size_t i = 0; i < series.size(); ++i) {
        for (const FramePtr& frame : stretch.loose) {
            add(i, frame->tick, Sampler(*frame->scene, series[i])(*frame));
        }
    }
    // An empty bucket keeps a line from being drawn across a gap.
    for (const TickRange gap : recording_->gapsIn({from, to})) {
        for (std::vector<Bucket>& buckets : result) {
            buckets.insert(std::ranges::lower_bound(buckets, gap.from, {}, &Bucket::first), {{}, gap.from});
        }
    }
    return result;
}

} // namespace botscope
