#include "core/steering/crowd.h"

#include <utility>

namespace botscope {

void Crowd::begin(std::size_t walkers, Tick now) {
    now_ = now;
    isPlacing_ = false;
    patience_.resize(walkers);
    arrivals_.resize(walkers);
    earlierArrivals_.resize(walkers);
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
        arrivals_[i] = {};
        return;
    }
    const Body& body = *walker.body;
    earlierArrivals_[i] = arrivals_[i];
    const double speed = length(body.velocity);
    const double whileBraking = speed > standing ? speed : 0;
    starts_[i] = {.position = body.position,
                  .velocity = body.velocity,
                  .radius = body.radius,
                  .agility = walker.wantsToMove ? speed + willingness : whileBraking,
                  .seniority = arrivals_[i].isSettled(now_) ? 0 : patience_[i].seniority(walker, now_),
                  .quarry = walker.quarry};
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

/// Whether one body has settled at the destination of another, and is nearer to it.
bool Crowd::isSettledAhead(WalkerId id, WalkerId of) const {
    const Arrival& arrival = earlierArrivals_[id.index()];
    const std::optional<Destination>& goal = walkers_[of.index()].destination;
    const Neighbour& ahead = starts_[id.index()];
    const Neighbour& behind = starts_[of.index()];
    return arrival.isSettled(now_) && goal && arrival.serves(*goal, ahead.radius + behind.radius) &&
           distanceSquared(ahead.position, goal->at) < distanceSquared(behind.position, goal->at);
}

/// A body right beside this one that keeps it from its destination by having arrived there. None if there is none.
WalkerId Crowd::bodyToSettleBehind(WalkerId id) const {
    // One that has arrived and now does something else is pushed aside, unless that takes longer than this.
    constexpr int ticksOfPushing = 3 * ticksPerSecond;
    const Neighbour& self = starts_[id.index()];
    const Destination& goal = *walkers_[id.index()].destination;
    const Arrival& own = earlierArrivals_[id.index()];
    const bool rests = own.restsAt(goal, now_);
    const bool hasTried = patience_[id.index()].ticksHeld(now_) >= ticksOfPushing;
    const auto counts = [&](WalkerId other, const Arrival& arrival) {
        const double radii = self.radius + starts_[other.index()].radius;
        const std::optional<Destination>& theirs = walkers_[other.index()].destination;
        // Once at rest, it stays so while the one ahead of it is jostled and comes back.
        const bool comesBack =
            rests && theirs && distance(theirs->at, goal.at) < radii && theirs->within <= goal.within;
        const bool isThere = arrival.isSettled(now_) || (arrival.hasStayed() && (hasTried || rests));
        return comesBack || (isThere && arrival.serves(goal, radii));
    };
    const double gap = own.isSettled(now_) ? 2 * self.radius : self.radius;
    WalkerId found;
    index_.points().forEachWithin(
        self.position, self.radius + largestRadius_ + gap, [&](const PointIndex::Entry& other, double) {
            if (!found.valid() && distanceSquared(other.position, goal.at) < distanceSquared(self.position, goal.at) &&
                counts(WalkerId(other.number), earlierArrivals_[other.number]) &&
                walls_->lineOfSight(self.position, other.position)) {
                found = WalkerId(other.number);
            }
        });
    return found;
}

void Crowd::settle(WalkerId id) {
    const Walker& walker = walkers_[id.index()];
    Arrival& arrival = arrivals_[id.index()];
    Encounter& encounter = encounters_[id.index()];
    const bool isHeldUp = encounter.reaction != Reaction::None && isCrawling(*walker.body);
    const bool isThere = walker.destination && walker.destination->isReached;
    const bool maySettle = walker.destination && !isThere && (isHeldUp || arrival.isSettled(now_));
    const WalkerId ahead = maySettle ? bodyToSettleBehind(id) : WalkerId();
    if (isThere || ahead.valid()) {
        arrival.settle(*walker.destination, walker.body->position, now_);
    } else {
        arrival.linger(walker);
    }
    if (ahead.valid() && !walker.wantsToMove) {
        encounter = {.reaction = Reaction::StaysBehind, .other = ahead};
    }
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
        const bool mayPush =
            self.seniority != other.seniority && !isSettledAhead(otherId, id) && !isSettledAhead(id, otherId);
        avoidance.consider(otherId, other, mayPush);
    });
    Encounter& encounter = encounters_[id.index()];
    avoidance.resolve(*walls_, encounter);
    const bool isHindered = encounter.reaction != Reaction::None;
    advance(body, isHindered ? walker.acceleration + encounter.correction : walker.acceleration, *walls_);
    move.to = body.position;

    patience_[id.index()].update(id, walker, encounter.reaction, now_);
    settle(id);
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

bool Crowd::isAsNearAsItGets(WalkerId id, const Destination& destination, Tick now) const {
    return id.index() < arrivals_.size() && arrivals_[id.index()].restsAt(destination, now);
}

Vec2 Crowd::admit(Vec2 wanted, double radius) {
    if (!std::exchange(isPlacing_, true)) {
        placement_ = Placement(*walls_);
        for (const PointIndex::Entry& entry : present_) {
            placement_.add(moves_[entry.number].to, starts_[entry.number].radius);
        }
    }
    const std::optional<Vec2> room = placement_.findRoom(wanted, radius);
    if (!room && !overfullPlace_) {
        overfullPlace_ = wanted;
    }
    placement_.add(room.value_or(wanted), radius);
    return room.value_or(wanted);
}

void Crowd::forgetBodies() {
    present_.clear();
    encounters_.clear();
    isPlacing_ = false;
}

} // namespace botscope
