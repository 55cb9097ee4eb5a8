// What only shows when an agent tries to get around in a map.
#pragma once

#include "core/level/terrain.h"
#include "core/nav/pathfinder.h"

namespace botscope {

/// An error if the agent fits nowhere. Warnings for markers inside walls, for markers and houses that a spawn cannot
/// reach, and for doors that the agent cannot pass. Where a gap is to blame, they point at it.
Diagnostics checkReachability(const Map& map, const Terrain& terrain, const std::stop_token& stop = {});

/// Measures how far each team has to walk to a place, from the nearest of its spawns. It belongs to one thread.
class TeamWalks {
public:
    TeamWalks(const Map& map, const Terrain& terrain);

    bool hasSpawns() const { return !spawns_.empty(); }
    /// Red's and blue's, in metres; infinite where there is no way.
    std::array<double, 2> metresTo(Vec2 place, const std::stop_token& stop = {});

private:
    std::shared_ptr<const NavMesh> mesh_;
    Pathfinder finder_;
    NavPath path_;
    /// Moved out of the walls.
    std::vector<Marker> spawns_;
};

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
