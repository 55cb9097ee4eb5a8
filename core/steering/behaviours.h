// The steering behaviours. Each gives the acceleration that it wants, within the body's limit.
#pragma once

#include "core/geometry/point_index.h"
#include "core/steering/body.h"

namespace botscope {

/// Seconds in which a body means to reach the velocity that it wants.
constexpr double reactionTime = 0.1;

/// The acceleration that brings the body to a velocity.
Vec2 matchVelocity(const Body& body, Vec2 wanted);
/// The highest speed from which the body can slow to `endSpeed` within a distance, with something to spare.
double approachSpeed(const Body& body, double gap, double endSpeed);

Vec2 seek(const Body& body, Vec2 target);
Vec2 flee(const Body& body, Vec2 threat);
/// Comes to rest on the target.
Vec2 arrive(const Body& body, Vec2 target);
/// Seeks where a moving target will be.
Vec2 pursue(const Body& body, Vec2 target, Vec2 targetVelocity);
/// Flees from where a moving threat will be.
Vec2 evade(const Body& body, Vec2 threat, Vec2 threatVelocity);
Vec2 brake(const Body& body);
/// Takes out the speed towards a wall ahead, as late as the body's brakes allow. It never pushes a body at rest, so it
/// cannot keep one from a door or from a goal beside a wall.
Vec2 avoidWalls(const Body& body, const Walls& walls);

/// How far apart the centres of two bodies like to be.
double personalSpace(const Body& body);
/// Pushes away from the neighbours within the body's personal space. `self` is its own number in the index.
Vec2 separate(const Body& body, std::uint32_t self, const PointIndex& neighbours);

} // namespace botscope
