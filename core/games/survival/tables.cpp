#include "core/games/survival/tables.h"

#include "core/frame/common_layers.h"
#include "core/frame/common_tables.h"

namespace botscope::survival {

std::vector<Message> phraseList() {
    return {Message::tr("it was searched lately"),
            Message::tr("it is not in view"),
            Message::tr("it has been visited"),
            Message::tr("house"),
            Message::tr("corner"),
            Message::tr("the first is the nearest to where the search began"),
            Message::tr("the second is the farthest from the first"),
            Message::tr("the third is the nearer to the second"),
            Message::tr("it is the last one left")};
}

void declareTables(const Rules& allRules, Tables& tables) {
    const SurvivalRules rules = SurvivalRules::from(allRules);
    tables.labels = {Message(),
                     Message::tr("medkit"),
                     Message::tr("food"),
                     Message::tr("pistol"),
                     Message::tr("garbage"),
                     Message::tr("normal"),
                     Message::tr("runner"),
                     Message::tr("heavy")};
    tables.kinds = {{.key = "agent",
                     .colour = Colour::Green,
                     .shapes = declareSight(tables, rules.sightRange, rules.sightAngle),
                     .listsSighted = {"enemy", "item"}},
                    {.key = "enemy", .colour = Colour::Red, .alert = "!"},
                    {"item", Glyph::Dot, Colour::Yellow},
                    {.key = "checkpoint", .glyph = Glyph::Beacon, .colour = Colour::Violet, .standsOnMarker = true}};
    tables.eventKinds = {shotEvent(),
                         {"bite", Message::tr("Bite"), "▼", Colour::Red, Message::tr("%2 is bitten (%1) for %3")},
                         {"pickup", Message::tr("Pickup"), "+", Colour::Teal, Message::tr("%1 picks up: %2 (%3)")},
                         {"use", Message::tr("Use"), "●", Colour::Teal, Message::tr("%1 uses: %2 (%3)")},
                         {"remove", Message::tr("Removal"), "−", Colour::Teal, Message::tr("%1 destroys: %2")},
                         {"drop", Message::tr("Drop"), "↓", Colour::Teal, Message::tr("%1 drops: %2")},
                         deathEvent(),
                         {.key = "checkpoint",
                          .title = Message::tr("Checkpoint"),
                          .sign = "◆",
                          .colour = Colour::Violet,
                          .sentence = Message::tr("%1 reaches %5"),
                          .marker = "checkpoint",
                          .markerReach = rules.checkpointRange}};
    tables.absentEvents = {"capture", "resupply", "respawn", "other"};
    declareMemory(tables);
    tables.meters = {healthMeter()};
    tables.stats = {{.key = "health", .title = Message::tr("Health"), .most = rules.maxHealth, .charted = true},
                    {.key = "energy", .title = Message::tr("Energy"), .most = rules.maxEnergy, .charted = true},
                    {.key = "stamina", .title = Message::tr("Stamina"), .most = rules.maxStamina},
                    {.key = "ammo", .title = Message::tr("Ammunition")}};
    tables.totals = {{"score", Message::tr("Score")}};
    tables.remedies = {{.label = labelOf(ItemKind::Medkit)},
                       {.label = labelOf(ItemKind::Food), .emptyKey = "energy"},
                       {.label = labelOf(ItemKind::Pistol), .event = events::bite}};
    tables.stranger = Message::tr("enemy %1");
}

} // namespace botscope::survival
