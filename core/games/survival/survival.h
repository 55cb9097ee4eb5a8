// Survival: one agent lives as long as it can among houses, items and enemies.
#pragma once

#include "core/sim/game_type.h"

namespace botscope::survival {

const GameType& gameType();

} // namespace botscope::survival
