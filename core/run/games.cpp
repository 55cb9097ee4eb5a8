// The list of games. A program can bring its own list by defining this function itself.
#include "core/games/domination/domination.h"
#include "core/games/survival/survival.h"
#include "core/run/catalog.h"

#include <array>

namespace botscope {

std::span<const GameType* const> games() {
    static const std::array all{&survival::gameType(), &domination::gameType()};
    return all;
}

} // namespace botscope
