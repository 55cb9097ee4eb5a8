// Sums the active behaviours, with weights, into one acceleration, and keeps each part for drawing.
#pragma once

#include "core/base/message.h"
#include "core/steering/body.h"

#include <array>
#include <bit>
#include <cstdint>

namespace botscope {

/// Recordings store these numbers: add to the end only.
enum class Behaviour : std::uint8_t { Seek, Flee, Arrive, Pursue, Evade, FollowPath, Brake, AvoidWalls, Separation };
constexpr std::size_t behaviourCount = 9;

Message nameOf(Behaviour behaviour);

/// Whether it takes an agent somewhere, and does not only brake or keep it clear of things.
constexpr bool drives(Behaviour behaviour) {
    return behaviour < Behaviour::Brake;
}

class Blend {
public:
    void add(Behaviour behaviour, Vec2 acceleration, double weight = 1) {
        if (acceleration == Vec2()) {
            return;
        }
        parts_[static_cast<std::size_t>(behaviour)] = part(behaviour) + acceleration * weight;
        active_ |= bitOf(behaviour);
        sum_ += acceleration * weight;
    }

    void clear() {
        active_ = 0;
        sum_ = {};
    }

    std::size_t partCount() const { return std::popcount(active_); }
    /// Calls `visit(behaviour, part)` for each that pushes.
    void forEachPart(const auto& visit) const {
        for (unsigned left = active_; left != 0; left &= left - 1) {
            visit(static_cast<Behaviour>(std::countr_zero(left)), parts_[std::countr_zero(left)]);
        }
    }

    /// Weighted, and not yet clamped.
    Vec2 part(Behaviour behaviour) const {
        return (active_ & bitOf(behaviour)) != 0 ? parts_[static_cast<std::size_t>(behaviour)] : Vec2();
    }
    Vec2 total(const Body& body) const { return limited(sum_, body.acceleration); }

private:
    static constexpr unsigned bitOf(Behaviour behaviour) { return 1U << static_cast<unsigned>(behaviour); }

    /// Few parts are active at a time, and with thousands of bots it pays not to touch the memory of the others.
    unsigned active_ = 0;
    Vec2 sum_;
    std::array<Vec2, behaviourCount> parts_{};
};

} // namespace botscope
