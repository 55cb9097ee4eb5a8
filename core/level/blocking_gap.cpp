#include "core/level/blocking_gap.h"

#include "core/geometry/maths.h"

namespace botscope {
namespace {

/// A point on the line counts as left of it, so a chain of segments that passes through the line crosses it once.
bool crossesOnce(const Segment& line, Vec2 a, Vec2 b) {
    const auto isRightOf = [](Vec2 point, Vec2 from, Vec2 to) { return cross(to - from, point - from) > 0; };
    return isRightOf(a, line.from, line.to) != isRightOf(b, line.from, line.to) &&
           isRightOf(line.from, a, b) != isRightOf(line.to, a, b);
}

/// Union-find over the walls' edges. Each also knows whether the way from its start to its parent's crosses a given
/// line an odd number of times. A ring that does so has one end of the line inside it.
class Chains {
public:
    explicit Chains(std::size_t edges) : parents_(edges), isOdd_(edges) {
        std::iota(parents_.begin(), parents_.end(), 0U);
    }

    /// Tells whether that has closed a ring with an odd number of crossings.
    bool join(std::uint32_t a, std::uint32_t b, bool isOdd) {
        const auto [rootOfA, oddToA] = rootOf(a);
        const auto [rootOfB, oddToB] = rootOf(b);
        const bool oddBetweenRoots = isOdd != (oddToA != oddToB);
        if (rootOfA == rootOfB) {
            return oddBetweenRoots;
        }
        parents_[rootOfB] = rootOfA;
        isOdd_[rootOfB] = oddBetweenRoots;
        return false;
    }

private:
    std::pair<std::uint32_t, bool> rootOf(std::uint32_t edge) {
        bool isOdd = false;
        for (; parents_[edge] != edge; edge = parents_[edge]) {
            // It skips its parent from now on.
            isOdd_[edge] = isOdd_[edge] != isOdd_[parents_[edge]];
            parents_[edge] = parents_[parents_[edge]];
            isOdd = isOdd != isOdd_[edge];
        }
        return {edge, isOdd};
    }

    std::vector<std::uint32_t> parents_;
    std::vector<bool> isOdd_;
};

/// Whether two solids touch only in this point, with free space on both sides of it.
bool isPinchedAt(Vec2 point, const Walls& walls) {
    constexpr double aStepAway = 1e-3;
    constexpr int looks = 8;
    const auto isSolid = [&](int look) {
        return walls.solidAt(point + direction(fullTurn * (look + 0.5) / looks) * aStepAway);
    };
    int changes = 0;
    for (int look = 0; look < looks; ++look) {
        changes += isSolid(look) != isSolid(look + 1) ? 1 : 0;
    }
    return changes > 2;
}

/// Whether one edge goes on with the other, round the outside of a corner.
bool areOneCorner(const Walls::Edge& a, const Walls::Edge& b) {
    const double turn = cross(a.to - a.from, b.to - b.from);
    return (a.to == b.from && turn > 0) || (b.to == a.from && turn < 0);
}

} // namespace

NarrowGaps::NarrowGaps(const Walls& walls, double needed, const std::stop_token& stop) : walls_(&walls) {
    GapBudget budget(walls, stop);
    std::vector<Gap> open;
    std::vector<Gap> shut;
    forEachGap(walls, needed, budget, [&](const Gap& gap) {
        if (gap.isShut()) {
            shut.push_back(gap);
        } else if (isBottleneck(gap, walls, budget)) {
            open.push_back(gap);
        }
    });
    const auto placeOf = [](const Gap& gap) {
        const Vec2 at = rounded(gap.middle(), thousandths);
        return std::pair(at.x, at.y);
    };
    std::ranges::stable_sort(shut, {}, placeOf);
    for (auto first = shut.begin(); first != shut.end() && !budget.isSpent();) {
        const auto end =
            std::find_if(first, shut.end(), [&](const Gap& gap) { return placeOf(gap) != placeOf(*first); });
        const bool isPinched = end - first > 1 && isPinchedAt(first->middle(), walls);
        for (; first != end; ++first) {
            const std::span<const Walls::Edge> edges = walls.edgesWithBounds();
            (isPinched && !areOneCorner(edges[first->first], edges[first->second]) ? open : gaps_).push_back(*first);
        }
    }
    joints_ = gaps_.size();
    std::ranges::sort(open, {}, [](const Gap& gap) { return std::tuple(gap.width(), gap.first, gap.second); });
    // With some of them missing, it would blame the wrong one.
    if (!budget.isSpent()) {
        gaps_.insert(gaps_.end(), open.begin(), open.end());
    }
}

std::optional<Gap> NarrowGaps::blocking(Vec2 from, Vec2 to) const {
    const std::span<const Walls::Edge> edges = walls_->edgesWithBounds();
    const Segment line{from, to};
    Chains chains(edges.size());
    for (std::size_t index = 0; index < gaps_.size(); ++index) {
        const Gap& gap = gaps_[index];
        const std::array way{edges[gap.first].from, gap.across.from, gap.across.to, edges[gap.second].from};
        bool isOdd = false;
        for (std::size_t i = 1; i < way.size(); ++i) {
            isOdd = isOdd != crossesOnce(line, way[i - 1], way[i]);
        }
        if (chains.join(gap.first, gap.second, isOdd)) {
            return index < joints_ ? std::nullopt : std::optional(gap);
        }
    }
    return std::nullopt;
}

} // namespace botscope
