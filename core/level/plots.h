// Keeps the things that a generator scatters from touching each other.
#pragma once

#include "core/geometry/buckets.h"

namespace botscope {

class Plots {
public:
    /// `usualSide` is about the size of a plot.
    Plots(const Rect& bounds, double usualSide) : grid_(bounds, usualSide), claimed_(grid_.size()) {}

    bool isFree(const Rect& area) const {
        bool free = true;
        grid_.forEachBucket(area, [&](std::size_t bucket) {
            free =
                free && std::ranges::none_of(claimed_[bucket], [&](const Rect& other) { return other.touches(area); });
        });
        return free;
    }

    void claim(const Rect& area) {
        grid_.forEachBucket(area, [&](std::size_t bucket) { claimed_[bucket].push_back(area); });
    }

private:
    BucketGrid grid_;
    std::vector<std::vector<Rect>> claimed_;
};

} // namespace botscope
