// Situations in which solid bodies could lock each other, for the tests and the benchmarks of crowds.
#pragma once

#include "core/run/setup.h"
#include "core/sim/simulation.h"

namespace botscope::test {

/// A Domination map with a spawn for each bot. Each bot walks to its goal once, and then stands.
struct CrowdCase {
    Map map;
    /// Red's and blue's root nodes.
    std::array<std::string, 2> trees;
    std::array<std::int64_t, 2> sizes{};
    std::vector<RuleSetting> rules{{"solid_bodies", 1}};

    explicit CrowdCase(Vec2 size);

    void addWall(const Rect& wall) { map.add(Polygon::of(wall)); }
    void addBot(Team team, Vec2 at);
    /// Turns the walls and the spawns about the middle of the map.
    void turnBy(double degrees);
    RunOptions options() const;
    Scenario scenario() const;
};

/// The root nodes of bots that walk to their start's mirror image through the middle, or to a point, and then stand.
std::string crossOver(const Rect& bounds);
std::string walkTo(Vec2 goal);
std::string standForEver();

/// So many bots a side swap the rooms at the ends of a corridor.
CrowdCase corridor(double width, double length, int botsASide);
CrowdCase gate(double width, int botsASide);
CrowdCase circle(int bots);
/// Blue stands in the middle of a door that red has to pass.
CrowdCase parkedInADoor(double width, double depth);

struct CrowdOutcome {
    /// Until the last bot stood; infinite if one was still walking at the end.
    double seconds = infinity;
    /// The deepest that two bodies overlapped, as a share of their width.
    double overlap = 0;
    /// The deepest that a body was in a wall, in metres.
    double inWall = 0;
};

/// Steps until no bot walks any more.
CrowdOutcome watchCrowd(Simulation& simulation, double mostSeconds);
/// The deepest overlap of any two, as a share of the smaller one's width.
double deepestOverlap(std::span<const Body> bodies);

} // namespace botscope::test
