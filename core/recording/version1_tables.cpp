// The order of each table is that of version 1's numbers, so it must not change.
#include "core/base/text.h"
#include "core/frame/common_layers.h"
#include "core/frame/common_tables.h"
#include "core/recording/version1.h"

namespace botscope::version1 {

namespace {

std::vector<EventKind> eventKindsOf(Origin origin) {
    return {shotEvent(),
            {"bite", Message::tr("Bite"), "▼", Colour::Red, Message::tr("%2 is bitten (%1) for %3")},
            {"pickup", Message::tr("Pickup"), "+", Colour::Teal, Message::tr("%1 picks up: %2 (%3)")},
            {"use", Message::tr("Use"), "●", Colour::Teal, Message::tr("%1 uses: %2 (%3)")},
            {"remove", Message::tr("Removal"), "−", Colour::Teal, Message::tr("%1 destroys: %2")},
            {"drop", Message::tr("Drop"), "↓", Colour::Teal, Message::tr("%1 drops: %2")},
            deathEvent(),
            {"checkpoint", Message::tr("Checkpoint"), "◆", Colour::Violet, Message::tr("%1 reaches the checkpoint")},
            {.key = "capture",
             .title = Message::tr("Capture"),
             .sign = "⚑",
             .colour = Colour::Violet,
             .sentence = Message::tr("%1 captures a point"),
             .concernsAll = true},
            {"resupply", Message::tr("Resupply"), "■", Colour::Teal, Message::tr("%1 resupplies")},
            respawnEvent(),
            {.key = "other",
             .title = Message::tr("Other"),
             .sign = "◇",
             .sentence = Message::tr("%1: %4"),
             .namedByLabel = origin == Origin::JsonLog}};
}

std::vector<Remedy> remediesOf(const Scene& scene) {
    if (!equalsIgnoringCase(scene.game, "survival")) {
        return {};
    }
    std::vector<Remedy> remedies{
        {.label = scene.findLabel(Message::tr("medkit"))},
        {.label = scene.findLabel(Message::tr("food")), .emptyKey = "energy"},
        {.label = scene.findLabel(Message::tr("pistol")), .event = scene.findEventKind("bite")}};
    std::erase_if(remedies, [](const Remedy& remedy) { return remedy.label == 0; });
    return remedies;
}

} // namespace

void addTables(Scene& scene, Sight sight) {
    constexpr double aimStep = 0.05;
    scene.teams = {teamOfMarkers(Team::Red), teamOfMarkers(Team::Blue)};
    scene.kinds = {{.key = "agent", .colour = Colour::Green},
                   {.key = "enemy", .colour = Colour::Red, .alert = "!"},
                   {"item", Glyph::Dot, Colour::Yellow},
                   {"checkpoint", Glyph::Beacon, Colour::Violet},
                   {"domination_point", Glyph::Flag, Colour::Faint},
                   {"resupply", Glyph::Crate, Colour::Orange}};
    if (sight.range > 0) {
        scene.kinds.front().shapes = declareSight(scene, sight.range, sight.angle);
    }
    scene.eventKinds = eventKindsOf(scene.origin);
    declareSteering(scene);
    declareMemory(scene);
    scene.meters = {healthMeter(),
                    {Message::tr("share of ammunition"), "ammo", true, Colour::Orange},
                    {.title = Message::tr("aim"), .layer = declareAim(scene), .sentStep = aimStep}};
    scene.phases = enginePhases();
    scene.remedies = remediesOf(scene);
    scene.stranger = Message::tr("an enemy");
    scene.noPathNote = Message::tr("no path leads there");
}

} // namespace botscope::version1
