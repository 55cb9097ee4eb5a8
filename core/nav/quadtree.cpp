#include "core/nav/quadtree.h"

#include <functional>

namespace botscope {

namespace {

/// A square of this level fits into one word.
constexpr int blockLevel = 3;

} // namespace

Quadtree::Quadtree(const Bitmap& blocked)
    : rootLevel_(std::max(blockLevel, static_cast<int>(std::bit_width(
                                          static_cast<unsigned>(std::max(blocked.width(), blocked.height()) - 1))))) {
    subdivide(blocked, {.level = static_cast<std::uint8_t>(rootLevel_)});
}

std::optional<std::size_t> Quadtree::leafAt(int x, int y) const {
    // Depth-first order: the coordinate that differs in the higher bit decides, and y if that is the same bit.
    const auto comesAfterCell = [&](const QuadLeaf& leaf) {
        const auto across = static_cast<unsigned>(leaf.x ^ x);
        const auto down = static_cast<unsigned>(leaf.y ^ y);
        return std::bit_width(across) > std::bit_width(down) ? leaf.x > x : leaf.y > y;
    };
    const auto after = std::ranges::partition_point(leaves_, std::not_fn(comesAfterCell));
    if (after == leaves_.begin() || !std::prev(after)->cells().contains(x, y)) {
        return std::nullopt;
    }
    return after - leaves_.begin() - 1;
}

/// `cells` is a block of the bitmap, shifted so that the square is at its top left.
template <int Level>
void Quadtree::subdivideBlock(std::uint64_t cells, int x, int y) {
    constexpr std::array<std::uint64_t, blockLevel + 1> masks{0x1, 0x0303, 0x0F0F0F0F, ~std::uint64_t{0}};
    const std::uint64_t own = cells & masks[Level];
    if (own == 0 || own == masks[Level]) {
        leaves_.push_back({static_cast<std::uint16_t>(x), static_cast<std::uint16_t>(y), Level, own != 0});
    } else if constexpr (Level > 0) {
        constexpr int half = 1 << (Level - 1);
        constexpr int down = half << blockLevel;
        subdivideBlock<Level - 1>(cells, x, y);
        subdivideBlock<Level - 1>(cells >> half, x + half, y);
        subdivideBlock<Level - 1>(cells >> down, x, y + half);
        subdivideBlock<Level - 1>(cells >> (down + half), x + half, y + half);
    }
}

/// Splits down to blocks, and joins on the way back what need not have been split: each cell is read only once.
void Quadtree::subdivide(const Bitmap& blocked, QuadLeaf square) {
    if (square.x >= blocked.width() || square.y >= blocked.height()) {
        square.blocked = true;
        leaves_.push_back(square);
    } else if (square.level == blockLevel) {
        subdivideBlock<blockLevel>(blocked.block(square.x, square.y), square.x, square.y);
    } else {
        const std::size_t first = leaves_.size();
        for (int index = 0; index < 4; ++index) {
            subdivide(blocked, square.quarter(index));
        }
        const auto quarters = std::span(leaves_).subspan(first);
        square.blocked = quarters.front().blocked;
        if (quarters.size() == 4 && std::ranges::count(quarters, square.blocked, &QuadLeaf::blocked) == 4) {
            leaves_.resize(first);
            leaves_.push_back(square);
        }
    }
}

} // namespace botscope
