// Says what a recording lacks.
#pragma once

#include "core/recording/recording.h"

#include <span>

namespace botscope {

/// "240 to 479, 900 to 1100". A long list is cut short.
Message listOf(std::span<const TickRange> gaps);
/// The sentence that goes with an answer which spans these gaps. Empty if there are none.
Message caveatOf(std::span<const TickRange> gaps);
/// The sentence that goes with an answer which rests on agents' decisions. Empty if the recording holds them all.
Message caveatOnDecisions(const Recording& recording);
/// One warning for all of them; none if there are none.
Diagnostics warningsOf(std::span<const TickRange> gaps);

} // namespace botscope
