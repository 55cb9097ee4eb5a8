// Says which ticks a recording lacks.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/tick_range.h"

#include <span>

namespace botscope {

/// "240 to 479, 900 to 1100". A long list is cut short.
Message listOf(std::span<const TickRange> gaps);
/// The sentence that goes with an answer which spans these gaps. Empty if there are none.
Message caveatOf(std::span<const TickRange> gaps);
/// One warning for all of them; none if there are none.
Diagnostics warningsOf(std::span<const TickRange> gaps);

} // namespace botscope
