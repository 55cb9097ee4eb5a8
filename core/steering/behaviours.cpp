#include "core/steering/behaviours.h"

#include "core/geometry/maths.h"

namespace botscope {
namespace {

/// The share of its acceleration that a body plans to brake with; the rest is for steering.
constexpr double brakingShare = 0.7;

Vec2 predicted(const Body& body, Vec2 target, Vec2 velocity) {
    constexpr double furthestAhead = 1;
    const double gap = distance(body.position, target);
    return target + velocity * (gap < body.topSpeed * furthestAhead ? gap / body.topSpeed : furthestAhead);
}

} // namespace

Vec2 matchVelocity(const Body& body, Vec2 wanted) {
    return limited((wanted - body.velocity) / reactionTime, body.acceleration);
}

double approachSpeed(const Body& body, double gap, double endSpeed) {
    const double braking = std::sqrt(square(endSpeed) + 2 * brakingShare * body.acceleration * gap);
    // The last stretch is covered at a rate that the reaction time can follow without swinging past.
    return std::min({body.topSpeed, braking, endSpeed + gap / (3 * reactionTime)});
}

Vec2 seek(const Body& body, Vec2 target) {
    return matchVelocity(body, normalised(target - body.position) * body.topSpeed);
}

Vec2 flee(const Body& body, Vec2 threat) {
    return matchVelocity(body, normalised(body.position - threat, body.facing) * body.topSpeed);
}

Vec2 arrive(const Body& body, Vec2 target) {
    const Vec2 offset = target - body.position;
    return matchVelocity(body, normalised(offset) * approachSpeed(body, length(offset), 0));
}

Vec2 pursue(const Body& body, Vec2 target, Vec2 targetVelocity) {
    return seek(body, predicted(body, target, targetVelocity));
}

Vec2 evade(const Body& body, Vec2 threat, Vec2 threatVelocity) {
    // A prediction past the body itself would send it running at the threat.
    const Vec2 ahead = limited(predicted(body, threat, threatVelocity) - threat, distance(body.position, threat) / 2);
    return flee(body, threat + ahead);
}

Vec2 brake(const Body& body) {
    return matchVelocity(body, {});
}

Vec2 avoidWalls(const Body& body, const Walls& walls) {
    const double speed = length(body.velocity);
    if (speed == 0) {
        return {};
    }
    const double feeler = body.radius + square(speed) / (2 * body.acceleration);
    const Vec2 reach = body.velocity * (feeler / speed);
    const auto hit = walls.castRay(body.position, body.position + reach);
    if (!hit) {
        return {};
    }
    constexpr double touching = 0.01;
    const double gap = std::max(touching, -dot(reach, hit->normal) * hit->share - body.radius);
    return hit->normal * std::min(body.acceleration, square(dot(body.velocity, hit->normal)) / (2 * gap));
}

double personalSpace(const Body& body) {
    return 3 * body.radius;
}

Vec2 separate(const Body& body, std::uint32_t self, const PointIndex& neighbours) {
    const double space = personalSpace(body);
    Vec2 push;
    neighbours.forEachWithin(body.position, space, [&](const PointIndex::Entry& other, double squared) {
        if (other.number == self) {
            return;
        }
        const double gap = std::sqrt(squared);
        // Bodies on the very same spot each leave in a direction of their own.
        const Vec2 away = gap > 0 ? (body.position - other.position) / gap : direction(goldenAngle * self);
        push += away * (1 - gap / space);
    });
    return limited(push, 1) * body.acceleration;
}

} // namespace botscope
