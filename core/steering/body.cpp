#include "core/steering/body.h"

#include "core/base/tick.h"

namespace botscope {

Vec2 Body::heading() const {
    constexpr double creeping = 0.1;
    return lengthSquared(velocity) > square(creeping) ? normalised(velocity) : facing;
}

void advance(Body& body, Vec2 acceleration, const Walls& walls) {
    constexpr double standstill = 1e-4;

    // A body above its top speed, as when a sprint ends, slows down at its own rate.
    const double allowed = std::max(body.topSpeed, length(body.velocity) - body.acceleration * tickSeconds);
    body.velocity = limited(body.velocity + acceleration * tickSeconds, allowed);
    if (lengthSquared(body.velocity) < square(standstill)) {
        body.velocity = {};
        return;
    }
    slide(body, body.velocity * tickSeconds, walls);
}

void slide(Body& body, Vec2 motion, const Walls& walls) {
    constexpr int mostSlides = 3;
    // A body stops this far short of a wall, so that rounding never leaves it overlapping.
    constexpr double skin = 1e-5;
    for (int slides = 0; slides < mostSlides; ++slides) {
        const auto contact = walls.sweep(body.position, body.position + motion, body.radius);
        if (!contact) {
            body.position += motion;
            return;
        }
        const double share = std::max(0.0, contact->share - skin / length(motion));
        body.position += motion * share;
        motion = motion * (1 - share);
        motion -= contact->normal * (dot(motion, contact->normal) - skin);
        body.velocity -= contact->normal * std::min(0.0, dot(body.velocity, contact->normal));
    }
}

} // namespace botscope
