#include "core/games/domination/domination.h"

#include "core/frame/common_tables.h"
#include "core/games/domination/arena.h"
#include "core/games/domination/domination_game.h"
#include "core/games/domination/leaves.h"

namespace botscope::domination {
namespace {

constexpr std::size_t usualTeam = 5;
constexpr Tick fiveMinutes{5 * 60 * ticksPerSecond};

Vocabulary vocabulary() {
    return {.senses = DominationGame::senseList(),
            .leaves = leafList(),
            .optionalSenses = DominationGame::optionalSenseList(),
            .facts = DominationGame::factList(),
            .phrases = phraseList()};
}

std::unique_ptr<Game> start(const Scene& scene, const Rules& rules, World& world) {
    return std::make_unique<DominationGame>(scene, rules, world);
}

} // namespace

const GameType& gameType() {
    static const GameType type{.id = "domination",
                               .title = Message::tr("Domination"),
                               .rules = DominationRules::specs(),
                               .teams = {teamOfMarkers(Team::Red), teamOfMarkers(Team::Blue)},
                               .squads = {{idOf(Team::Red), "classic", usualTeam, largestTeam},
                                          {idOf(Team::Blue), "rookie", usualTeam, largestTeam}},
                               .defaultLastTick = fiveMinutes,
                               .densityRule = "blocks",
                               .vocabulary = vocabulary,
                               .layOut = layOutArena,
                               .furnish = furnishArena,
                               .declare = declareTables,
                               .start = start};
    return type;
}

} // namespace botscope::domination
