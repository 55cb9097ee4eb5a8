// A grid of bits with fast operations on runs within a row.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

namespace botscope {

/// Whole cells, or whole grains, from (left, top) up to, but without, (right, bottom).
struct CellRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    std::int64_t area() const { return std::int64_t{width()} * height(); }
    /// One test of four signs, since four branches would be mispredicted too often.
    bool contains(int x, int y) const { return ((x - left) | (right - 1 - x) | (y - top) | (bottom - 1 - y)) >= 0; }
    /// What two have in common: a line if they only share a border.
    CellRect meeting(const CellRect& other) const {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }
    CellRect times(int factor) const { return {left * factor, top * factor, right * factor, bottom * factor}; }
    CellRect over(int divisor) const { return {left / divisor, top / divisor, right / divisor, bottom / divisor}; }
    bool operator==(const CellRect&) const = default;
};

class Bitmap {
public:
    Bitmap() = default;
    /// Makes a grid whose bits are all clear.
    Bitmap(int width, int height)
        : width_(width), height_(height), stride_(width / wordBits + 1), words_(stride_ * height) {
        for (int y = 0; y < height; ++y) {
            words_[(y + 1) * stride_ - 1] = allSet << (width % wordBits); // A set border stops every scan.
        }
    }

    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t bytes() const { return words_.size() * sizeof(std::uint64_t); }

    /// All outside the grid counts as set.
    bool test(int x, int y) const {
        return x < 0 || y < 0 || x >= width_ || y >= height_ || (row(y)[x / wordBits] >> (x % wordBits) & 1U) != 0;
    }

    /// The 8 by 8 cells from a corner whose x is a multiple of 8, a byte for each row.
    std::uint64_t block(int x, int y) const {
        constexpr int side = 8;
        constexpr std::uint64_t byte = 0xFF;
        assert(x % side == 0);
        std::uint64_t bits = 0;
        for (int i = 0; i < side; ++i) {
            bits |= (y + i < height_ ? row(y + i)[x / wordBits] >> (x % wordBits) & byte : byte) << (side * i);
        }
        return bits;
    }

    /// Whether any of the four cells that meet at a corner is set.
    bool anyAround(int x, int y) const {
        if (x <= 0 || y <= 0 || x >= width_ || y >= height_) {
            return true;
        }
        const auto either = [&](unsigned column) {
            return (row(y - 1)[column / wordBits] | row(y)[column / wordBits]) >> (column % wordBits);
        };
        return ((either(x - 1) | either(x)) & 1U) != 0;
    }

    /// Calls `visit(x, y)` for each corner at which two clear cells touch, and the other two are set.
    void forEachDiagonalTouch(const auto& visit) const {
        for (int y = 1; y < height_; ++y) {
            std::uint64_t aboveBefore = allSet;
            std::uint64_t belowBefore = allSet;
            for (std::size_t word = 0; word < stride_; ++word) {
                const std::uint64_t above = row(y - 1)[word];
                const std::uint64_t below = row(y)[word];
                const std::uint64_t aboveLeft = above << 1U | std::exchange(aboveBefore, above) >> (wordBits - 1);
                const std::uint64_t belowLeft = below << 1U | std::exchange(belowBefore, below) >> (wordBits - 1);
                for (auto found = (above ^ aboveLeft) & (below ^ belowLeft) & (above ^ below); found != 0;
                     found &= found - 1) {
                    visit(static_cast<int>(word) * wordBits + std::countr_zero(found), y);
                }
            }
        }
    }

    /// Sets [left, right) of a row, cut to the grid.
    void setRun(int y, int left, int right) {
        assert(y >= 0 && y < height_);
        left = std::max(left, 0);
        right = std::min(right, width_);
        std::uint64_t* words = &words_[y * stride_];
        while (left < right) {
            const int word = left / wordBits;
            const int count = std::min(right, (word + 1) * wordBits) - left;
            words[word] |= allSet >> (wordBits - count) << (left % wordBits);
            left += count;
        }
    }

    void set(const CellRect& rect) {
        for (int y = rect.top; y < rect.bottom; ++y) {
            setRun(y, rect.left, rect.right);
        }
    }

    /// The first x at or after `from` whose bit is `value`, or `limit` if that is less. `limit` is at most the width.
    int next(bool value, int y, int from, int limit) const {
        assert(y >= 0 && y < height_ && from >= 0 && limit <= width_);
        const std::uint64_t flip = value ? 0 : allSet;
        for (int x = from; x < limit; x = (x / wordBits + 1) * wordBits) {
            if (const std::uint64_t ahead = (row(y)[x / wordBits] ^ flip) >> (x % wordBits); ahead != 0) {
                return std::min(limit, x + std::countr_zero(ahead));
            }
        }
        return limit;
    }

    /// Where the clear run that ends just before `end` starts, or `limit` if that is more.
    int clearRunStart(int y, int end, int limit) const {
        for (int x = end - 1; x >= limit; x = x / wordBits * wordBits - 1) {
            if (const std::uint64_t behind = row(y)[x / wordBits] << (wordBits - 1 - x % wordBits); behind != 0) {
                return std::max(limit, x + 1 - std::countl_zero(behind));
            }
        }
        return limit;
    }

    /// Whether every bit of a rectangle inside the grid is `value`.
    bool all(bool value, const CellRect& rect) const {
        for (int y = rect.top; y < rect.bottom; ++y) {
            if (next(!value, y, rect.left, rect.right) < rect.right) {
                return false;
            }
        }
        return true;
    }

private:
    static constexpr int wordBits = 64;
    static constexpr std::uint64_t allSet = ~std::uint64_t{0};

    const std::uint64_t* row(int y) const { return &words_[y * stride_]; }

    int width_ = 0;
    int height_ = 0;
    std::size_t stride_ = 0;
    std::vector<std::uint64_t> words_;
};

} // namespace botscope
