// The least and the greatest value of every series in a chunk, so that a chart of hours need not decode its frames.
#pragma once

#include "core/base/bytes.h"
#include "core/recording/series.h"

namespace botscope {

/// Of finite values. Empty if there was none.
struct Extent {
    double least = infinity;
    double most = -infinity;

    bool empty() const { return least > most; }
    void include(double value) {
        if (std::isfinite(value)) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
    }
};

Bytes summarise(std::span<const FramePtr> frames);
Extent extentIn(std::string_view summary, const Sampler& sampler);

} // namespace botscope
