#include "core/geometry/segment.h"

#include <array>

namespace botscope {
namespace {

/// Sliding along a wall closes in on it by rounding alone; that much is no contact.
constexpr double grazing = 1e-12;

} // namespace

std::optional<Contact> enterDisc(const Segment& path, Vec2 centre, double radius) {
    const Vec2 motion = path.to - path.from;
    const Vec2 offset = path.from - centre;
    const double closing = -dot(offset, motion);
    if (closing <= grazing) {
        return std::nullopt;
    }
    const double discriminant = square(closing) - lengthSquared(motion) * (lengthSquared(offset) - square(radius));
    if (discriminant <= 0) {
        return std::nullopt;
    }
    const double share = std::max(0.0, (closing - std::sqrt(discriminant)) / lengthSquared(motion));
    if (share > 1) {
        return std::nullopt;
    }
    return Contact{share, normalised(offset + motion * share)};
}

std::optional<Contact> sweepDisc(const Segment& path, double radius, const Segment& wall) {
    const Vec2 motion = path.to - path.from;
    const Vec2 along = wall.to - wall.from;
    Vec2 normal = normalised(perpendicular(along));
    if (dot(path.from - wall.from, normal) < 0) {
        normal = -normal;
    }
    const double gap = dot(path.from - wall.from, normal) - radius;
    const double closing = -dot(motion, normal);
    if (gap > 0 && gap > closing) {
        return std::nullopt;
    }
    if (closing > grazing) {
        const double share = std::max(0.0, gap / closing);
        const double reach = dot(path.from + motion * share - wall.from, along);
        if (reach >= 0 && reach <= lengthSquared(along)) {
            return Contact{share, normal};
        }
    }
    const auto first = enterDisc(path, wall.from, radius);
    const auto second = enterDisc(path, wall.to, radius);
    return first && (!second || first->share <= second->share) ? first : second;
}

Segment shortestBetween(const Segment& a, const Segment& b) {
    if (const auto share = crossing(a, b)) {
        const Vec2 at = lerp(a.from, a.to, *share);
        return {at, at};
    }
    const std::array<Segment, 4> candidates{{{a.from, b.nearestTo(a.from)},
                                             {a.to, b.nearestTo(a.to)},
                                             {a.nearestTo(b.from), b.from},
                                             {a.nearestTo(b.to), b.to}}};
    return std::ranges::min(candidates, {}, [](const Segment& one) { return distanceSquared(one.from, one.to); });
}

double distance(const Segment& a, const Segment& b) {
    const Segment shortest = shortestBetween(a, b);
    return distance(shortest.from, shortest.to);
}

} // namespace botscope
