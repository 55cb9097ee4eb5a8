#include "core/frame/common_tables.h"

#include <cassert>

namespace botscope {

TeamSpec teamOfMarkers(Team team) {
    assert(team != Team::None);
    if (team == Team::Red) {
        return {std::string(teamNames[team]), Message::tr("Red"), Colour::Red};
    }
    return {std::string(teamNames[team]), Message::tr("Blue"), Colour::Blue};
}

EventKind shotEvent() {
    return {.key = "shot",
            .title = Message::tr("Shot"),
            .sign = "|",
            .colour = Colour::Orange,
            .sentence = Message::tr("%1 hits %2 for %3"),
            .withoutAmount = Message::tr("%1 misses %2"),
            .withoutTarget = Message::tr("%1 misses"),
            .prominence = Prominence::Routine,
            .isRay = true};
}

EventKind deathEvent() {
    return {.key = "death",
            .title = Message::tr("Death"),
            .sign = "✕",
            .colour = Colour::Red,
            .sentence = Message::tr("%2 kills: %1"),
            .withoutTarget = Message::tr("%1 dies"),
            .prominence = Prominence::Grave,
            .effect = Effect::Dies};
}

EventKind respawnEvent() {
    return {.key = "respawn",
            .title = Message::tr("Respawn"),
            .sign = "○",
            .sentence = Message::tr("%1 respawns"),
            .effect = Effect::Appears};
}

Meter healthMeter() {
    return {.title = Message::tr("share of health"), .stat = "health"};
}

std::vector<Phase> enginePhases() {
    return {{"senses", Message::tr("Senses")}, {"trees", Message::tr("Trees")},
            {"paths", Message::tr("Paths")},   {"steering", Message::tr("Steering")},
            {"rules", Message::tr("Rules")},   {"recording", Message::tr("Recording")}};
}

} // namespace botscope
