// Finds the points near a place. Cheap enough to rebuild in every tick.
//
// Buckets are as small as the queries, because bots crowd together. On a large map there would be too many to clear, so
// the grid wraps round: far-apart places share a bucket, and the test of distance tells them apart.
#pragma once

#include "core/geometry/buckets.h"

#include <bit>
#include <cassert>

namespace botscope {

class PointIndex {
public:
    struct Entry {
        Vec2 position;
        std::uint32_t number = 0;
    };

    /// `reach` is the usual radius of a query.
    void rebuild(const Rect& bounds, double reach, std::span<const Entry> entries) {
        constexpr double mostAlongASide = 1 << 20;
        grid_ = BucketGrid(bounds, std::max(reach, std::max(bounds.width(), bounds.height()) / mostAlongASide));
        const auto enough = static_cast<int>(std::sqrt(static_cast<double>(2 * entries.size())));
        period_ = static_cast<int>(
            std::bit_ceil(static_cast<unsigned>(std::min(enough, std::max(grid_.columns(), grid_.rows())))));
        assert(std::has_single_bit(static_cast<unsigned>(period_)));
        buckets_.fill(static_cast<std::size_t>(period_) * period_, [&](const auto& add) {
            for (const Entry& entry : entries) {
                add(bucket(grid_.column(entry.position.x), grid_.row(entry.position.y)), entry);
            }
        });
    }

    /// Calls `visit(entry, squared distance)`, in an order that depends on the entries alone.
    void forEachWithin(Vec2 centre, double radius, const auto& visit) const {
        forEachRunNear(centre, radius, [&](std::span<const Entry> run) {
            for (const Entry& entry : run) {
                const double squared = distanceSquared(centre, entry.position);
                if (squared <= square(radius)) {
                    visit(entry, squared);
                }
            }
        });
    }

    /// In the order of their buckets.
    std::span<const Entry> entries() const { return buckets_.all(); }
    /// Calls `scan` with stretches of those, which together hold all within the radius, and others too.
    void forEachRunNear(Vec2 centre, double radius, const auto& scan) const {
        const int left = grid_.column(centre.x - radius);
        const int top = grid_.row(centre.y - radius);
        const int right = std::min(grid_.column(centre.x + radius), left + period_ - 1);
        const int bottom = std::min(grid_.row(centre.y + radius), top + period_ - 1);
        for (int row = top; row <= bottom; ++row) {
            const std::size_t first = bucket(left, row);
            const std::size_t last = bucket(right, row);
            scan(buckets_.between(first, first <= last ? last : bucket(period_ - 1, row)));
            if (first > last) {
                scan(buckets_.between(bucket(0, row), last));
            }
        }
    }

private:
    std::size_t bucket(int column, int row) const {
        return static_cast<std::size_t>(row & (period_ - 1)) * period_ + (column & (period_ - 1));
    }

    BucketGrid grid_;
    /// A power of two.
    int period_ = 1;
    Buckets<Entry> buckets_;
};

} // namespace botscope
