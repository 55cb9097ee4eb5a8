#include "core/nav/quadtree.h"

#include <utility>

namespace botscope {

namespace {

/// A square of 2 to this power cells along a side fits into one word.
constexpr int blockLevel = 3;

int rootLevelOver(const Bitmap& blocked) {
    const auto lastCell = static_cast<unsigned>(std::max(blocked.width(), blocked.height()) - 1);
    return cellLevel + std::max(blockLevel, static_cast<int>(std::bit_width(lastCell)));
}

} // namespace

/// The coordinate that differs in the higher bit decides, and y if that is the same bit.
bool comesBefore(const QuadLeaf& a, const QuadLeaf& b) {
    const auto across = static_cast<unsigned>(a.x ^ b.x);
    const auto down = static_cast<unsigned>(a.y ^ b.y);
    return std::bit_width(across) > std::bit_width(down) ? a.x < b.x : a.y < b.y;
}

Quadtree::Quadtree(const Bitmap& blocked, std::span<const QuadLeaf> passages) : rootLevel_(rootLevelOver(blocked)) {
    subdivide(blocked, {.level = static_cast<std::uint8_t>(rootLevel_)});
    if (passages.empty()) {
        return;
    }
    finestLevel_ = std::ranges::min(passages, {}, &QuadLeaf::level).level;
    const std::vector<QuadLeaf> whole = std::exchange(leaves_, {});
    leaves_.reserve(whole.size() + 4 * passages.size());
    for (const QuadLeaf& leaf : whole) {
        addSplit(leaf, passages);
    }
    assert(passages.empty());
}

/// Adds a leaf, split around the passages' squares that lie in it. Those are the first, and it takes them off.
void Quadtree::addSplit(QuadLeaf square, std::span<const QuadLeaf>& passages) {
    if (passages.empty() || !square.grains().contains(passages.front().x, passages.front().y)) {
        leaves_.push_back(square);
    } else if (passages.front().level == square.level) {
        leaves_.push_back(passages.front());
        passages = passages.subspan(1);
    } else {
        assert(square.blocked);
        for (int index = 0; index < 4; ++index) {
            QuadLeaf part = square.quarter(index);
            part.blocked = true;
            addSplit(part, passages);
        }
    }
}

std::optional<std::size_t> Quadtree::leafAt(Vec2 point) const {
    const QuadLeaf grain{static_cast<int>(point.x * grainsInACell), static_cast<int>(point.y * grainsInACell)};
    const auto after = std::ranges::upper_bound(leaves_, grain, comesBefore);
    if (after == leaves_.begin() || !std::prev(after)->grains().contains(grain.x, grain.y)) {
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
        leaves_.push_back({x * grainsInACell, y * grainsInACell, cellLevel + Level, own != 0});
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
    const int x = square.x / grainsInACell;
    const int y = square.y / grainsInACell;
    if (x >= blocked.width() || y >= blocked.height()) {
        square.blocked = true;
        leaves_.push_back(square);
    } else if (square.level == cellLevel + blockLevel) {
        subdivideBlock<blockLevel>(blocked.block(x, y), x, y);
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
