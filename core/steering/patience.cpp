#include "core/steering/patience.h"

#include "core/base/random.h"

namespace botscope {
namespace {

/// Shares of the top speed. A hindered body is held up below the first, and pushes only below the second.
constexpr double heldPace = 0.35;
constexpr double freePace = 0.55;
constexpr int ticksBeforePushing = 15;
constexpr int ticksBeforeResting = 15;

} // namespace

bool Patience::isHeld(Tick now) const {
    return now <= hinderedAt_ + ticksPerSecond;
}

double Patience::seniority(const Walker& walker, Tick now) const {
    const Body& body = *walker.body;
    const bool pushes = isHeld(now) && now >= heldSince_ + ticksBeforePushing && walker.wantsToMove &&
                        !wasSettled(now) && lengthSquared(body.velocity) < square(freePace * body.topSpeed);
    return pushes ? now - heldSince_ + tieBreak_ : 0;
}

void Patience::update(WalkerId id, const Walker& walker, bool isHindered, Tick now) {
    const Body& body = *walker.body;
    const bool wasHeld = isHeld(now);
    if (!isHindered || !walker.wantsToMove ||
        (!wasHeld && lengthSquared(body.velocity) >= square(heldPace * body.topSpeed))) {
        return;
    }
    hinderedAt_ = now;
    if (wasHeld && now < reviewAt_) {
        return;
    }
    Random random(Seed(), "patience", id.value, now);
    if (!wasHeld || distanceSquared(reviewFrom_, body.position) < square(body.radius)) {
        heldSince_ = now;
        tieBreak_ = random.unit();
    }
    // Two that block each other must not give up in step.
    reviewAt_ = now + random.integer(ticksPerSecond, 3 * ticksPerSecond);
    reviewFrom_ = body.position;
}

void Patience::settle(Vec2 destination, Tick now) {
    if (!wasSettled(now)) {
        settledSince_ = now;
    }
    settledAt_ = now;
    destination_ = destination;
}

bool Patience::restsAt(Vec2 destination, Tick now) const {
    constexpr double sameDestination = 0.25;
    return wasSettled(now) && now >= settledSince_ + ticksBeforeResting &&
           distanceSquared(destination, destination_) <= square(sameDestination);
}

} // namespace botscope
