#include "core/sim/route.h"

namespace botscope {
namespace {

/// Metres. Goals closer together than this are the same place.
constexpr double samePlace = 0.25;
/// Metres. A goal this deep in a wall is served by the nearest free point.
constexpr double nearEnough = 3;
/// A path outlives an interruption this short, such as eating.
constexpr int briefPause = 6;
constexpr int ticksBetweenChecks = 20;
constexpr int deadEndTicks = 20 * ticksPerSecond;

/// Whether a path to `old` is still worth following for a while, when the goal has moved to `goal`.
bool stillLeadsTowards(Vec2 from, Vec2 old, Vec2 goal) {
    constexpr double share = 0.3;
    return distance(old, goal) <= samePlace + share * distance(from, goal);
}

} // namespace

bool leadsTo(const NavPath& path, Vec2 goal) {
    return !path.points.empty() && path.problem != PathProblem::GoalUnreachable &&
           distance(path.points.back(), goal) <= nearEnough;
}

Travel Route::pursue(const Body& body, const Walls& walls, Vec2 goal, double within, Tick now) {
    if (distanceSquared(body.position, goal) <= square(within) && walls.lineOfSight(body.position, goal)) {
        return Travel::Arrived;
    }
    for (const DeadEnd& deadEnd : deadEnds_) {
        if (now < deadEnd.until && distanceSquared(deadEnd.goal, goal) < square(samePlace)) {
            return Travel::NoPath;
        }
    }
    retarget(body, goal, now);
    usedAt_ = now;
    if (path_.ahead().empty()) {
        wanted_ = !pending_;
        return Travel::WaitingForPath;
    }
    passWaypoints(body, walls, path_);
    const bool atEnd =
        path_.ahead().size() == 1 && distanceSquared(body.position, path_.points.back()) <= square(samePlace);
    if (atEnd && distanceSquared(queryTo_, goal) <= square(samePlace)) {
        return Travel::Arrived;
    }
    checkProgress(body, walls, now);
    return Travel::Moving;
}

void Route::retarget(const Body& body, Vec2 goal, Tick now) {
    constexpr double driftShare = 0.1;
    const bool resumed = now - usedAt_ <= briefPause;
    if (resumed && goal == goal_ && goal == queryTo_) {
        return;
    }
    goal_ = goal;
    if (!resumed || !stillLeadsTowards(body.position, queryTo_, goal)) {
        path_.points.clear();
    } else if (distance(queryTo_, goal) > std::max(samePlace, driftShare * distance(body.position, goal))) {
        wanted_ = !pending_;
    }
}

void Route::checkProgress(const Body& body, const Walls& walls, Tick now) {
    if (now - checkedAt_ < ticksBetweenChecks) {
        return;
    }
    constexpr double crawl = 0.02;
    // A far waypoint is looked at only as far as the body gets before the check after next.
    const double seconds = ticksBetweenChecks * tickSeconds;
    const Vec2 ahead =
        body.position + limited(path_.ahead().front() - body.position, body.radius + 2 * seconds * body.topSpeed);
    const bool stalled = distance(body.position, checkedFrom_) < crawl * seconds * body.topSpeed;
    if (stalled || !walls.lineOfSight(body.position, ahead)) {
        wanted_ = !pending_;
    }
    checkedAt_ = now;
    checkedFrom_ = body.position;
}

std::optional<PathRequest> Route::takeRequest(AgentId agent, const Body& body) {
    if (!wanted_) {
        return std::nullopt;
    }
    wanted_ = false;
    pending_ = true;
    return PathRequest{agent, body.position, goal_};
}

void Route::receive(const PathRequest& request, NavPath& path, Tick now) {
    pending_ = false;
    if (!leadsTo(path, request.to)) {
        *std::ranges::min_element(deadEnds_, {}, &DeadEnd::until) = {request.to, now + deadEndTicks};
        return;
    }
    if (!stillLeadsTowards(request.from, request.to, goal_)) {
        return;
    }
    std::swap(path_.points, path.points);
    path_.next = path_.points.size() > 1 ? 1 : 0;
    queryFrom_ = request.from;
    queryTo_ = request.to;
    checkedAt_ = now;
    checkedFrom_ = request.from;
}

} // namespace botscope
