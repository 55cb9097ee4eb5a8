#include "core/nav/pathfinder.h"

namespace botscope {

Message describe(PathProblem problem) {
    switch (problem) {
    case PathProblem::StartBlocked:
        return Message::tr("the start is inside a wall or too close to one");
    case PathProblem::GoalBlocked:
        return Message::tr("the goal is inside a wall or too close to one");
    case PathProblem::GoalUnreachable:
        return Message::tr("no opening wide enough leads to the goal");
    case PathProblem::NoFreeSpace:
        return Message::tr("the map has no free space");
    case PathProblem::None:
        break;
    }
    return {};
}

PathStatus NavPath::status() const {
    if (problem == PathProblem::None) {
        return PathStatus::Complete;
    }
    return points.empty() ? PathStatus::Failed : PathStatus::Partial;
}

double NavPath::length() const {
    double sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        sum += distance(points[i - 1], points[i]);
    }
    return sum;
}

Pathfinder::Pathfinder(std::shared_ptr<const NavMesh> mesh)
    : mesh_(std::move(mesh)), search_(mesh_->graph()), smoother_(mesh_->regions()) {}

void Pathfinder::find(Vec2 from, Vec2 to, NavPath& path) {
    path.points.clear();
    const auto start = mesh_->anchor(from);
    auto goal = mesh_->anchor(to);
    if (!start || !goal) {
        path.problem = PathProblem::NoFreeSpace;
        return;
    }
    path.problem = goal->exact ? PathProblem::None : PathProblem::GoalBlocked;
    const ComponentId component = mesh_->regions().component(start->region);
    if (mesh_->regions().component(goal->region) != component) {
        path.problem = goal->exact ? PathProblem::GoalUnreachable : PathProblem::GoalBlocked;
        goal = {*mesh_->nearest(to, component), false};
    }
    if (!start->exact && path.problem == PathProblem::None) {
        path.problem = PathProblem::StartBlocked;
    }

    search_.findCorridor(*start, *goal, corridor_);
    corners_.clear();
    smoother_.smooth(start->at, goal->at, corridor_, corners_);

    const CellSpace& space = mesh_->space();
    if (start->exact) {
        path.points.push_back(from);
    }
    if (!start->exact || start->at != space.toCells(from)) {
        path.points.push_back(space.toMetres(start->at));
    }
    for (const Vec2 corner : corners_) {
        path.points.push_back(space.toMetres(corner));
    }
    if (!goal->exact || goal->at != space.toCells(to)) {
        path.points.push_back(space.toMetres(goal->at));
    }
    if (goal->exact) {
        path.points.push_back(to);
    }
}

NavPath Pathfinder::find(Vec2 from, Vec2 to) {
    NavPath path;
    find(from, to, path);
    return path;
}

} // namespace botscope
