// Sums the active behaviours, with weights, into one acceleration, and keeps each part for drawing.
#pragma once

#include "core/base/message.h"
#include "core/steering/body.h"

#include <array>
#include <cstdint>

namespace botscope {

/// Recordings store these numbers: add to the end only.
enum class Behaviour : std::uint8_t { Seek, Flee, Arrive, Pursue, Evade, FollowPath, Brake, AvoidWalls, Separation };
constexpr std::size_t behaviourCount = 9;

Message nameOf(Behaviour behaviour);

class Blend {
public:
    void add(Behaviour behaviour, Vec2 acceleration, double weight = 1) {
        parts_[static_cast<std::size_t>(behaviour)] += acceleration * weight;
        sum_ += acceleration * weight;
    }

    /// Weighted, and not yet clamped.
    Vec2 part(Behaviour behaviour) const { return parts_[static_cast<std::size_t>(behaviour)]; }
    Vec2 total(const Body& body) const { return limited(sum_, body.acceleration); }

private:
    std::array<Vec2, behaviourCount> parts_{};
    Vec2 sum_;
};

} // namespace botscope
