// Harvest, a tiny game that shares no noun with Survival or Domination. It proves that Botscope needs to know none.
//
// Three hives hatch bees, which carry nectar home and then retire. A flower that is picked goes, and another blooms.
#pragma once

#include "core/sim/game_type.h"

namespace botscope::harvest {

const GameType& gameType();

} // namespace botscope::harvest
