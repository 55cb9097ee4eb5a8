// The quadtree: a square that is partly blocked splits into four, until it is free, all blocked or the smallest cell.
// Only in narrow passages does it go on below that.
#pragma once

#include "core/nav/occupancy.h"

#include <cassert>
#include <optional>
#include <span>

namespace botscope {

/// Its coordinates are in grains.
struct QuadLeaf {
    int x = 0;
    int y = 0;
    /// The side is 2 to this power.
    std::uint8_t level = 0;
    bool blocked = false;

    int side() const { return 1 << level; }
    CellRect grains() const { return {x, y, x + side(), y + side()}; }
    /// In cells.
    Rect area() const { return CellSpace::areaOfGrains(grains()); }
    /// One of the four squares that this one splits into, in reading order.
    QuadLeaf quarter(int index) const {
        assert(level > 0 && index >= 0 && index < 4);
        const int half = side() / 2;
        return {x + index % 2 * half, y + index / 2 * half, static_cast<std::uint8_t>(level - 1)};
    }
    bool operator==(const QuadLeaf&) const = default;
};

/// Depth-first order, by the top left corners.
bool comesBefore(const QuadLeaf& a, const QuadLeaf& b);

class Quadtree {
public:
    /// `passages` are free squares within blocked cells, in depth-first order.
    Quadtree(const Bitmap& blocked, std::span<const QuadLeaf> passages);

    /// In depth-first order. The root may reach past the grid, and all out there is blocked.
    std::span<const QuadLeaf> leaves() const { return leaves_; }
    int rootLevel() const { return rootLevel_; }
    /// How many rounds of splitting lead to a cell, or to the smallest leaf of a passage.
    int depth() const { return rootLevel_ - finestLevel_; }
    /// The index of the leaf that holds a point, in cells.
    std::optional<std::size_t> leafAt(Vec2 point) const;

private:
    void subdivide(const Bitmap& blocked, QuadLeaf square);
    template <int Level>
    void subdivideBlock(std::uint64_t cells, int x, int y);
    void addSplit(QuadLeaf square, std::span<const QuadLeaf>& passages);

    int rootLevel_;
    int finestLevel_ = cellLevel;
    std::vector<QuadLeaf> leaves_;
};

} // namespace botscope
