#include "core/steering/avoidance.h"

#include "core/steering/behaviours.h"

namespace botscope {
namespace {

/// Bodies mean to pass at this times their radii.
constexpr double berth = 1.08;
/// Bodies that nearly touch close the gap in no less than so many seconds. So does a body to a wall.
constexpr double closingSeconds = 0.3;
/// A body pushes others at this share of its top speed.
constexpr double pushingPace = 0.45;
/// A hindered body bears right by this share of its acceleration, so that no two stay nose to nose.
constexpr double keepRight = 0.25;

/// The outward normal of the side of the cone of colliding velocities that `closing` is nearer to.
Vec2 normalOfNearerSide(Vec2 apart, Vec2 closing, double clearance) {
    const double squared = lengthSquared(apart);
    const double leg = std::sqrt(squared - square(clearance));
    // Two that come dead at each other both turn right.
    const double side = cross(apart, closing) >= 0 ? 1 : -1;
    return (perpendicular(apart) * (side * leg) - apart * clearance) / squared;
}

/// A body that goes faster than it wants to is making way for one behind it, or backing away from one in front.
Reaction reactionOf(Vec2 change, Vec2 wanted) {
    const double ahead = dot(change, wanted);
    if (std::abs(ahead) <= std::abs(cross(change, wanted))) {
        return Reaction::StepsAside;
    }
    return ahead < 0 ? Reaction::Slows : Reaction::GivesWay;
}

} // namespace

double foresightOf(const Body& body) {
    constexpr double shareOfBrakingTime = 0.5;
    constexpr double least = 0.7;
    constexpr double most = 3;
    return std::clamp(shareOfBrakingTime * body.topSpeed / body.acceleration, least, most);
}

Avoidance::Avoidance(WalkerId id, const Walker& walker, const Neighbour& self)
    : id_(id),
      walker_(walker),
      body_(*walker.body),
      self_(self),
      foresight_(foresightOf(body_)),
      wanted_(body_.velocity + walker.acceleration * reactionTime) {}

void Avoidance::consider(WalkerId id, const Neighbour& other, bool mayPush) {
    // To run from a hunter is for a tree to decide. Here it is only something not to walk into.
    const bool isHunter = other.quarry == id_;
    const bool givesWay = other.seniority > self_.seniority && mayPush && !isHunter;
    const bool pushes = self_.seniority > other.seniority && mayPush;
    if (id == walker_.quarry || (self_.agility == 0 && !givesWay)) {
        return;
    }
    const Vec2 apart = other.position - self_.position;
    const Vec2 otherVelocity = isHunter ? Vec2() : other.velocity;
    const Vec2 closing = self_.velocity - otherVelocity;
    const double metres = length(apart);
    const Vec2 towards = metres > 0 ? apart / metres : Vec2{id > id_ ? 1.0 : -1.0, 0};
    const double radii = self_.radius + other.radius;
    const double gap = std::max(0.0, metres - radii);
    const double closingSpeed = dot(closing, towards);
    const bool isNear = metres < wideBerth * radii;
    if (!isNear && gap > closingSpeed * foresight_) {
        return;
    }

    const double share = givesWay || isHunter ? 1 : self_.agility / (self_.agility + other.agility);
    const double safeSpeed = std::min(gap / closingSeconds, std::sqrt(2 * body_.acceleration * gap));
    Threat threat{.id = id,
                  .position = other.position,
                  .cautious = {-towards, -(std::max(0.0, dot(otherVelocity, towards)) + share * safeSpeed)},
                  .reaction = givesWay ? Reaction::GivesWay : Reaction::None,
                  .seconds = gap / std::max(closingSpeed, 1.0)};
    if (pushes) {
        threat.allowed = {-towards, threat.cautious.least - pushingPace * body_.topSpeed};
        threat.cautious = threat.allowed;
        threat.reaction = Reaction::PushesPast;
    } else if (metres > berth * radii && closingSpeed * foresight_ > gap) {
        const Vec2 normal = normalOfNearerSide(apart, closing, berth * radii);
        threat.allowed = {normal, dot(normal, self_.velocity) - share * dot(normal, closing)};
    } else {
        threat.allowed = {-towards, -dot(towards, self_.velocity) + share * (closingSpeed - gap / closingSeconds)};
    }
    keep(threat);
}

void Avoidance::keep(const Threat& threat) {
    auto& threats = threats_ ? *threats_ : threats_.emplace();
    if (threatCount_ < mostThreats) {
        threats[threatCount_++] = threat;
    } else if (Threat& latest = *std::ranges::max_element(threats, {}, &Threat::seconds);
               threat.seconds < latest.seconds) {
        latest = threat;
    }
}

/// Fills in the half-planes of the nearest walls, and tells how many. All of them allow standing.
std::size_t Avoidance::findWalls(const Walls& walls, std::span<HalfPlane> planes) const {
    constexpr double sameDirection = 0.99;
    const double reach = self_.radius + closingSeconds * length(wanted_) + self_.radius;
    std::size_t count = 0;
    walls.forEachEdgeNear({self_.position, self_.position}, reach, [&](std::uint32_t index) {
        const Vec2 away = self_.position - walls.edgesWithBounds()[index].nearestTo(self_.position);
        if (lengthSquared(away) > square(reach)) {
            return;
        }
        const HalfPlane plane{normalised(away), -std::max(0.0, length(away) - self_.radius) / closingSeconds};
        const std::span known = planes.first(count);
        auto rival = std::ranges::find_if(
            known, [&](const HalfPlane& other) { return dot(other.normal, plane.normal) > sameDirection; });
        if (rival == known.end() && count < planes.size()) {
            planes[count++] = plane;
            return;
        }
        rival = rival != known.end() ? rival : std::ranges::min_element(known, {}, &HalfPlane::least);
        if (plane.least > rival->least) {
            *rival = plane;
        }
    });
    return count;
}

void Avoidance::resolve(const Walls& walls, Encounter& encounter) {
    const auto isInTheWay = [&](const Threat& threat) {
        return threat.allowed.depthOf(wanted_) < 0 ||
               (threat.reaction == Reaction::PushesPast && dot(threat.allowed.normal, wanted_) < 0);
    };
    if (threatCount_ == 0 || std::ranges::none_of(std::span(*threats_).first(threatCount_), isInTheWay)) {
        return;
    }
    const auto hidden = std::ranges::remove_if(std::span(*threats_).first(threatCount_), [&](const Threat& threat) {
        return isInTheWay(threat) && !walls.lineOfSight(self_.position, threat.position);
    });
    threatCount_ -= hidden.size();
    const std::span<const Threat> threats = std::span(*threats_).first(threatCount_);
    if (std::ranges::none_of(threats, isInTheWay)) {
        return;
    }

    std::array<HalfPlane, mostWalls + mostThreats> storage;
    const std::size_t wallCount = findWalls(walls, std::span(storage).first(mostWalls));
    const std::span planes = std::span(storage).first(wallCount + threatCount_);
    const double fastest = std::max(body_.topSpeed, length(body_.velocity));
    const Vec2 bearingRight = perpendicular(walker_.acceleration) * (walker_.wantsToMove ? keepRight : 0);
    const Vec2 aim = wanted_ + bearingRight * reactionTime;
    std::ranges::transform(threats, planes.subspan(wallCount).begin(), &Threat::allowed);
    Vec2 taken = nearestAllowed(planes, fastest, aim);
    constexpr double rounding = 1e-6;
    if (std::ranges::any_of(planes, [&](const HalfPlane& plane) { return plane.depthOf(taken) < -rounding; })) {
        for (std::size_t i = 0; i < threatCount_; ++i) {
            (*threats_)[i].allowed = threats[i].cautious;
            planes[wallCount + i] = threats[i].cautious;
        }
        taken = nearestAllowed(planes, fastest, aim);
    }
    report(taken, encounter);
}

void Avoidance::report(Vec2 taken, Encounter& encounter) const {
    constexpr double touching = 1e-3;
    const std::span<const Threat> threats = std::span(*threats_).first(threatCount_);
    const Threat& worst =
        *std::ranges::min_element(threats, {}, [&](const Threat& threat) { return threat.allowed.depthOf(wanted_); });
    const Vec2 change = taken - wanted_;
    encounter.reaction = worst.reaction != Reaction::None ? worst.reaction : reactionOf(change, wanted_);
    encounter.other = worst.id;
    encounter.wanted = wanted_;
    encounter.taken = taken;
    encounter.correction = matchVelocity(body_, taken) - walker_.acceleration;
    encounter.limits[0] = {worst.id, worst.allowed};
    encounter.limitCount = 1;
    for (const Threat& threat : threats) {
        const bool counts = threat.allowed.depthOf(wanted_) < 0 || threat.allowed.depthOf(taken) < touching;
        if (counts && &threat != &worst && encounter.limitCount < Encounter::mostLimits) {
            encounter.limits[encounter.limitCount++] = {threat.id, threat.allowed};
        }
    }
}

} // namespace botscope
