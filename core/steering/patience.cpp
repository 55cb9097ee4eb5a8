#include "core/steering/patience.h"

#include "core/base/random.h"

namespace botscope {

bool isCrawling(const Body& body) {
    constexpr double shareOfTopSpeed = 0.35;
    return lengthSquared(body.velocity) < square(shareOfTopSpeed * body.topSpeed);
}

double Patience::seniority(const Walker& walker, Tick now) const {
    constexpr int ticksBeforePushing = 15;
    // Above this share of its top speed, a body does not begin to push.
    constexpr double freePace = 0.55;
    const Body& body = *walker.body;
    const bool isSlow = lengthSquared(body.velocity) < square(freePace * body.topSpeed);
    const bool pushes =
        walker.wantsToMove && isHeld(now) && now >= waitsSince_ + ticksBeforePushing && (isSlow || isPushing_);
    return pushes ? now - waitsSince_ + tieBreak_ : 0;
}

void Patience::update(WalkerId id, const Walker& walker, Reaction reaction, Tick now) {
    // It gets somewhere if it covers its radius, or what it would walk in so many seconds.
    constexpr double secondsOfProgress = 0.15;
    const Body& body = *walker.body;
    const bool wasHeld = isHeld(now);
    isPushing_ = reaction == Reaction::PushesPast;
    if (reaction == Reaction::None || !walker.wantsToMove || (!wasHeld && !isCrawling(body))) {
        return;
    }
    hinderedAt_ = now;
    if (!wasHeld) {
        firstHeldAt_ = now;
    } else if (now < reviewAt_) {
        return;
    }
    Random random(Seed(), "patience", id.value, now);
    if (!wasHeld || distance(reviewFrom_, body.position) < std::min(body.radius, secondsOfProgress * body.topSpeed)) {
        waitsSince_ = now;
        tieBreak_ = random.unit();
    }
    // Two that block each other must not give up in step. A sluggish body needs longer to get going.
    const int ticks = std::max(ticksPerSecond, ticksIn(2 * std::sqrt(body.radius / body.acceleration)));
    reviewAt_ = now + random.integer(ticks, 3 * ticks);
    reviewFrom_ = body.position;
}

} // namespace botscope
