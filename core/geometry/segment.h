// Straight segments: nearest points, crossings, and discs swept against them.
#pragma once

#include "core/geometry/vec2.h"

#include <optional>

namespace botscope {

struct Segment {
    Vec2 from;
    Vec2 to;

    bool operator==(const Segment&) const = default;

    Vec2 nearestTo(Vec2 p) const {
        const Vec2 along = to - from;
        const double reach = dot(p - from, along);
        if (reach <= 0) {
            return from;
        }
        const double squared = lengthSquared(along);
        return reach >= squared ? to : from + along * (reach / squared);
    }
};

/// Where a motion first meets something.
struct Contact {
    /// The share of the motion that is done by then, in [0, 1].
    double share = 0;
    /// A unit vector pointing back at the mover.
    Vec2 normal;
};

/// The share of `ray` at which it meets `wall`. Parallel segments never meet.
inline std::optional<double> crossing(const Segment& ray, const Segment& wall) {
    const Vec2 motion = ray.to - ray.from;
    // Each end's side depends on that end alone, so a ray cannot slip between two walls that share it.
    const double sideFrom = cross(motion, wall.from - ray.from);
    const double sideTo = cross(motion, wall.to - ray.from);
    if (sideFrom * sideTo > 0 || sideFrom == sideTo) {
        return std::nullopt;
    }
    const double share = cross(wall.from - ray.from, wall.to - wall.from) / (sideTo - sideFrom);
    return share >= 0 && share <= 1 ? std::optional(share) : std::nullopt;
}

/// The first contact of a point moving along `path` with a disc. From inside, only moving deeper is a contact.
std::optional<Contact> enterDisc(const Segment& path, Vec2 centre, double radius);

/// The first contact with `wall` of a disc moving along `path`. One that overlaps it may still move away or along.
std::optional<Contact> sweepDisc(const Segment& path, double radius, const Segment& wall);

/// The shortest segment from a point of `a` to one of `b`.
Segment shortestBetween(const Segment& a, const Segment& b);
double distance(const Segment& a, const Segment& b);

} // namespace botscope
