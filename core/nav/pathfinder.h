// Finds a path between two points of a navmesh.
#pragma once

#include "core/nav/navmesh.h"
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

/// Keeps its working memory between searches, so it belongs to one thread. A result depends on the query alone.
class Pathfinder {
public:
    explicit Pathfinder(std::shared_ptr<const NavMesh> mesh);

    /// Reuses the memory of `path`.
    void find(Vec2 from, Vec2 to, NavPath& path);
    NavPath find(Vec2 from, Vec2 to);

private:
    std::shared_ptr<const NavMesh> mesh_;
    PortalSearch search_;
    Smoother smoother_;
    Corridor corridor_;
    std::vector<Vec2> corners_;
};

} // namespace botscope
