// A solid body's part in one tick of a crowd: what it wants, and how the others got in its way.
#pragma once

#include "core/base/id.h"
#include "core/geometry/half_planes.h"
#include "core/steering/body.h"
#include "core/steering/reaction.h"

#include <array>

namespace botscope {

/// A body's place in the crowd. It stays the same from tick to tick.
using WalkerId = Id<struct WalkerTag>;

/// Two bodies never overlap by more than this share of the smaller one's width. The manual promises a tenth, which
/// leaves room for the rounding of recorded positions.
constexpr double mostOverlap = 0.07;

/// The least distance between the centres of two bodies.
constexpr double closestApproach(double radius, double other) {
    return radius + other - mostOverlap * 2 * std::min(radius, other);
}

/// Where a body is told to go, and whether it is there.
struct Destination {
    Vec2 at;
    /// Metres from there that count as having arrived.
    double within = 0;
    bool isReached = false;

    static void fields(auto& self, auto& archive) { archive(self.at, self.within, self.isReached); }
};

struct Walker {
    /// Null while it is not in the world.
    Body* body = nullptr;
    /// What its steering asks for.
    Vec2 acceleration;
    /// False while it only brakes or stands.
    bool wantsToMove = false;
    std::optional<Destination> destination;
    /// The body that it means to touch, and so does not avoid.
    WalkerId quarry;
    /// What a frame calls it. The crowd only passes it on.
    std::uint32_t entity = 0;
};

/// What the other bodies did to one in a tick.
struct Encounter {
    static constexpr std::size_t mostLimits = 3;

    /// The velocities that one other body left to it.
    struct Limit {
        WalkerId by;
        HalfPlane allowed;
    };

    Reaction reaction = Reaction::None;
    /// To whom it reacted.
    WalkerId other;
    /// The velocity that its steering aimed at, and the one that it aimed at instead.
    Vec2 wanted;
    Vec2 taken;
    /// What that added to its acceleration.
    Vec2 correction;
    /// Those that ruled the wanted velocity out, or that the taken one touches.
    std::size_t limitCount = 0;
    std::array<Limit, mostLimits> limits;
};

} // namespace botscope
