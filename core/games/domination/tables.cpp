#include "core/games/domination/tables.h"

#include "core/frame/common_layers.h"
#include "core/frame/common_tables.h"
#include "core/games/domination/domination_rules.h"

namespace botscope::domination {

std::vector<Message> phraseList() {
    return {Message::tr("red owns it"),
            Message::tr("blue owns it"),
            Message::tr("nobody owns it"),
            Message::tr("it is behind a wall"),
            Message::tr("it keeps its target while that is in sight"),
            Message::tr("target")};
}

void declareTables(const Rules& allRules, Tables& tables) {
    constexpr double aimStep = 0.05;
    constexpr double anyDistance = 1e9;
    const DominationRules rules = DominationRules::from(allRules);
    tables.kinds = {{.key = "agent", .shapes = declareSight(tables, rules.sightRange)},
                    {.key = "domination_point", .glyph = Glyph::Flag, .colour = Colour::Faint, .standsOnMarker = true}};
    tables.eventKinds = {shotEvent(),
                         deathEvent(),
                         {.key = "capture",
                          .title = Message::tr("Capture"),
                          .sign = "⚑",
                          .colour = Colour::Violet,
                          .sentence = Message::tr("%1 captures %5"),
                          .concernsAll = true,
                          .marker = "domination_point",
                          .markerReach = anyDistance},
                         {.key = "resupply",
                          .title = Message::tr("Resupply"),
                          .sign = "■",
                          .sentence = Message::tr("%1 resupplies at %5"),
                          .marker = "resupply",
                          .markerReach = anyDistance},
                         respawnEvent()};
    tables.absentEvents = {"bite", "pickup", "use", "remove", "drop", "checkpoint", "other"};
    tables.meters = {healthMeter(),
                     {Message::tr("share of ammunition"), "ammo", true, Colour::Orange},
                     {.title = Message::tr("aim"), .layer = declareAim(tables), .sentStep = aimStep}};
    tables.stats = {{.key = "health", .title = Message::tr("Health"), .most = rules.maxHealth, .charted = true},
                    {.key = "ammo", .title = Message::tr("Ammunition"), .most = rules.rounds},
                    {.key = "accuracy", .title = Message::tr("Accuracy"), .most = 1}};
    for (const Team team : {Team::Red, Team::Blue}) {
        tables.totals.push_back({.key = "score", .title = Message::tr("Score"), .team = idOf(team), .charted = true});
    }
    for (const Team team : {Team::Red, Team::Blue}) {
        tables.totals.push_back({.key = "points", .title = Message::tr("Points owned"), .team = idOf(team)});
    }
}

} // namespace botscope::domination
