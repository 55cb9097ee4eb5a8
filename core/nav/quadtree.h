// The quadtree: a square that is partly blocked splits into four, until it is free, all blocked or the smallest cell.
#pragma once

#include "core/nav/bitmap.h"

#include <cassert>
#include <optional>
#include <span>

namespace botscope {

struct QuadLeaf {
    std::uint16_t x = 0;
    std::uint16_t y = 0;
    /// The side is 2 to this power, in cells.
    std::uint8_t level = 0;
    bool blocked = false;

    int side() const { return 1 << level; }
    CellRect cells() const { return {x, y, x + side(), y + side()}; }
    /// One of the four squares that this one splits into, in reading order.
    QuadLeaf quarter(int index) const {
        assert(level > 0 && index >= 0 && index < 4);
        const int half = side() / 2;
        return {static_cast<std::uint16_t>(x + index % 2 * half), static_cast<std::uint16_t>(y + index / 2 * half),
                static_cast<std::uint8_t>(level - 1)};
    }
};

class Quadtree {
public:
    explicit Quadtree(const Bitmap& blocked);

    /// In depth-first order. The root may reach past the grid, and all out there is blocked.
    std::span<const QuadLeaf> leaves() const { return leaves_; }
    /// The level of the root.
    int rootLevel() const { return rootLevel_; }
    /// The index of the leaf that holds a cell.
    std::optional<std::size_t> leafAt(int x, int y) const;

private:
    void subdivide(const Bitmap& blocked, QuadLeaf square);
    template <int Level>
    void subdivideBlock(std::uint64_t cells, int x, int y);

    int rootLevel_;
    std::vector<QuadLeaf> leaves_;
};

} // namespace botscope
