// A stretch of a run.
#pragma once

#include "core/base/tick.h"

namespace botscope {

/// It includes both ends. By default it is all of any run.
struct TickRange {
    Tick from;
    Tick to = lastPossibleTick;

    constexpr bool contains(Tick tick) const { return from <= tick && tick <= to; }
    constexpr int count() const { return to - from + 1; }
    constexpr auto operator<=>(const TickRange&) const = default;
};

} // namespace botscope
