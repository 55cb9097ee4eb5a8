#include "core/steering/placement.h"

#include "core/steering/walker.h"

namespace botscope {
namespace {

double withElbowRoom(double radius, double other) {
    constexpr double elbowRoom = 1.02;
    return elbowRoom * (radius + other);
}

} // namespace

void Placement::add(Vec2 position, double radius) {
    bodies_.push_back({position, static_cast<std::uint32_t>(bodies_.size())});
    radii_.push_back(radius);
    largestRadius_ = std::max(largestRadius_, radius);
}

Placement::Square Placement::squareOf(Vec2 position, double radius) {
    return {radius, nearestWhole(2 * position.x / radius), nearestWhole(2 * position.y / radius)};
}

bool Placement::isTaken(Vec2 position, double radius, double (*leastApart)(double, double)) {
    constexpr std::size_t mostUnindexed = 64;
    if (bodies_.size() > indexed_ + mostUnindexed) {
        index_.rebuild(walls_->bounds(), 4 * largestRadius_, bodies_);
        indexed_ = bodies_.size();
    }
    const auto overlaps = [&](const PointIndex::Entry& body) {
        return distanceSquared(position, body.position) < square(leastApart(radius, radii_[body.number]));
    };
    bool any = std::ranges::any_of(std::span(bodies_).subspan(indexed_), overlaps);
    if (indexed_ > 0 && !any) {
        index_.forEachWithin(position, withElbowRoom(radius, largestRadius_),
                             [&](const PointIndex::Entry& body, double) { any = any || overlaps(body); });
    }
    return any;
}

void Placement::reach(std::size_t flood, Vec2 position) {
    Flood& own = floods_[flood];
    const auto [known, isNew] = flooded_.try_emplace(squareOf(position, own.radius), flood);
    if (isNew || known->second != flood) {
        known->second = flood;
        own.open.push({-distanceSquared(own.origin, position), position.x, position.y});
    }
}

std::optional<Vec2> Placement::findRoom(Vec2 wanted, double radius) {
    // Longer than a square's diagonal, and short enough to slide into a door.
    constexpr double strideInRadii = 0.75;
    constexpr std::array<Vec2, 8> ways{{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    if (!isTaken(wanted, radius, closestApproach)) {
        return wanted;
    }
    const auto known = flooded_.find(squareOf(wanted, radius));
    const std::size_t flood = known != flooded_.end() ? known->second : floods_.size();
    if (flood == floods_.size()) {
        floods_.push_back({wanted, radius});
        reach(flood, wanted);
    }
    for (auto& open = floods_[flood].open; !open.empty();) {
        const Vec2 here{open.top()[1], open.top()[2]};
        if (!isTaken(here, radius, withElbowRoom)) {
            return here;
        }
        open.pop();
        for (const Vec2 way : ways) {
            Body probe{.position = here, .radius = radius};
            slide(probe, normalised(way) * (strideInRadii * radius), *walls_);
            reach(flood, probe.position);
        }
    }
    return std::nullopt;
}

} // namespace botscope
