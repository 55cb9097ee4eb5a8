// A uniform grid over a rectangle, and lists of numbers packed bucket by bucket: the two halves of a spatial index.
#pragma once

#include "core/geometry/rect.h"

#include <cassert>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace botscope {

/// What lies outside the rectangle belongs to the nearest bucket.
class BucketGrid {
public:
    BucketGrid() = default;
    BucketGrid(const Rect& bounds, double side)
        : origin_(bounds.min),
          side_(side),
          perMetre_(1 / side),
          columns_(std::max(1, static_cast<int>(std::ceil(bounds.width() / side)))),
          rows_(std::max(1, static_cast<int>(std::ceil(bounds.height() / side)))) {}

    int column(double x) const { return clamped((x - origin_.x) * perMetre_, columns_); }
    int row(double y) const { return clamped((y - origin_.y) * perMetre_, rows_); }
    std::size_t bucket(int column, int row) const { return static_cast<std::size_t>(row) * columns_ + column; }
    std::size_t bucket(Vec2 point) const { return bucket(column(point.x), row(point.y)); }
    /// The y at which a row starts.
    double top(int row) const { return origin_.y + row * side_; }
    Vec2 middleOf(int column, int row) const { return origin_ + Vec2{column + 0.5, row + 0.5} * side_; }

    int columns() const { return columns_; }
    int rows() const { return rows_; }
    double side() const { return side_; }
    std::size_t size() const { return bucket(0, rows_); }

    void forEachBucket(const Rect& area, const auto& visit) const {
        const int first = column(area.min.x);
        const int last = column(area.max.x);
        const int lastRow = row(area.max.y);
        for (int y = row(area.min.y); y <= lastRow; ++y) {
            for (int x = first; x <= last; ++x) {
                visit(bucket(x, y));
            }
        }
    }

private:
    static int clamped(double index, int count) {
        return index > 0 ? static_cast<int>(std::min(index, count - 1.0)) : 0;
    }

    Vec2 origin_;
    double side_ = 1;
    double perMetre_ = 1;
    int columns_ = 1;
    int rows_ = 1;
};

template <class T>
std::size_t bytesOf(const std::vector<T>& values) {
    return values.capacity() * sizeof(T);
}

template <class T>
class Buckets {
public:
    /// `list(add)` is called twice, to count and to fill, and calls `add(bucket, entry)` for the same entries each
    /// time. Entries keep their order within a bucket.
    void fill(std::size_t buckets, const auto& list) {
        starts_.assign(buckets + 2, 0);
        list([&](std::size_t bucket, const T&) {
            assert(bucket < buckets);
            ++starts_[bucket + 2];
        });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        entries_.resize(starts_.back());
        list([&](std::size_t bucket, const T& entry) { entries_[starts_[bucket + 1]++] = entry; });
    }

    std::span<const T> operator[](std::size_t bucket) const { return between(bucket, bucket); }
    /// The entries of a run of buckets, both ends included.
    std::span<const T> between(std::size_t first, std::size_t last) const {
        assert(first <= last && last + 1 < starts_.size());
        return {entries_.data() + starts_[first], entries_.data() + starts_[last + 1]};
    }
    std::span<const T> all() const { return entries_; }
    std::size_t bytes() const { return bytesOf(starts_) + bytesOf(entries_); }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<T> entries_;
};

} // namespace botscope
