// What only shows when an agent tries to get around in a map.
#pragma once

#include "core/level/terrain.h"

namespace botscope {

/// An error if the agent fits nowhere. Warnings for markers inside walls, for markers and houses that a spawn cannot
/// reach, and for doors that the agent cannot pass.
Diagnostics checkReachability(const Map& map, const Terrain& terrain, const std::stop_token& stop = {});

/// How far each team has to walk to a domination point, from the nearest of its spawns.
struct TeamDistances {
    ObjectId point;
    Message label;
    /// Red's and blue's, in metres; infinite where there is no way.
    std::array<double, 2> metres{infinity, infinity};
};

constexpr std::size_t mostMeasuredPoints = 500;

/// For the map's first points. Empty unless it has a team's spawn.
std::vector<TeamDistances> teamDistances(const Map& map, const Terrain& terrain, const std::stop_token& stop = {});

} // namespace botscope
