// Domination: red and blue teams of bots fight over points, and score for each that they own.
#pragma once

#include "core/sim/game_type.h"

namespace botscope::domination {

constexpr std::size_t largestTeam = 20'000;

const GameType& gameType();

} // namespace botscope::domination
