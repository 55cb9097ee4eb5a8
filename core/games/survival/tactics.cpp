#include "core/games/survival/tactics.h"

#include <span>

namespace botscope::survival {

double evadeTurn(double bearing, double minDodge, double fieldOfView) {
    const double side = bearing > 0 ? 1 : -1;
    const double widened = std::abs(bearing) + minDodge;
    return -side * (widened > fieldOfView ? fieldOfView / 2 : widened);
}

std::array<Vec2, 4> searchOrder(const House& house, Vec2 entry, double inset, double clearance) {
    const auto reach = [&](double side) {
        constexpr double shareOfSmallHouse = 1.0 / 3;
        return std::max(0.0, side / 2 - std::max(std::min(inset, side * shareOfSmallHouse), house.wall + clearance));
    };
    // In the house's own frame, equal distances are exactly equal, so ties go to the lower index.
    const Vec2 half{reach(house.size.x), reach(house.size.y)};
    std::array<Vec2, 4> corners = Rect{-half, half}.corners();
    const auto bringForward = [&](std::size_t place, Vec2 from, double sign) {
        const auto rest = std::span(corners).subspan(place);
        const auto best =
            std::ranges::min_element(rest, {}, [&](Vec2 corner) { return sign * distanceSquared(from, corner); });
        std::rotate(rest.begin(), best, best + 1);
    };
    bringForward(0, house.toLocal(entry), 1);
    bringForward(1, corners[0], -1);
    bringForward(2, corners[1], 1);
    for (Vec2& corner : corners) {
        corner = house.toWorld(corner);
    }
    return corners;
}

} // namespace botscope::survival
