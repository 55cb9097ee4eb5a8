// Entries that the tables of many games have. None is required.
#pragma once

#include "core/frame/tables.h"
#include "core/map/map.h"

namespace botscope {

/// The team that a map's markers belong to; not for Team::None.
TeamSpec teamOfMarkers(Team team);

/// A hit has an amount, and a miss has none.
EventKind shotEvent();
/// Its actor dies, and its target is the killer.
EventKind deathEvent();
EventKind respawnEvent();

/// Shows the stat "health".
Meter healthMeter();

/// The parts of a tick of our engine. `enginePhases` gives them in this order.
enum class EnginePhase : std::uint8_t { Senses, Trees, Paths, Steering, Rules, Recording };
constexpr std::size_t enginePhaseCount = 6;

std::vector<Phase> enginePhases();

} // namespace botscope
