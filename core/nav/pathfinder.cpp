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

Pathfinder::Pathfinder(std::shared_ptr<const NavMesh> mesh, SearchMethod method)
    : mesh_(std::move(mesh)),
      takesShortcuts_(method.kind == SearchMethod::Kind::Landmarks),
      search_(*mesh_, method),
      smoother_(mesh_->regions()),
      shortcut_(mesh_->regions()) {}

std::span<const Search::Stop> Pathfinder::searchBetween(const Location& start, const Location& goal,
                                                        PathWorking* working) {
    if (working == nullptr) {
        return search_.route(start, goal);
    }
    const auto route = search_.route(start, goal, working->log);
    working->raw.push_back(mesh_->space().toMetres(start.at));
    for (const Search::Stop& stop : route) {
        working->raw.push_back(mesh_->space().toMetres(mesh_->graph().placeOf(stop.node).wide()));
    }
    working->raw.push_back(mesh_->space().toMetres(goal.at));
    return route;
}

void Pathfinder::crossPortals(const Location& start, const Location& goal, PathWorking* working) {
    fromGoal_.clear();
    const Location first = mesh_->pockets().leave(start, mesh_->regions(), corridor_);
    const Location last = mesh_->pockets().leave(goal, mesh_->regions(), fromGoal_);
    for (const Search::Stop& stop : searchBetween(first, last, working)) {
        corridor_.emplace_back(stop.onward.value);
    }
    corridor_.insert(corridor_.end(), fromGoal_.rbegin() + 1, fromGoal_.rend());
}

void Pathfinder::crossLeaves(const Location& start, const Location& goal, PathWorking* working) {
    const Regions& regions = mesh_->regions();
    const auto route = searchBetween(start, goal, working);
    corridor_.push_back(start.region);
    Location here = start;
    for (std::size_t i = 0; i <= route.size(); ++i) {
        const Location next = i < route.size() ? regions.locate(mesh_->graph().placeOf(route[i].node).wide()) : goal;
        const auto known = static_cast<std::ptrdiff_t>(corridor_.size());
        // The graph was built by walking each edge one way, and a walk that grazes a wall may pass only that way.
        if (!regions.walk(here, next.at, corridor_)) {
            corridor_.resize(known - 1);
            corridor_.push_back(next.region);
            regions.walk(next, here.at, corridor_);
            std::reverse(corridor_.begin() + known - 1, corridor_.end());
        }
        here = next;
    }
}

void Pathfinder::findCorners(const Location& start, const Location& goal, PathWorking* working) {
    corners_.clear();
    corridor_.clear();
    if (takesShortcuts_ && mesh_->regions().walk(start, goal.at, corridor_)) {
        return;
    }
    corridor_.clear();
    if (mesh_->graph().kind() == GraphKind::Fast) {
        crossPortals(start, goal, working);
    } else {
        crossLeaves(start, goal, working);
    }
    const double length = smoother_.smooth(start.at, goal.at, corridor_, corners_);

    constexpr double longestToCheck = 100;
    constexpr double clearlyShorter = 0.97;
    if (takesShortcuts_ && length < longestToCheck && shortcut_.find(start, goal, length * clearlyShorter, corridor_)) {
        corners_.clear();
        smoother_.smooth(start.at, goal.at, corridor_, corners_);
        if (working != nullptr) {
            working->shortcut = true;
        }
    }
}

void Pathfinder::find(Vec2 from, Vec2 to, NavPath& path, PathWorking* working) {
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

    findCorners(*start, *goal, working);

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
