#include "core/steering/placement.h"

#include "core/geometry/maths.h"
#include "core/steering/walker.h"

#include <queue>

namespace botscope {
namespace {

/// A body is placed at this times the two radii from its neighbour.
constexpr double elbowRoom = 1.1;

} // namespace

void Placement::add(Vec2 position, double radius) {
    bodies_.push_back({position, static_cast<std::uint32_t>(bodies_.size())});
    radii_.push_back(radius);
    largestRadius_ = std::max(largestRadius_, radius);
}

void Placement::findNear(Vec2 centre, double reach) {
    constexpr std::size_t mostUnindexed = 64;
    if (bodies_.size() > indexed_ + mostUnindexed) {
        index_.rebuild(walls_->bounds(), 4 * largestRadius_, bodies_);
        indexed_ = bodies_.size();
    }
    near_.clear();
    if (indexed_ > 0) {
        index_.forEachWithin(centre, reach,
                             [&](const PointIndex::Entry& body, double) { near_.push_back(body.number); });
    }
    for (const PointIndex::Entry& body : std::span(bodies_).subspan(indexed_)) {
        if (distanceSquared(centre, body.position) <= square(reach)) {
            near_.push_back(body.number);
        }
    }
}

/// Among the bodies last found.
bool Placement::isTaken(Vec2 position, double radius) const {
    return std::ranges::any_of(near_, [&](std::uint32_t body) {
        return distanceSquared(position, bodies_[body].position) < square(closestApproach(radius, radii_[body]));
    });
}

/// Of the free places that a body would slide to from another's, the one nearest to the wanted place.
std::optional<Vec2> Placement::placeBeside(std::uint32_t body, double radius, Vec2 wanted) const {
    static const auto directions = [] {
        std::array<Vec2, 12> all;
        for (std::size_t i = 0; i < all.size(); ++i) {
            all[i] = direction(fullTurn * static_cast<double>(i) / static_cast<double>(all.size()));
        }
        return all;
    }();
    const Vec2 from = bodies_[body].position;
    std::optional<Vec2> best;
    for (const Vec2 way : directions) {
        const Vec2 motion = way * (elbowRoom * (radius + radii_[body]));
        if (isTaken(from + motion, radius)) {
            continue;
        }
        Body probe{.position = from, .radius = std::min(radius, radii_[body])};
        slide(probe, motion, *walls_);
        const bool fits = probe.radius == radius || !walls_->nearestWall(probe.position, radius);
        if (fits && !isTaken(probe.position, radius) &&
            (!best || distanceSquared(probe.position, wanted) < distanceSquared(*best, wanted))) {
            best = probe.position;
        }
    }
    return best;
}

Vec2 Placement::place(Vec2 wanted, double radius) {
    findNear(wanted, radius + largestRadius_);
    std::optional<Vec2> found;
    if (isTaken(wanted, radius)) {
        // From body to neighbouring body, the nearest to the wanted place first, until one has room beside it.
        std::priority_queue<std::pair<double, std::uint32_t>> open;
        std::vector<bool> isKnown(bodies_.size());
        const auto openNear = [&](Vec2 from) {
            for (const std::uint32_t body : near_) {
                if (!isKnown[body] && !walls_->sweep(from, bodies_[body].position, radius / 2)) {
                    isKnown[body] = true;
                    open.emplace(-distanceSquared(wanted, bodies_[body].position), body);
                }
            }
        };
        for (openNear(wanted); !found && !open.empty();) {
            const std::uint32_t body = open.top().second;
            open.pop();
            findNear(bodies_[body].position, (1 + elbowRoom) * (radius + largestRadius_));
            found = placeBeside(body, radius, wanted);
            openNear(bodies_[body].position);
        }
    }
    add(found.value_or(wanted), radius);
    return found.value_or(wanted);
}

} // namespace botscope
