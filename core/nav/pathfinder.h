// Finds a path between two points of a navmesh.
#pragma once

#include "core/nav/search.h"
#include "core/nav/shortcut.h"
#include "core/nav/smoothing.h"

namespace botscope {

enum class PathStatus : std::uint8_t { Complete, Partial, Failed };

/// Why a path is not complete.
enum class PathProblem : std::uint8_t { None, StartBlocked, GoalBlocked, GoalUnreachable, NoFreeSpace };

Message describe(PathProblem problem);

struct NavPath {
    PathProblem problem = PathProblem::None;
    /// From start to goal. A partial path starts or ends at the nearest point that the agent can reach instead.
    std::vector<Vec2> points;

    PathStatus status() const;
    double length() const;
};

/// How a path came about.
struct PathWorking {
    /// Empty if the goal was in plain sight.
    SearchLog log;
    /// From start to goal through the graph's nodes, before smoothing; in metres.
    std::vector<Vec2> raw;
    /// Whether the path takes a shorter way than the search's.
    bool shortcut = false;
};

/// Keeps its working memory between searches, so it belongs to one thread. A result depends on the query alone.
class Pathfinder {
public:
    explicit Pathfinder(std::shared_ptr<const NavMesh> mesh, SearchMethod method = {});

    /// Reuses the memory of `path`.
    void find(Vec2 from, Vec2 to, NavPath& path, PathWorking* working = nullptr);
    NavPath find(Vec2 from, Vec2 to);

private:
    void findCorners(const Location& start, const Location& goal, PathWorking* working);
    std::span<const Search::Stop> searchBetween(const Location& start, const Location& goal, PathWorking* working);
    void crossPortals(const Location& start, const Location& goal, PathWorking* working);
    void crossLeaves(const Location& start, const Location& goal, PathWorking* working);

    std::shared_ptr<const NavMesh> mesh_;
    bool takesShortcuts_;
    Search search_;
    Smoother smoother_;
    Shortcut shortcut_;
    Corridor corridor_;
    Corridor fromGoal_;
    std::vector<Vec2> corners_;
};

} // namespace botscope
