#include "core/steering/crowd.h"

#include <utility>

namespace botscope {

void Crowd::begin(std::size_t walkers, Tick now) {
    now_ = now;
    isPlacing_ = false;
    patience_.resize(walkers);
    walkers_.resize(walkers);
    starts_.resize(walkers);
    steps_.resize(walkers);
    moves_.resize(walkers);
    encounters_.resize(walkers);
}

void Crowd::set(WalkerId id, const Walker& walker) {
    // Metres a second that count for wanting to move, so that two who start from rest share the work.
    constexpr double willingness = 1;
    constexpr double standing = 0.05;
    const std::size_t i = id.index();
    walkers_[i] = walker;
    moves_[i].near.clear();
    moves_[i].pushedBy = {};
    encounters_[i].reaction = Reaction::None;
    if (walker.body == nullptr) {
        starts_[i].radius = 0;
        return;
    }
    const Body& body = *walker.body;
    const double speed = length(body.velocity);
    const double whileBraking = speed > standing ? speed : 0;
    starts_[i] = {.position = body.position,
                  .velocity = body.velocity,
                  .radius = body.radius,
                  .agility = walker.wantsToMove ? speed + willingness : whileBraking,
                  .seniority = patience_[i].seniority(walker, now_),
                  .quarry = walker.quarry,
                  .isSettled = walker.destination && patience_[i].wasSettled(now_)};
    steps_[i] = std::max(speed, body.topSpeed) * tickSeconds;
}

void Crowd::move(ThreadPool& pool) {
    present_.clear();
    largestRadius_ = 0;
    longestStep_ = 0;
    for (std::uint32_t i = 0; i < starts_.size(); ++i) {
        if (starts_[i].radius > 0) {
            present_.push_back({starts_[i].position, i});
            largestRadius_ = std::max(largestRadius_, starts_[i].radius);
            longestStep_ = std::max(longestStep_, steps_[i]);
        }
    }
    // Queries reach from two widths to about a second's walk, and a bucket suits both.
    constexpr double ticksAcrossABucket = 20;
    index_.rebuild(walls_->bounds(), 2 * largestRadius_ + ticksAcrossABucket * longestStep_, present_, starts_);
    pool.forEach(present_.size(), [this](std::size_t i) { step(WalkerId(present_[i].number)); });
    contacts_.resolve(starts_, moves_, longestStep_, *walls_);
    for (const PointIndex::Entry& entry : present_) {
        if (moves_[entry.number].pushedBy.valid()) {
            finish(WalkerId(entry.number));
        }
    }
}

bool Crowd::sharesDestination(WalkerId id, WalkerId other) const {
    const std::optional<Destination>& own = walkers_[id.index()].destination;
    const std::optional<Destination>& theirs = walkers_[other.index()].destination;
    return own && theirs &&
           distanceSquared(own->at, theirs->at) < square(starts_[id.index()].radius + starts_[other.index()].radius);
}

/// A settled body right beside this one that has the same destination, and is nearer to it. None if there is none.
WalkerId Crowd::settledAhead(WalkerId id) const {
    const Neighbour& self = starts_[id.index()];
    // One that has settled stays so across a wider gap. Once at rest, it does even while the one ahead is jostled.
    const bool rests = self.isSettled && isAsNearAsItGets(id, walkers_[id.index()].destination->at, now_);
    const double gap = self.isSettled ? 2 * self.radius : self.radius;
    WalkerId found;
    index_.points().forEachWithin(
        self.position, self.radius + largestRadius_ + gap, [&](const PointIndex::Entry& other, double) {
            const WalkerId otherId(other.number);
            if (found.valid() || !(rests || starts_[other.number].isSettled) || !sharesDestination(id, otherId)) {
                return;
            }
            const Vec2 goal = walkers_[id.index()].destination->at;
            if (distanceSquared(other.position, goal) < distanceSquared(self.position, goal) &&
                walls_->lineOfSight(self.position, other.position)) {
                found = otherId;
            }
        });
    return found;
}

/// Steers one body clear of the others, and moves it.
void Crowd::step(WalkerId id) {
    const Walker& walker = walkers_[id.index()];
    const Neighbour& self = starts_[id.index()];
    Contacts::Move& move = moves_[id.index()];
    Body& body = *walker.body;
    const double touchingSoon = 2 * longestStep_ * Contacts::stepSlack;
    const double widest = self.radius + largestRadius_;
    const double gap = std::max(Avoidance::wideBerth * widest, widest + touchingSoon);

    Avoidance avoidance(id, walker, self);
    index_.findMeetings(self, foresightOf(body), gap, [&](WalkerId otherId) {
        const Neighbour& other = starts_[otherId.index()];
        if (otherId == id) {
            return;
        }
        if (distanceSquared(self.position, other.position) < square(self.radius + other.radius + touchingSoon)) {
            move.near.push_back(otherId);
        }
        // Nobody pushes in ahead of one that has settled at the same destination.
        const bool isQueue = (self.isSettled || other.isSettled) && sharesDestination(id, otherId) &&
                             self.isSettled == (distanceSquared(self.position, walker.destination->at) <
                                                distanceSquared(other.position, walker.destination->at));
        avoidance.consider(otherId, other, !isQueue);
    });
    Encounter& encounter = encounters_[id.index()];
    avoidance.resolve(*walls_, encounter);
    const bool isHindered = encounter.reaction != Reaction::None;
    advance(body, isHindered ? walker.acceleration + encounter.correction : walker.acceleration, *walls_);
    move.to = body.position;

    Patience& patience = patience_[id.index()];
    patience.update(id, walker, isHindered, now_);
    const bool isThere = walker.destination && walker.destination->isReached;
    const bool maySettle = self.isSettled || (isHindered && starts_[encounter.other.index()].isSettled);
    const WalkerId behind = maySettle && !isThere ? settledAhead(id) : WalkerId();
    if (isThere || behind.valid()) {
        patience.settle(walker.destination->at, now_);
    }
    if (behind.valid() && !walker.wantsToMove) {
        encounter = {.reaction = Reaction::StaysBehind, .other = behind};
    }
}

/// Puts a body where the contacts have left it.
void Crowd::finish(WalkerId id) {
    const Contacts::Move& move = moves_[id.index()];
    Body& body = *walkers_[id.index()].body;
    body.position = move.to;
    body.velocity = limited((move.to - starts_[id.index()].position) / tickSeconds, body.topSpeed);
    if (Encounter& encounter = encounters_[id.index()]; encounter.reaction == Reaction::None) {
        encounter = {.reaction = Reaction::IsPushed, .other = move.pushedBy};
    }
}

const Encounter* Crowd::encounterOf(WalkerId id) const {
    const bool hasMet = id.index() < encounters_.size() && encounters_[id.index()].reaction != Reaction::None;
    return hasMet ? &encounters_[id.index()] : nullptr;
}

bool Crowd::isAsNearAsItGets(WalkerId id, Vec2 destination, Tick now) const {
    return id.index() < patience_.size() && patience_[id.index()].restsAt(destination, now);
}

Vec2 Crowd::admit(Vec2 wanted, double radius) {
    if (!std::exchange(isPlacing_, true)) {
        placement_ = Placement(*walls_);
        for (const PointIndex::Entry& entry : present_) {
            placement_.add(moves_[entry.number].to, starts_[entry.number].radius);
        }
    }
    return placement_.place(wanted, radius);
}

void Crowd::forgetBodies() {
    present_.clear();
    encounters_.clear();
    isPlacing_ = false;
}

} // namespace botscope
