// The survivor's blackboard keys, filled from its own state and beliefs alone.
#pragma once

#include "core/games/survival/survivor.h"

namespace botscope::survival {

std::vector<Sense> senseList();

/// In the order of the list.
void writeSenses(const Survivor& survivor, const Agent& agent, Tick now, std::span<Value> senses);

std::vector<Sense> optionalSenseList();
Value readOptionalSense(const Survivor& survivor, const Agent& agent, Tick now, std::size_t sense);

} // namespace botscope::survival
