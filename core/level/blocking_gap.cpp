#include "core/level/blocking_gap.h"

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

} // namespace

NarrowGaps::NarrowGaps(const Walls& walls, double needed, const std::stop_token& stop) : walls_(&walls) {
    const auto keep = [&](const Gap& gap) {
        if (gap.isShut() || isBottleneck(gap, walls)) {
            gaps_.push_back(gap);
        }
    };
    forEachGap(walls, needed, keep, stop);
    std::ranges::sort(gaps_, {}, [](const Gap& gap) { return std::tuple(gap.width(), gap.first, gap.second); });
}

std::optional<Gap> NarrowGaps::blocking(Vec2 from, Vec2 to) const {
    const std::span<const Walls::Edge> edges = walls_->edgesWithBounds();
    const Segment line{from, to};
    Chains chains(edges.size());
    for (const Gap& gap : gaps_) {
        const std::array way{edges[gap.first].from, gap.across.from, gap.across.to, edges[gap.second].from};
        bool isOdd = false;
        for (std::size_t i = 1; i < way.size(); ++i) {
            isOdd = isOdd != crossesOnce(line, way[i - 1], way[i]);
        }
        if (chains.join(gap.first, gap.second, isOdd)) {
            return gap.isShut() ? std::nullopt : std::optional(gap);
        }
    }
    return std::nullopt;
}

} // namespace botscope
