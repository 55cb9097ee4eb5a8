#include "core/games/domination/domination.h"

#include "core/games/domination/arena.h"
#include "core/games/domination/domination_game.h"
#include "core/games/domination/leaves.h"

namespace botscope::domination {
namespace {

constexpr std::size_t usualTeam = 5;
constexpr Tick fiveMinutes{5 * 60 * ticksPerSecond};

Vocabulary vocabulary() {
    return {.senses = DominationGame::senseList(), .leaves = leafList()};
}

void present(const Rules& allRules, Scene& scene) {
    const DominationRules rules = DominationRules::from(allRules);
    scene.sight = {rules.sightRange};
    scene.stats = {{.key = "health", .title = Message::tr("Health"), .most = rules.maxHealth, .charted = true},
                   {.key = "ammo", .title = Message::tr("Ammunition"), .most = rules.rounds},
                   {.key = "accuracy", .title = Message::tr("Accuracy"), .most = 1}};
    for (const Team team : {Team::Red, Team::Blue}) {
        scene.totals.push_back({.key = "score", .title = Message::tr("Score"), .team = team, .charted = true});
    }
    for (const Team team : {Team::Red, Team::Blue}) {
        scene.totals.push_back({.key = "points", .title = Message::tr("Points owned"), .team = team});
    }
}

std::unique_ptr<Game> start(const Scene& scene, const Rules& rules, World& world) {
    return std::make_unique<DominationGame>(scene, rules, world);
}

} // namespace

const GameType& gameType() {
    static const GameType type{
        .id = "domination",
        .title = Message::tr("Domination"),
        .rules = DominationRules::specs(),
        .squads = {{Team::Red, "classic", usualTeam, largestTeam}, {Team::Blue, "rookie", usualTeam, largestTeam}},
        .defaultLastTick = fiveMinutes,
        .densityRule = "blocks",
        .vocabulary = vocabulary,
        .layOut = layOutArena,
        .furnish = furnishArena,
        .present = present,
        .start = start};
    return type;
}

} // namespace botscope::domination
