// Takes the place of core/run/games.cpp in the programs that have the third game.
#include "core/games/domination/domination.h"
#include "core/games/survival/survival.h"
#include "core/run/catalog.h"
#include "tests/third_game/harvest.h"

namespace botscope {

std::span<const GameType* const> games() {
    static const std::array all{&survival::gameType(), &domination::gameType(), &harvest::gameType()};
    return all;
}

} // namespace botscope
