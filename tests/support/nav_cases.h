// Maps with queries whose shortest paths are known, for the tests and the benchmarks of navigation.
#pragma once

#include "core/map/map.h"
#include "core/nav/pathfinder.h"

#include <functional>

namespace botscope::test {

struct NavQuery {
    Vec2 from;
    Vec2 to;
    double shortest = 0;
    /// The shortest through gaps that whole cells fit into; 0 if that is the same.
    double roomy = 0;
};

struct NavCase {
    Rect bounds;
    std::vector<Polygon> solids;
    NavSettings settings;
    std::vector<NavQuery> queries;

    std::shared_ptr<const NavMesh> build() const;
};

/// The names of the Moving AI maps in the outside test data.
inline constexpr std::array movingAiMaps{"16room_000", "AR0011SR", "Aftershock", "Paris_1_512",
                                         "arena",      "brc202d",  "den520d",    "maze512-8-0"};

/// With a metre for a cell. Nothing where the outside data is absent.
std::optional<NavCase> movingAiCase(const std::string& name);
/// Houses at any angle on a square map, without queries.
NavCase rotatedHouses(std::uint64_t seed, double side, NavSettings settings);
/// A point agent's queries between cell centres, on a square grid with a tenth of its cells blocked at random.
NavCase scatteredRocks(std::uint64_t seed, int side, std::size_t queries);
/// Between random places that are connected with room to spare, solved by brute force.
void addQueries(NavCase& course, std::size_t count);

struct PathQuality {
    /// Lengths as multiples of the shortest.
    double mean = 0;
    double worst = 0;
    double best = infinity;
    double worstAgainstRoomy = 0;
    int failed = 0;
    int throughWalls = 0;

    /// `points` is empty for a failure.
    static PathQuality of(const NavCase& course, const std::function<std::vector<Vec2>(const NavQuery&)>& points);
};

/// Whether it enters a wall, or comes nearer to one than the radius.
bool touchesWall(std::span<const Vec2> points, const Walls& walls, double radius);

} // namespace botscope::test
