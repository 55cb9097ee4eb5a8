#include "core/nav/regions.h"

namespace botscope {
namespace {

CellRect widened(CellRect rect, const Bitmap& taken) {
    int left = 0;
    int right = taken.width();
    for (int y = rect.top; y < rect.bottom; ++y) {
        left = taken.clearRunStart(y, rect.left, left);
        right = taken.next(true, y, rect.right, right);
    }
    return {left, rect.top, right, rect.bottom};
}

CellRect heightened(CellRect rect, const Bitmap& taken) {
    const auto rowIsClear = [&](int y) { return taken.next(true, y, rect.left, rect.right) == rect.right; };
    while (rect.top > 0 && rowIsClear(rect.top - 1)) {
        --rect.top;
    }
    while (rect.bottom < taken.height() && rowIsClear(rect.bottom)) {
        ++rect.bottom;
    }
    return rect;
}

/// Grows each free leaf, the largest first, over the free space that no earlier one has claimed.
std::vector<CellRect> growRectangles(Bitmap taken, const Quadtree& quadtree) {
    std::vector<std::vector<QuadLeaf>> seeds(quadtree.rootLevel() + 1);
    for (const QuadLeaf& leaf : quadtree.leaves()) {
        if (!leaf.blocked) {
            seeds[leaf.level].push_back(leaf);
        }
    }
    std::vector<CellRect> rects;
    for (int level = quadtree.rootLevel(); level >= 0; --level) {
        for (const QuadLeaf& seed : seeds[level]) {
            const bool claimed = taken.test(seed.x, seed.y);
            if (level > 0 && !taken.all(claimed, seed.cells())) {
                for (int index = 0; index < 4; ++index) {
                    seeds[level - 1].push_back(seed.quarter(index));
                }
            } else if (!claimed) {
                const CellRect wide = heightened(widened(seed.cells(), taken), taken);
                const CellRect tall = widened(heightened(seed.cells(), taken), taken);
                rects.push_back(wide.area() >= tall.area() ? wide : tall);
                taken.set(rects.back());
            }
        }
    }
    return rects;
}

} // namespace

Regions::Regions(const Bitmap& blocked, const Quadtree& quadtree) : rects_(growRectangles(blocked, quadtree)) {
    index(blocked);
    findPortals(blocked);
    labelComponents();
}

void Regions::index(const Bitmap& blocked) {
    constexpr double withinLastCell = 0.5;
    const Rect all = CellSpace::areaOf({0, 0, blocked.width(), blocked.height()});
    extent_ = all.max;
    // A power of two, so that no rounding puts a cell into two buckets.
    const auto side =
        std::bit_floor(static_cast<unsigned>(std::sqrt(all.area() / static_cast<double>(size() + 1))) + 1);
    grid_ = BucketGrid(all, side);
    buckets_.fill(grid_.size(), [&](const auto& add) {
        for (std::size_t i = 0; i < size(); ++i) {
            const RegionId region(i);
            grid_.forEachBucket(area(region).grown(-withinLastCell), [&](std::size_t bucket) { add(bucket, region); });
        }
    });
}

void Regions::findPortals(const Bitmap& blocked) {
    for (std::size_t i = 0; i < size(); ++i) {
        const CellRect rect = rects_[i];
        for (int y = rect.top; y < rect.bottom;) {
            if (blocked.test(rect.right, y)) {
                ++y;
                continue;
            }
            portals_.push_back({RegionId(i), at(rect.right, y)});
            y = cells(portals_.back().second).bottom;
        }
        if (rect.bottom == blocked.height()) {
            continue;
        }
        for (int x = blocked.next(false, rect.bottom, rect.left, rect.right); x < rect.right;) {
            portals_.push_back({RegionId(i), at(x, rect.bottom)});
            x = blocked.next(false, rect.bottom, cells(portals_.back().second).right, rect.right);
        }
    }
}

void Regions::labelComponents() {
    // Union-find in which the smaller index always becomes the root, so that one pass in order labels all.
    std::vector<std::uint32_t> parent(size());
    std::iota(parent.begin(), parent.end(), 0U);
    const auto rootOf = [&](std::uint32_t region) {
        while (parent[region] != region) {
            parent[region] = parent[parent[region]];
            region = parent[region];
        }
        return region;
    };
    for (const Portal& portal : portals_) {
        const std::uint32_t a = rootOf(portal.first.value);
        const std::uint32_t b = rootOf(portal.second.value);
        parent[std::max(a, b)] = std::min(a, b);
    }
    components_.resize(size());
    for (std::size_t i = 0; i < size(); ++i) {
        components_[i] = parent[i] == i ? ComponentId(componentCount_++) : components_[parent[i]];
    }
}

Segment Regions::border(RegionId from, RegionId to) const {
    const CellRect& a = cells(from);
    const CellRect& b = cells(to);
    const Rect shared = CellSpace::areaOf(
        {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)});
    const bool eastOrNorth = a.right == b.left || a.top == b.bottom;
    return eastOrNorth ? Segment{shared.min, shared.max} : Segment{shared.max, shared.min};
}

RegionId Regions::at(int x, int y) const {
    for (const RegionId region : buckets_[grid_.bucket(grid_.column(x), grid_.row(y))]) {
        if (cells(region).contains(x, y)) {
            return region;
        }
    }
    return {};
}

RegionId Regions::at(Vec2 point) const {
    if (!Rect{{}, extent_}.contains(point)) {
        return {};
    }
    return at(static_cast<int>(point.x), static_cast<int>(point.y));
}

} // namespace botscope
