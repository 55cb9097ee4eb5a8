// Finds the points near a place. Cheap enough to rebuild in every tick.
#pragma once

#include "core/geometry/buckets.h"

namespace botscope {

class PointIndex {
public:
    struct Entry {
        Vec2 position;
        std::uint32_t number = 0;
    };

    /// `reach` is the usual radius of a query.
    void rebuild(const Rect& bounds, double reach, std::span<const Entry> entries) {
        // More buckets than points would cost more to clear than they save.
        const double sparse = std::sqrt(bounds.area() / static_cast<double>(entries.size() + 1));
        grid_ = BucketGrid(bounds, std::max(reach, sparse));
        buckets_.fill(grid_.size(), [&](const auto& add) {
            for (const Entry& entry : entries) {
                add(grid_.bucket(entry.position), entry);
            }
        });
    }

    /// Calls `visit(entry, squared distance)`, in an order that depends on the entries alone.
    void forEachWithin(Vec2 centre, double radius, const auto& visit) const {
        const int first = grid_.column(centre.x - radius);
        const int last = grid_.column(centre.x + radius);
        const int lastRow = grid_.row(centre.y + radius);
        for (int row = grid_.row(centre.y - radius); row <= lastRow; ++row) {
            for (const Entry& entry : buckets_.between(grid_.bucket(first, row), grid_.bucket(last, row))) {
                const double squared = distanceSquared(centre, entry.position);
                if (squared <= square(radius)) {
                    visit(entry, squared);
                }
            }
        }
    }

private:
    BucketGrid grid_;
    Buckets<Entry> buckets_;
};

} // namespace botscope
