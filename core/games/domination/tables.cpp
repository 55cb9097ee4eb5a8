#include "core/games/domination/tables.h"

#include "core/frame/common_layers.h"
#include "core/frame/common_tables.h"
#include "core/games/domination/domination_rules.h"

namespace botscope::domination {

void declareTables(const Rules& allRules, Tables& tables) {
    constexpr double aimStep = 0.05;
    const DominationRules rules = DominationRules::from(allRules);
    tables.kinds = {{.key = "agent", .shapes = declareSight(tables, rules.sightRange)},
                    {"domination_point", Glyph::Flag, Colour::Faint}};
    tables.eventKinds = {shotEvent(),
                         deathEvent(),
                         {.key = "capture",
                          .title = Message::tr("Capture"),
                          .sign = "⚑",
                          .colour = Colour::Violet,
                          .sentence = Message::tr("%1 captures a point"),
                          .concernsAll = true},
                         {"resupply", Message::tr("Resupply"), "■", Colour::Teal, Message::tr("%1 resupplies")},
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
