#include "core/steering/path_following.h"

#include "core/steering/behaviours.h"

#include <cassert>

namespace botscope {
namespace {

/// The speed at which the body swings no wider than about its radius when it turns from one direction to another.
double corneringSpeed(const Body& body, Vec2 before, Vec2 after) {
    const double swing = 1 - dot(before, after);
    const double gripping = 2 * body.acceleration * body.radius;
    return gripping < swing * 2 * square(body.topSpeed) ? std::sqrt(gripping / (2 * swing)) : body.topSpeed;
}

} // namespace

void passWaypoints(const Body& body, const Walls& walls, PathProgress& path) {
    constexpr double lookAheadSeconds = 0.4;
    // Paths graze corners at exactly the radius, so the test for a free way takes a slimmer body.
    constexpr double slimmer = 0.7;
    const double near = 2 * body.radius + length(body.velocity) * lookAheadSeconds;
    while (path.next + 1 < path.points.size()) {
        const double gap = distance(body.position, path.points[path.next]);
        const Vec2 following = path.points[path.next + 1];
        const bool reached = gap < body.radius / 2;
        if (!reached) {
            // Only the start of the next leg is tested; the rest runs close to the path itself.
            const Vec2 probe = body.position + limited(following - body.position, 2 * near);
            if (gap > near || walls.sweep(body.position, probe, body.radius * slimmer)) {
                return;
            }
        }
        ++path.next;
    }
}

Vec2 followPath(const Body& body, std::span<const Vec2> ahead) {
    assert(!ahead.empty());
    const Vec2 first = normalised(ahead.front() - body.position);
    const double horizon = square(body.topSpeed) / body.acceleration;
    double speed = body.topSpeed;
    double travelled = distance(body.position, ahead.front());
    for (std::size_t i = 0; i < ahead.size() && travelled < horizon + body.topSpeed; ++i) {
        if (i + 1 == ahead.size()) {
            speed = std::min(speed, approachSpeed(body, travelled, 0));
            break;
        }
        // Measured from the present direction, so that a run of small bends counts as the large one that it is.
        const Vec2 leg = ahead[i + 1] - ahead[i];
        speed = std::min(speed, approachSpeed(body, travelled, corneringSpeed(body, first, normalised(leg, first))));
        travelled += length(leg);
    }
    return matchVelocity(body, first * speed);
}

} // namespace botscope
