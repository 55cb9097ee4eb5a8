// Makes fair maps for Domination: all that is placed has a twin across the centre, with the teams exchanged.
#pragma once

#include "core/games/domination/domination_rules.h"
#include "core/level/terrain.h"

namespace botscope::domination {

/// Of the rules' size, or a square of `size` at the same density of blocks, points and spawns.
Map layOutArena(const Rules& rules, Seed seed, std::optional<double> size);

/// Adds the spawns, domination points and resupply points that a map lacks, as symmetrically as its walls allow.
void furnishArena(Map& map, const Terrain& terrain, const Rules& rules, Seed seed);

} // namespace botscope::domination
