#include "core/nav/shortcut.h"

namespace botscope {
namespace {

constexpr double hair = 1e-4;
constexpr int mostViews = 300;

/// The length of the shortest way between two points that touches a horizontal or vertical segment.
double lengthVia(Vec2 from, const Segment& via, Vec2 to) {
    const bool upright = via.from.x == via.to.x;
    const double before = std::abs(upright ? via.from.x - from.x : via.from.y - from.y);
    const double after = std::abs(upright ? via.from.x - to.x : via.from.y - to.y);
    const Vec2 contact = Rect::spanning(via.from, via.to).nearestTo(lerp(from, to, before / (before + after)));
    return distance(from, contact) + distance(contact, to);
}

/// The part of a gate that shows from the eye through a window. All segments run from left to right.
std::optional<Segment> seenThrough(Vec2 eye, const Segment& window, const Segment& gate) {
    const Vec2 left = window.from - eye;
    const Vec2 right = window.to - eye;
    const double endInsideLeft = cross(left, gate.to - eye);
    const double startInsideRight = cross(gate.from - eye, right);
    if (endInsideLeft <= 0 || startInsideRight <= 0) {
        return std::nullopt;
    }
    Segment seen = gate;
    if (const double inside = cross(left, gate.from - eye); inside < 0) {
        seen.from = lerp(gate.from, gate.to, inside / (inside - endInsideLeft));
    }
    if (const double inside = cross(gate.to - eye, right); inside < 0) {
        seen.to = lerp(gate.to, gate.from, inside / (inside - startInsideRight));
    }
    return seen;
}

} // namespace

bool Shortcut::find(const Location& start, const Location& goal, double bound, Corridor& corridor) {
    goal_ = goal;
    bound_ = bound;
    lastCorner_.reset();
    viewsLeft_ = mostViews;
    const Vec2 origin = regions_->area(start.region).grown(-hair).nearestTo(start.at);
    corners_.assign(1, {origin, 0, distance(origin, goal.at)});
    // There are so few corners that a heap would not pay.
    for (auto best = corners_.begin(); best->priority < bound_ && viewsLeft_ > 0;
         best = std::ranges::min_element(corners_, {}, &Corner::priority)) {
        best->priority = infinity;
        lookAroundFrom(best - corners_.begin());
    }
    if (!lastCorner_) {
        return false;
    }
    corridor.assign(1, goal.region);
    Location here = goal;
    for (std::size_t corner = *lastCorner_;; corner = corners_[corner].parent) {
        if (!regions_->walk(here, corners_[corner].at, corridor)) {
            return false;
        }
        if (corner == 0) {
            std::ranges::reverse(corridor);
            return true;
        }
        here = {corners_[corner].at, corridor.back()};
    }
}

void Shortcut::lookAroundFrom(std::size_t corner) {
    views_.clear();
    // A taut line turns towards the wall, and no farther than along its face.
    const Corner& here = corners_[corner];
    const Vec2 ahead = here.at - corners_[here.parent].at;
    const Vec2 along =
        ahead.x * here.inward.x > ahead.y * here.inward.y ? Vec2{here.inward.x, 0} : Vec2{0, here.inward.y};
    const Vec2 face = along + here.inward * (2 * hair);
    const Segment window =
        cross(ahead, face) > 0 ? Segment{here.at + ahead, here.at + face} : Segment{here.at + face, here.at + ahead};
    lookInto({window, regions_->at(here.at)}, corner == 0, corner);
    for (; !views_.empty() && viewsLeft_ > 0; --viewsLeft_) {
        const View view = views_.back();
        views_.pop_back();
        lookInto(view, false, corner);
    }
}

void Shortcut::lookInto(const View& view, bool allAround, std::size_t corner) {
    const Vec2 eye = corners_[corner].at;
    const double cost = corners_[corner].cost;
    if (view.region == goal_.region && cost + distance(eye, goal_.at) < bound_ &&
        (allAround ||
         (cross(view.window.from - eye, goal_.at - eye) >= 0 && cross(goal_.at - eye, view.window.to - eye) >= 0))) {
        bound_ = cost + distance(eye, goal_.at);
        lastCorner_ = corner;
    }
    for (const RegionId next : regions_->neighbours(view.region)) {
        const Segment gate = regions_->border(view.region, next);
        if (cross(gate.from - eye, gate.to - eye) <= 0) {
            continue; // It faces the eye.
        }
        const auto seen = allAround ? gate : seenThrough(eye, view.window, gate);
        if (!seen || cost + lengthVia(eye, *seen, goal_.at) >= bound_) {
            continue;
        }
        views_.push_back({*seen, next});
        if (seen->from == gate.from) {
            offer(gate.from, corner);
        }
        if (seen->to == gate.to) {
            offer(gate.to, corner);
        }
    }
}

/// Every corner that a wall sticks out with is the end of some portal.
void Shortcut::offer(Vec2 vertex, std::size_t parent) {
    const double cost = corners_[parent].cost + distance(corners_[parent].at, vertex);
    const double priority = cost + distance(vertex, goal_.at);
    if (priority >= bound_) {
        return;
    }
    int walls = 0;
    Vec2 inward;
    for (const int dy : {-1, 0}) {
        for (const int dx : {-1, 0}) {
            if (regions_->isBlocked(grainOf(vertex.x) + dx, grainOf(vertex.y) + dy)) {
                ++walls;
                inward = {dx < 0 ? -1.0 : 1.0, dy < 0 ? -1.0 : 1.0};
            }
        }
    }
    const Vec2 at = vertex - inward * hair;
    const Vec2 ahead = at - corners_[parent].at;
    if (walls != 1 || ahead.x * inward.x * ahead.y * inward.y > 0) {
        return;
    }
    const auto known = std::ranges::find(corners_, at, &Corner::at);
    if (known == corners_.end()) {
        corners_.push_back({at, cost, priority, parent, inward});
    } else if (cost < known->cost && known->priority < infinity) {
        *known = {at, cost, priority, parent, inward};
    }
}

} // namespace botscope
