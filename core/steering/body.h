// A moving disc, and how it moves among walls.
#pragma once

#include "core/geometry/walls.h"

namespace botscope {

struct Body {
    Vec2 position;
    /// Metres a second.
    Vec2 velocity;
    /// A unit vector.
    Vec2 facing{1, 0};
    /// Metres, above zero.
    double radius = 0.5;
    /// Metres a second.
    double topSpeed = 5;
    /// Metres a second squared, above zero.
    double acceleration = 20;

    /// The direction of travel, or of facing while it stands still.
    Vec2 heading() const;

    static void fields(auto& self, auto& archive) {
        archive(self.position, self.velocity, self.facing, self.radius, self.topSpeed, self.acceleration);
    }
};

/// Moves a body, and takes the speed towards each wall that it meets out of its velocity. The motion is swept and
/// slides along walls, so none takes it into or through one.
void slide(Body& body, Vec2 motion, const Walls& walls);
/// Advances a body by one tick.
void advance(Body& body, Vec2 acceleration, const Walls& walls);

} // namespace botscope
