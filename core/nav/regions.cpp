#include "core/nav/regions.h"

#include <utility>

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
        if (!leaf.blocked && leaf.level > cellLevel) {
            seeds[leaf.level].push_back(leaf);
        }
    }
    std::vector<CellRect> rects;
    const auto grow = [&](const CellRect& seed) {
        const CellRect wide = heightened(widened(seed, taken), taken);
        const CellRect tall = widened(heightened(seed, taken), taken);
        const CellRect larger = wide.area() >= tall.area() ? wide : tall;
        taken.set(larger);
        rects.push_back(larger.times(grainsInACell));
    };
    for (int level = quadtree.rootLevel(); level > cellLevel; --level) {
        for (const QuadLeaf& seed : seeds[level]) {
            const CellRect cells = seed.grains().over(grainsInACell);
            const bool claimed = taken.test(cells.left, cells.top);
            if (!claimed && taken.all(false, cells)) {
                grow(cells);
            } else if (level > cellLevel + 1 && !(claimed && taken.all(true, cells))) {
                for (int index = 0; index < 4; ++index) {
                    seeds[level - 1].push_back(seed.quarter(index));
                }
            }
        }
    }
    // The smallest leaves are many and mostly claimed by now, so it is quicker to look for the cells that are left.
    for (int y = 0; y < taken.height(); ++y) {
        for (int x = taken.next(false, y, 0, taken.width()); x < taken.width();
             x = taken.next(false, y, x, taken.width())) {
            grow({x, y, x + 1, y + 1});
        }
    }
    return rects;
}

/// The free leaves of the narrow passages, joined along rows and then along columns.
std::vector<CellRect> joinFineLeaves(const Quadtree& quadtree) {
    std::vector<CellRect> rects;
    for (const QuadLeaf& leaf : quadtree.leaves()) {
        if (leaf.level < cellLevel && !leaf.blocked) {
            rects.push_back(leaf.grains());
        }
    }
    for (int pass = 0; pass < 2; ++pass) {
        std::ranges::sort(rects, {}, [](const CellRect& rect) { return std::tuple(rect.top, rect.bottom, rect.left); });
        std::vector<CellRect> joined;
        for (const CellRect& rect : rects) {
            if (!joined.empty() && joined.back().top == rect.top && joined.back().bottom == rect.bottom &&
                joined.back().right == rect.left) {
                joined.back().right = rect.right;
            } else {
                joined.push_back(rect);
            }
        }
        // Rows and columns change places for the second pass, and back after it.
        rects.clear();
        for (const CellRect& rect : joined) {
            rects.push_back({rect.top, rect.left, rect.bottom, rect.right});
        }
    }
    return rects;
}

/// A search joins each portal of a region to each other, which in the aisles of a huge warehouse would cost far more
/// than the map grows. So such rectangles are cut across. Tells whether any was.
bool cutCrowded(std::vector<CellRect>& rects, std::span<const Portal> portals) {
    constexpr int mostPortals = 128;
    constexpr int portalsOfAPiece = mostPortals / 2;
    std::vector<int> counts(rects.size());
    for (const Portal& portal : portals) {
        ++counts[portal.first.index()];
        ++counts[portal.second.index()];
    }
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (counts[i] <= mostPortals) {
            continue;
        }
        const bool isWide = rects[i].width() >= rects[i].height();
        const auto start = isWide ? &CellRect::left : &CellRect::top;
        const auto end = isWide ? &CellRect::right : &CellRect::bottom;
        for (int pieces = counts[i] / portalsOfAPiece; pieces > 1; --pieces) {
            CellRect piece = rects[i];
            const int cells = (piece.*end - piece.*start) / grainsInACell;
            piece.*start = piece.*end - cells / pieces * grainsInACell;
            rects[i].*end = piece.*start;
            rects.push_back(piece);
        }
    }
    return rects.size() > counts.size();
}

} // namespace

Regions::Regions(const Bitmap& blocked, const Quadtree& quadtree)
    : blocked_(&blocked), rects_(growRectangles(blocked, quadtree)) {
    for (bool settled = false; !settled; settled = !cutCrowded(rects_, portals_)) {
        index();
        findPortals();
    }
    firstFine_ = size();
    std::ranges::copy(joinFineLeaves(quadtree), std::back_inserter(rects_));
    if (size() > firstFine_) {
        index();
        findFinePortals();
    }
    neighbours_.fill(size(), [&](const auto& add) {
        for (const Portal& portal : portals_) {
            add(portal.first.index(), portal.second);
            add(portal.second.index(), portal.first);
        }
    });
    labelComponents();
}

void Regions::index() {
    constexpr double withinLastGrain = 0.5 / grainsInACell;
    constexpr double bucketsForARegion = 4;
    const Rect all = CellSpace::areaOf({0, 0, blocked_->width(), blocked_->height()});
    extent_ = all.max;
    // A power of two, so that no rounding puts a cell into two buckets.
    const double cellsOfABucket = all.area() / (bucketsForARegion * static_cast<double>(size() + 1));
    const auto side = std::bit_floor(static_cast<unsigned>(std::sqrt(cellsOfABucket)) + 1);
    grid_ = BucketGrid(all, side);
    bucketLevel_ = cellLevel + std::countr_zero(side);
    buckets_.fill(grid_.size(), [&](const auto& add) {
        for (std::size_t i = 0; i < size(); ++i) {
            const RegionId region(i);
            grid_.forEachBucket(area(region).grown(-withinLastGrain), [&](std::size_t bucket) { add(bucket, region); });
        }
    });
}

/// Between regions of whole cells.
void Regions::findPortals() {
    const Bitmap& blocked = *blocked_;
    const auto cellsOf = [&](RegionId region) { return grains(region).over(grainsInACell); };
    const auto regionAt = [&](int x, int y) { return at(x * grainsInACell, y * grainsInACell); };
    portals_.clear();
    for (std::size_t i = 0; i < size(); ++i) {
        const CellRect rect = cellsOf(RegionId(i));
        for (int y = rect.top; y < rect.bottom;) {
            if (blocked.test(rect.right, y)) {
                ++y;
                continue;
            }
            portals_.push_back({RegionId(i), regionAt(rect.right, y)});
            y = cellsOf(portals_.back().second).bottom;
        }
        if (rect.bottom == blocked.height()) {
            continue;
        }
        for (int x = blocked.next(false, rect.bottom, rect.left, rect.right); x < rect.right;) {
            portals_.push_back({RegionId(i), regionAt(x, rect.bottom)});
            x = blocked.next(false, rect.bottom, cellsOf(portals_.back().second).right, rect.right);
        }
    }
}

void Regions::findFinePortals() {
    std::vector<RegionId> joinedTo(size());
    for (std::size_t i = firstFine_; i < size(); ++i) {
        const RegionId region(i);
        forEachNear(area(region).grown(1.0 / grainsInACell), [&](RegionId other) {
            const CellRect shared = grains(region).meeting(grains(other));
            const bool shareASide = std::min(shared.width(), shared.height()) == 0 && shared.width() != shared.height();
            if (other < region && shareASide && std::exchange(joinedTo[other.index()], region) != region) {
                portals_.push_back({other, region});
            }
        });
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

bool Regions::walk(const Location& start, Vec2 goal, Corridor& corridor) const {
    const Location from{start.at * grainsInACell, start.region};
    const Vec2 to = goal * grainsInACell;
    const Vec2 way = to - from.at;
    // The grain that the line is in. It never moves against the line, whatever the rounding, so the walk ends.
    int x = static_cast<int>(from.at.x);
    int y = static_cast<int>(from.at.y);
    const auto advanced = [](int cell, double exact, double heading, int low, int high) {
        const int reached = std::clamp(static_cast<int>(exact), low, high - 1);
        return heading >= 0 ? std::max(cell, reached) : std::min(cell, reached);
    };
    const int lastX = static_cast<int>(to.x);
    const int lastY = static_cast<int>(to.y);
    for (RegionId region = from.region; region.valid(); region = at(x, y)) {
        if (region != from.region) {
            corridor.push_back(region);
        }
        const CellRect& rect = grains(region);
        const bool endsInColumns = lastX >= rect.left && lastX < rect.right;
        const bool endsInRows = lastY >= rect.top && lastY < rect.bottom;
        if (endsInColumns && endsInRows) {
            return true;
        }
        const double sideways = endsInColumns ? infinity : ((way.x > 0 ? rect.right : rect.left) - from.at.x) / way.x;
        const double upright = endsInRows ? infinity : ((way.y > 0 ? rect.bottom : rect.top) - from.at.y) / way.y;
        if (sideways <= upright) {
            x = way.x > 0 ? rect.right : rect.left - 1;
            y = advanced(y, from.at.y + way.y * sideways, way.y, rect.top, rect.bottom);
            y = way.y >= 0 ? std::min(y, lastY) : std::max(y, lastY);
        } else {
            y = way.y > 0 ? rect.bottom : rect.top - 1;
            x = advanced(x, from.at.x + way.x * upright, way.x, rect.left, rect.right);
            x = way.x >= 0 ? std::min(x, lastX) : std::max(x, lastX);
        }
    }
    return false;
}

std::size_t Regions::bytes() const {
    return bytesOf(rects_) + bytesOf(portals_) + neighbours_.bytes() + bytesOf(components_) + buckets_.bytes();
}

} // namespace botscope
