#include "core/steering/contacts.h"

#include "core/geometry/maths.h"

namespace botscope {

void Contacts::resolve(std::span<const Neighbour> starts, std::span<Move> moves, double longestStep,
                       const Walls& walls) {
    constexpr int rounds = 4;
    starts_ = starts;
    moves_ = moves;
    longestStep_ = longestStep;
    walls_ = &walls;
    pairs_.clear();
    pushers_.clear();
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const WalkerId id(i);
        for (const WalkerId other : moves[i].near) {
            if (id < other) {
                pairs_.push_back({id, other});
            }
        }
        if (!moves[i].near.empty() && starts[i].seniority > 0) {
            pushers_.push_back(id);
        }
    }
    pushBySeniority();
    for (int round = 0; round < rounds; ++round) {
        if (!partEvenly()) {
            return;
        }
    }
    while (undoDeepOverlaps()) {
    }
}

std::optional<Vec2> Contacts::wayOut(WalkerId one, WalkerId other) const {
    constexpr double ignoredShare = 0.01;
    const Vec2 apart = moves_[other.index()].to - moves_[one.index()].to;
    const auto [smaller, larger] = std::minmax(starts_[one.index()].radius, starts_[other.index()].radius);
    const double radii = smaller + larger;
    if (lengthSquared(apart) >= square(radii - ignoredShare * smaller)) {
        return std::nullopt;
    }
    const double metres = length(apart);
    return (metres > 0 ? apart / metres : direction(goldenAngle * other.value)) * (radii - metres);
}

void Contacts::push(WalkerId body, Vec2 by, WalkerId pusher) {
    const Neighbour& start = starts_[body.index()];
    Move& move = moves_[body.index()];
    Body moved{.position = move.to, .radius = start.radius};
    slide(moved, start.position + limited(move.to + by - start.position, longestStep_) - move.to, *walls_);
    // Sliding along a wall may have led it out of the reach for which its neighbours are known.
    if (distanceSquared(start.position, moved.position) <= square(longestStep_ * stepSlack)) {
        move.to = moved.position;
    }
    move.pushedBy = pusher;
}

void Contacts::pushBySeniority() {
    if (pushers_.empty()) {
        return;
    }
    std::ranges::sort(pushers_, {}, [&](WalkerId id) { return std::pair(-starts_[id.index()].seniority, id); });
    isFixed_.assign(moves_.size(), false);
    for (const WalkerId first : pushers_) {
        if (isFixed_[first.index()]) {
            continue;
        }
        isFixed_[first.index()] = true;
        chain_.assign(1, first);
        for (std::size_t i = 0; i < chain_.size(); ++i) { // NOLINT(modernize-loop-convert): it grows.
            const WalkerId pusher = chain_[i];
            for (const WalkerId other : moves_[pusher.index()].near) {
                if (const auto way = isFixed_[other.index()] ? std::nullopt : wayOut(pusher, other)) {
                    push(other, *way, pusher);
                    isFixed_[other.index()] = true;
                    chain_.push_back(other);
                }
            }
        }
    }
}

/// Tells whether any overlapped.
bool Contacts::partEvenly() {
    bool any = false;
    for (const auto& [one, other] : pairs_) {
        if (const auto way = wayOut(one, other)) {
            push(one, *way / -2, other);
            push(other, *way / 2, one);
            any = true;
        }
    }
    return any;
}

/// Tells whether any went back. It would not help two that were too deep from the start, for lack of room.
bool Contacts::undoDeepOverlaps() {
    bool any = false;
    for (const auto& [one, other] : pairs_) {
        const Neighbour& first = starts_[one.index()];
        const Neighbour& second = starts_[other.index()];
        const double least = square(closestApproach(first.radius, second.radius));
        if (distanceSquared(moves_[one.index()].to, moves_[other.index()].to) < least &&
            distanceSquared(first.position, second.position) >= least) {
            moves_[one.index()].to = first.position;
            moves_[one.index()].pushedBy = other;
            moves_[other.index()].to = second.position;
            moves_[other.index()].pushedBy = one;
            any = true;
        }
    }
    return any;
}

} // namespace botscope
