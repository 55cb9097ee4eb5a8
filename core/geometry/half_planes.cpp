#include "core/geometry/half_planes.h"

#include <cassert>
#include <optional>
#include <vector>

namespace botscope {
namespace {

constexpr double nearlyParallel = 1e-9;

/// The point of a half-plane's border that is nearest to `wanted`, within the disc and the other half-planes.
std::optional<Vec2> nearestOnBorder(const HalfPlane& plane, std::span<const HalfPlane> others, double radius,
                                    Vec2 wanted) {
    if (std::abs(plane.least) > radius) {
        return std::nullopt;
    }
    const Vec2 foot = plane.normal * plane.least;
    const Vec2 along = perpendicular(plane.normal);
    double last = std::sqrt(square(radius) - square(plane.least));
    double first = -last;
    for (const HalfPlane& other : others) {
        const double gain = dot(other.normal, along);
        const double depth = other.depthOf(foot);
        if (gain > nearlyParallel) {
            first = std::max(first, -depth / gain);
        } else if (gain < -nearlyParallel) {
            last = std::min(last, -depth / gain);
        } else if (depth < -nearlyParallel) {
            return std::nullopt;
        }
    }
    if (first > last) {
        return std::nullopt;
    }
    return foot + along * std::clamp(dot(wanted, along), first, last);
}

} // namespace

// Both take in one half-plane after another. If the best point so far is outside it, the new best is on its border.

Vec2 nearestAllowed(std::span<const HalfPlane> planes, double radius, Vec2 wanted) {
    Vec2 best = limited(wanted, radius);
    for (std::size_t i = 0; i < planes.size(); ++i) {
        if (planes[i].depthOf(best) >= 0) {
            continue;
        }
        const auto onBorder = nearestOnBorder(planes[i], planes.first(i), radius, wanted);
        if (!onBorder) {
            break;
        }
        best = *onBorder;
    }
    return best;
}

Vec2 deepestPoint(std::span<const HalfPlane> planes, double radius) {
    assert(!planes.empty());
    // The point nearest to a place this many radii away is the farthest in its direction.
    constexpr double farAway = 1e7;
    Vec2 best = planes.front().normal * radius;
    double depth = planes.front().depthOf(best);
    std::vector<HalfPlane> deeperInOthers;
    for (std::size_t i = 1; i < planes.size(); ++i) {
        const HalfPlane& plane = planes[i];
        if (plane.depthOf(best) >= depth) {
            continue;
        }
        deeperInOthers.clear();
        for (const HalfPlane& other : planes.first(i)) {
            const Vec2 apart = other.normal - plane.normal;
            if (const double size = length(apart); size > nearlyParallel) {
                deeperInOthers.push_back({apart / size, (other.least - plane.least) / size});
            }
        }
        best = nearestAllowed(deeperInOthers, radius, plane.normal * (farAway * radius));
        depth = plane.depthOf(best);
    }
    return best;
}

} // namespace botscope
