// What an agent remembers of its enemies.
#pragma once

#include "core/base/tick.h"
#include "core/geometry/vec2.h"

#include <optional>

namespace botscope {

/// Where and when something last happened.
struct Memory {
    Vec2 at;
    Tick tick = longAgo;

    std::optional<Vec2> place() const { return tick == longAgo ? std::nullopt : std::optional(at); }
    /// Infinite if it never happened.
    double secondsUpTo(Tick now) const { return tick == longAgo ? infinity : (now - tick) * tickSeconds; }

    static void fields(auto& self, auto& archive) { archive(self.at, self.tick); }
};

struct Recollection {
    /// The nearest enemy that it saw.
    Memory sighting;
    /// Where the last attack on it came from.
    Memory attack;

    static void fields(auto& self, auto& archive) { archive(self.sighting, self.attack); }
};

} // namespace botscope
