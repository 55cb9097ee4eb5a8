// What Domination's teams, things and events are called in frames.
#pragma once

#include "core/behavior/choices.h"
#include "core/frame/tables.h"
#include "core/sim/rules.h"

namespace botscope::domination {

/// Declares the kinds and the events that stand below, in the same order.
void declareTables(const Rules& allRules, Tables& tables);

namespace kinds {
constexpr KindId bot{0};
constexpr KindId point{1};
} // namespace kinds

namespace events {
constexpr EventKindId shot{0};
constexpr EventKindId death{1};
constexpr EventKindId capture{2};
constexpr EventKindId resupply{3};
constexpr EventKindId respawn{4};
} // namespace events

/// Counted from 1, in the order of `phraseList`.
namespace phrases {
constexpr Phrase redOwnsIt = 1;
constexpr Phrase blueOwnsIt = 2;
constexpr Phrase nobodyOwnsIt = 3;
constexpr Phrase behindWall = 4;
constexpr Phrase keepsTarget = 5;
constexpr Phrase target = 6;
} // namespace phrases

std::vector<Message> phraseList();

// Its teams are those of the map's markers, in the same order.

constexpr TeamId idOf(Team team) {
    return team == Team::None ? TeamId() : TeamId(static_cast<std::size_t>(team));
}

constexpr Team sideOf(TeamId team) {
    return static_cast<Team>(team.value);
}

} // namespace botscope::domination
