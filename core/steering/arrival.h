// Where a solid body last arrived, and whether it is still there.
//
// Only one body fits onto a point. So those with the same destination settle behind it, and others behind them.
#pragma once

#include "core/base/tick.h"
#include "core/steering/walker.h"

namespace botscope {

class Arrival {
public:
    /// To be called in each tick in which it is at its destination, or behind a body that is.
    void settle(const Destination& destination, Vec2 position, Tick now) {
        if (!isSettled(now) || !serves(destination, sameSpot)) {
            since_ = now;
        }
        at_ = now;
        destination_ = destination;
        position_ = position;
        hasStayed_ = true;
    }
    /// To be called in all other ticks.
    void linger(const Walker& walker) {
        constexpr double farthestInRadii = 4;
        const Body& body = *walker.body;
        hasStayed_ = hasStayed_ && !walker.wantsToMove &&
                     distanceSquared(position_, body.position) < square(farthestInRadii * body.radius);
    }

    /// Whether it settled in the tick before.
    bool isSettled(Tick now) const { return at_ + 1 == now; }
    /// Whether it has stood near where it last settled ever since, perhaps doing something else.
    bool hasStayed() const { return hasStayed_; }
    /// Whether arriving where it did would also be arriving at that destination, give or take so many metres.
    bool serves(const Destination& other, double metres) const {
        return distanceSquared(destination_.at, other.at) <= square(metres) && destination_.within <= other.within;
    }
    /// Whether it has been settled there for long enough to count as having arrived.
    bool restsAt(const Destination& destination, Tick now) const {
        constexpr int ticksBeforeResting = 15;
        return isSettled(now) && now >= since_ + ticksBeforeResting && serves(destination, sameSpot);
    }

    static void fields(auto& self, auto& archive) {
        archive(self.since_, self.at_, self.destination_, self.position_, self.hasStayed_);
    }

private:
    /// Metres.
    static constexpr double sameSpot = 0.25;

    Tick since_ = longAgo;
    Tick at_ = longAgo;
    Destination destination_;
    Vec2 position_;
    bool hasStayed_ = false;
};

} // namespace botscope
