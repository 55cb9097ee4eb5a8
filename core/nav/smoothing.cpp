#include "core/nav/smoothing.h"

namespace botscope {

void Smoother::smooth(Vec2 start, Vec2 goal, Corridor& corridor, std::vector<Vec2>& corners) {
    constexpr int mostRounds = 64;
    for (int round = 1;; ++round) {
        removeLoops(corridor);
        funnel(start, goal, corridor);
        // From the goal backward, so that the indices of the bends still to come stay true.
        bool moved = false;
        std::size_t untouched = corridor.size();
        for (auto bend = bends_.rbegin(); bend != bends_.rend() && round < mostRounds; ++bend) {
            moved = moveAcross(*bend, corridor, untouched) || moved;
        }
        if (!moved) {
            break;
        }
    }
    Vec2 previous = start;
    for (std::size_t i = 0; i < bends_.size(); ++i) {
        const Vec2 at = bends_[i].at;
        const Vec2 next = i + 1 < bends_.size() ? bends_[i + 1].at : goal;
        if (cross(at - previous, next - at) != 0) {
            corners.push_back(at);
            previous = at;
        }
    }
}

void Smoother::removeLoops(Corridor& corridor) {
    for (std::uint32_t i = 0; i < corridor.size(); ++i) {
        lastVisit_[corridor[i].index()] = i;
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < corridor.size(); i = lastVisit_[corridor[i].index()] + 1) {
        corridor[kept++] = corridor[i];
    }
    corridor.resize(kept);
}

void Smoother::funnel(Vec2 start, Vec2 goal, const Corridor& corridor) {
    gates_.clear();
    for (std::size_t i = 0; i + 1 < corridor.size(); ++i) {
        gates_.push_back(regions_->border(corridor[i], corridor[i + 1]));
    }
    gates_.push_back({goal, goal});

    bends_.clear();
    Vec2 apex = start;
    Bend left{apex};
    Bend right{apex};
    for (std::size_t i = 0; i < gates_.size(); ++i) {
        const Segment& gate = gates_[i];
        // A gate that the apex stands on does not narrow the view.
        if (left.at == apex && right.at == apex && Rect::spanning(gate.from, gate.to).contains(apex)) {
            continue;
        }
        const Bend* bend = nullptr;
        if (cross(left.at - apex, gate.to - apex) < 0) {
            bend = &left;
        } else if (cross(right.at - apex, gate.from - apex) > 0) {
            bend = &right;
        }
        if (bend != nullptr) {
            bends_.push_back(*bend);
            i = bend->region;
            apex = bend->at;
            left.at = apex;
            right.at = apex;
            continue;
        }
        if (cross(left.at - apex, gate.from - apex) >= 0) {
            left = {gate.from, i};
        }
        if (cross(right.at - apex, gate.to - apex) <= 0) {
            right = {gate.to, i};
        }
    }
}

/// Only the first `untouched` regions of the corridor are as they were when the bend was found.
bool Smoother::moveAcross(const Bend& bend, Corridor& corridor, std::size_t& untouched) const {
    if (bend.region + 1 >= untouched) {
        return false;
    }
    const int x = static_cast<int>(bend.at.x);
    const int y = static_cast<int>(bend.at.y);
    std::array around{regions_->at(x - 1, y - 1), regions_->at(x, y - 1), regions_->at(x, y), regions_->at(x - 1, y)};
    if (!std::ranges::all_of(around, &RegionId::valid)) {
        return false;
    }

    const auto isAround = [&](RegionId region) { return std::ranges::find(around, region) != around.end(); };
    std::size_t first = bend.region;
    std::size_t last = bend.region + 1;
    while (first > 0 && isAround(corridor[first - 1])) {
        --first;
    }
    while (last + 1 < untouched && isAround(corridor[last + 1])) {
        ++last;
    }

    // Order the quadrants so that they start at the first region and run against the way that the corridor took.
    const auto startAtFirst = [&] {
        while (around.front() != corridor[first] || around[1] == corridor[first]) {
            std::ranges::rotate(around, around.begin() + 1);
        }
    };
    startAtFirst();
    if (around[1] == corridor[first + 1]) {
        std::ranges::reverse(around);
        startAtFirst();
    }
    const auto detourEnd = std::unique(around.begin(), std::ranges::find(around, corridor[last]));
    const auto place = corridor.erase(corridor.begin() + static_cast<std::ptrdiff_t>(first),
                                      corridor.begin() + static_cast<std::ptrdiff_t>(last));
    corridor.insert(place, around.begin(), detourEnd);
    untouched = first + 1;
    return true;
}

} // namespace botscope
