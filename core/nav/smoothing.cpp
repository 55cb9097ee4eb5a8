#include "core/nav/smoothing.h"

#include <cassert>

namespace botscope {

double Smoother::smooth(Vec2 start, Vec2 goal, Corridor& corridor, std::vector<Vec2>& corners) {
    assert(!corridor.empty());
    removeLoops(corridor);
    // Each move shortens the line. The bound is only for rounding, which could take a move back for ever.
    constexpr std::size_t movesForEachRegion = 64;
    std::size_t movesLeft = movesForEachRegion * corridor.size();
    bends_.assign(1, {start});
    while (true) {
        const Bend apex = bends_.back();
        const Bend bend = nextBend(apex, goal, corridor);
        if (apex.turn != 0 && movesLeft > 0 &&
            apex.turn * cross(apex.at - bends_[bends_.size() - 2].at, bend.at - apex.at) < 0) {
            --movesLeft; // A move further on has taken the line off this corner.
            bends_.pop_back();
        } else if (bend.turn == 0) {
            break;
        } else if (movesLeft > 0 && !blocked_->anyAround(static_cast<int>(bend.at.x), static_cast<int>(bend.at.y))) {
            --movesLeft;
            const std::size_t unchanged = moveAcross(bend, corridor);
            while (bends_.back().region > unchanged) {
                bends_.pop_back();
            }
        } else {
            bends_.push_back(bend);
        }
    }
    double length = 0;
    Vec2 previous = start;
    for (std::size_t i = 1; i < bends_.size(); ++i) {
        const Vec2 at = bends_[i].at;
        const Vec2 next = i + 1 < bends_.size() ? bends_[i + 1].at : goal;
        if (cross(at - previous, next - at) != 0) {
            corners.push_back(at);
            length += distance(previous, at);
            previous = at;
        }
    }
    return length + distance(previous, goal);
}

/// Returns the index of the region at which the first loop began, or the corridor's size if there was none.
std::size_t Smoother::removeLoops(Corridor& corridor) {
    for (std::uint32_t i = 0; i < corridor.size(); ++i) {
        lastVisit_[corridor[i].index()] = i;
    }
    std::size_t first = corridor.size();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < corridor.size(); ++i) {
        if (const std::size_t last = lastVisit_[corridor[i].index()]; last != i) {
            first = std::min(first, i);
            i = last;
        }
        corridor[kept++] = corridor[i];
    }
    corridor.resize(kept);
    return first;
}

/// The funnel algorithm: narrows the view from the apex, portal by portal, until one lies wholly outside it.
Smoother::Bend Smoother::nextBend(const Bend& apex, Vec2 goal, const Corridor& corridor) const {
    const auto gateBefore = [&](std::size_t region) {
        const Segment gate =
            region < corridor.size() ? regions_->border(corridor[region - 1], corridor[region]) : Segment{goal, goal};
        return Segment{gate.from - apex.at, gate.to - apex.at};
    };
    // A gate that the apex stands on does not narrow the view.
    std::size_t region = apex.region + 1;
    Segment view = gateBefore(region);
    while (region < corridor.size() && Rect::spanning(view.from, view.to).contains({})) {
        view = gateBefore(++region);
    }
    std::size_t left = region;
    std::size_t right = region;
    while (++region <= corridor.size()) {
        const Segment gate = gateBefore(region);
        if (cross(view.from, gate.to) < 0) {
            return {regions_->border(corridor[left - 1], corridor[left]).from, left, -1};
        }
        if (cross(view.to, gate.from) > 0) {
            return {regions_->border(corridor[right - 1], corridor[right]).to, right, 1};
        }
        if (cross(view.from, gate.from) >= 0) {
            view.from = gate.from;
            left = region;
        }
        if (cross(view.to, gate.to) <= 0) {
            view.to = gate.to;
            right = region;
        }
    }
    return {goal, corridor.size()};
}

/// Returns the index of the last region up to which the corridor is as it was.
std::size_t Smoother::moveAcross(const Bend& bend, Corridor& corridor) {
    const int x = static_cast<int>(bend.at.x);
    const int y = static_cast<int>(bend.at.y);
    const auto isAround = [&](RegionId region) {
        const CellRect& cells = regions_->cells(region);
        return cells.left <= x && x <= cells.right && cells.top <= y && y <= cells.bottom;
    };
    std::size_t first = bend.region - 1;
    std::size_t last = bend.region;
    while (first > 0 && isAround(corridor[first - 1])) {
        --first;
    }
    while (last + 1 < corridor.size() && isAround(corridor[last + 1])) {
        ++last;
    }

    // The corridor went round the corner one way; go round it the other way, cell by cell.
    constexpr std::array<std::array<int, 2>, 4> clockwise{{{-1, -1}, {0, -1}, {0, 0}, {-1, 0}}};
    const auto holds = [&](RegionId region, std::size_t quadrant) {
        return regions_->cells(region).contains(x + clockwise[quadrant % 4][0], y + clockwise[quadrant % 4][1]);
    };
    const std::size_t step = bend.turn > 0 ? 3 : 1;
    std::size_t quadrant = 0;
    while (!holds(corridor[first], quadrant)) {
        ++quadrant;
    }
    std::array<RegionId, 3> detour{corridor[first]};
    std::size_t count = 1;
    for (; !holds(corridor[last], quadrant); quadrant += step) {
        if (!holds(detour[count - 1], quadrant)) {
            assert(count < detour.size());
            detour[count++] = regions_->at(x + clockwise[quadrant % 4][0], y + clockwise[quadrant % 4][1]);
        }
    }
    const bool loops = std::any_of(detour.begin() + 1, detour.begin() + count, [&](RegionId region) {
        return std::ranges::find(corridor, region) != corridor.end();
    });
    const auto place = corridor.erase(corridor.begin() + static_cast<std::ptrdiff_t>(first + 1),
                                      corridor.begin() + static_cast<std::ptrdiff_t>(last));
    corridor.insert(place, detour.begin() + 1, detour.begin() + count);
    return loops ? std::min(first, removeLoops(corridor)) : first;
}

} // namespace botscope
