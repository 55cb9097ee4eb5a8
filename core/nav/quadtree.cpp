#include "core/nav/quadtree.h"

namespace botscope {

Quadtree::Quadtree(const Bitmap& blocked)
    : rootLevel_(
          static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(blocked.width(), blocked.height()) - 1)))) {
    subdivide(blocked, {.level = static_cast<std::uint8_t>(rootLevel_)});
}

void Quadtree::subdivide(const Bitmap& blocked, QuadLeaf square) {
    const CellRect whole = square.cells();
    const CellRect inside{whole.left, whole.top, std::min(whole.right, blocked.width()),
                          std::min(whole.bottom, blocked.height())};
    if (inside.width() <= 0 || inside.height() <= 0) {
        return;
    }
    square.blocked = blocked.test(square.x, square.y);
    if (square.level == 0 || ((square.blocked || inside == whole) && blocked.all(square.blocked, inside))) {
        leaves_.push_back(square);
        return;
    }
    for (int index = 0; index < 4; ++index) {
        subdivide(blocked, square.quarter(index));
    }
}

} // namespace botscope
