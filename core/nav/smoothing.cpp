#include "core/nav/smoothing.h"

#include <cassert>
#include <utility>

namespace botscope {

double Smoother::smooth(Vec2 start, Vec2 goal, const Corridor& corridor, std::vector<Vec2>& corners) {
    assert(!corridor.empty());
    findGates(corridor, goal);
    pullTaut(start);
    for (const Gate& gate : gates_) {
        isInCorridor_[gate.behind.index()] = 0;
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

/// It cuts off each loop that leads back to a region.
void Smoother::findGates(const Corridor& corridor, Vec2 goal) {
    gates_.resize(corridor.size() + 1);
    const std::span gates(gates_);
    const std::span isInCorridor(isInCorridor_);
    std::size_t last = 0;
    RegionId here = corridor.front();
    gates[0].behind = here;
    isInCorridor[here.index()] = 1;
    for (const RegionId region : std::span(corridor).subspan(1)) {
        if (std::exchange(isInCorridor[region.index()], 1) == 0) {
            ++last;
            gates[last].ends = regions_->border(here, region);
            gates[last].behind = region;
        } else {
            for (; gates[last].behind != region; --last) {
                isInCorridor[gates[last].behind.index()] = 0;
            }
        }
        here = region;
    }
    gates[last + 1] = {{goal, goal}, here};
    gates_.resize(last + 2);
}

void Smoother::pullTaut(Vec2 start) {
    // Each move shortens the line. The bound is only for rounding, which could take a move back for ever.
    constexpr std::size_t movesForEachRegion = 64;
    std::size_t movesLeft = movesForEachRegion * (gates_.size() - 1);
    bends_.assign(1, {start});
    lastSeen_ = 0;
    while (true) {
        const Bend apex = bends_.back();
        const Bend bend = nextBend(apex);
        if (apex.turn != 0 && movesLeft > 0 &&
            apex.turn * cross(apex.at - bends_[bends_.size() - 2].at, bend.at - apex.at) < 0) {
            --movesLeft; // A move further on has taken the line off this corner.
            bends_.pop_back();
            lastSeen_ = 0;
        } else if (bend.turn == 0) {
            return;
        } else if (movesLeft > 0 && !regions_->isWallAt(grainOf(bend.at.x), grainOf(bend.at.y))) {
            --movesLeft;
            lastSeen_ = moveAcross(bend);
            for (const std::uint32_t unchanged = lastSeen_; bends_.back().gate > unchanged; bends_.pop_back()) {
                lastSeen_ = 0;
            }
        } else {
            bends_.push_back(bend);
            lastSeen_ = 0;
        }
    }
}

/// The funnel algorithm: narrows the view from the apex, gate by gate, until one lies wholly outside it.
Smoother::Bend Smoother::nextBend(const Bend& apex) {
    const std::span gates(gates_);
    const Vec2 eye = apex.at;
    const auto last = static_cast<std::uint32_t>(gates.size() - 1);
    std::uint32_t index = lastSeen_;
    if (index == 0 || index < firstSeen_) {
        // A gate that the apex stands on does not narrow the view.
        const auto isUnderfoot = [&](const Segment& ends) {
            return std::max(std::abs(cross(ends.from - eye, ends.to - eye)), dot(ends.from - eye, ends.to - eye)) <= 0;
        };
        index = apex.gate + 1;
        while (index < last && isUnderfoot(gates[index].ends)) {
            ++index;
        }
        firstSeen_ = index;
        gates[index].left = index;
        gates[index].right = index;
    }
    std::uint32_t left = gates[index].left;
    std::uint32_t right = gates[index].right;
    Segment view{gates[left].ends.from - eye, gates[right].ends.to - eye};
    while (++index <= last) {
        Gate& gate = gates[index];
        const Segment seen{gate.ends.from - eye, gate.ends.to - eye};
        if (cross(view.from, seen.to) < 0) {
            return {gates[left].ends.from, left, -1};
        }
        if (cross(view.to, seen.from) > 0) {
            return {gates[right].ends.to, right, 1};
        }
        if (cross(view.from, seen.from) >= 0) {
            view.from = seen.from;
            left = index;
        }
        if (cross(view.to, seen.to) <= 0) {
            view.to = seen.to;
            right = index;
        }
        gate.left = left;
        gate.right = right;
    }
    return {gates[last].ends.from, last};
}

/// Returns the last gate up to which the corridor is as it was.
std::uint32_t Smoother::moveAcross(const Bend& bend) {
    const int x = grainOf(bend.at.x);
    const int y = grainOf(bend.at.y);
    // The four grains around the corner are numbered clockwise from the top left. This has a bit for each in a region.
    const auto quadrantsOf = [&](RegionId region) {
        const CellRect& rect = regions_->grains(region);
        const unsigned columns = (rect.left < x ? 0b1001U : 0) | (rect.right > x ? 0b0110U : 0);
        const unsigned rows = (rect.top < y ? 0b0011U : 0) | (rect.bottom > y ? 0b1100U : 0);
        return columns & rows;
    };
    const auto endsHere = [&](const Gate& gate) {
        const auto apart = [&](Vec2 end) { return std::abs(end.x - bend.at.x) + std::abs(end.y - bend.at.y); };
        return apart(bend.turn > 0 ? gate.ends.to : gate.ends.from) == 0;
    };
    // Of the gates that end at a corner, the funnel gives the last.
    std::uint32_t first = bend.gate - 1;
    std::uint32_t last = bend.gate;
    while (first > 0 && endsHere(gates_[first])) {
        --first;
    }
    while (last + 2 < gates_.size() && endsHere(gates_[last + 1])) {
        ++last;
    }

    // The corridor went round the corner one way; go round it the other way, grain by grain.
    constexpr std::array<std::array<int, 2>, 4> clockwise{{{-1, -1}, {0, -1}, {0, 0}, {-1, 0}}};
    const unsigned step = bend.turn > 0 ? 3 : 1;
    const unsigned ofLast = quadrantsOf(gates_[last].behind);
    unsigned passed = quadrantsOf(gates_[first].behind);
    std::array<RegionId, 2> detour;
    std::size_t count = 0;
    for (unsigned quadrant = std::countr_zero(passed); (ofLast >> quadrant & 1U) == 0;
         quadrant = (quadrant + step) % 4) {
        if ((passed >> quadrant & 1U) == 0) {
            assert(count < detour.size());
            detour[count] = regions_->at(x + clockwise[quadrant][0], y + clockwise[quadrant][1]);
            passed |= quadrantsOf(detour[count]);
            ++count;
        }
    }
    std::span<const RegionId> between = std::span(detour).first(count);

    // A region of the detour may be in the corridor already, which would make a loop.
    for (std::size_t i = 0; i < between.size();) {
        if (isInCorridor_[between[i].index()] == 0) {
            ++i;
            continue;
        }
        const auto visit =
            static_cast<std::uint32_t>(std::ranges::find(gates_, between[i], &Gate::behind) - gates_.begin());
        if (visit < first) {
            first = visit;
            between = between.subspan(i + 1);
            i = 0;
        } else {
            last = visit;
            between = between.first(i);
        }
    }
    replaceGates(first, last, between);
    return first;
}

/// Makes the corridor lead from the region behind one gate to that behind another through other regions.
void Smoother::replaceGates(std::uint32_t first, std::uint32_t last, std::span<const RegionId> between) {
    for (std::uint32_t i = first + 1; i < last; ++i) {
        isInCorridor_[gates_[i].behind.index()] = 0;
    }
    const std::size_t before = last - first - 1;
    for (std::size_t i = before; i < between.size(); ++i) {
        gates_.emplace(gates_.begin() + last);
    }
    if (before > between.size()) {
        gates_.erase(gates_.begin() + first + 1, gates_.begin() + static_cast<std::ptrdiff_t>(last - between.size()));
    }
    std::size_t index = first + 1;
    RegionId here = gates_[first].behind;
    for (const RegionId region : between) {
        isInCorridor_[region.index()] = 1;
        gates_[index++] = {regions_->border(here, region), region};
        here = region;
    }
    gates_[index].ends = regions_->border(here, gates_[index].behind);
}

} // namespace botscope
