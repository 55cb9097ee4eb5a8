#include "core/map/mirror.h"

#include "core/map/transform.h"

#include <algorithm>

namespace botscope {
namespace {

Door flipped(Door door, const Mirror& mirror) {
    if (isHorizontal(door.side) ? mirror.flipsY() : mirror.flipsX()) {
        door.side = allSides[(static_cast<std::size_t>(door.side) + 2) % allSides.size()];
    }
    if (isHorizontal(door.side) ? mirror.flipsX() : mirror.flipsY()) {
        door.offset = 0 - door.offset;
    }
    return door;
}

/// In either winding, from any corner.
bool isSameRing(const Ring& one, const Ring& other) {
    const std::size_t count = one.size();
    const auto agreesFrom = [&](std::size_t start, std::size_t stride) {
        for (std::size_t i = 0; i < count; ++i) {
            if (!coincide(one[i], other[(start + i * stride) % count])) {
                return false;
            }
        }
        return true;
    };
    for (std::size_t start = 0; start < count && count == other.size(); ++start) {
        if (agreesFrom(start, 1) || agreesFrom(start, count - 1)) {
            return true;
        }
    }
    return false;
}

bool hasEveryDoorOf(const House& house, const House& other) {
    return std::ranges::all_of(other.doors, [&](const Door& wanted) {
        return std::ranges::any_of(house.doors, [&](const Door& door) {
            return coincide(house.placeOf(door), other.placeOf(wanted)) &&
                   std::abs(door.width - wanted.width) <= twinTolerance;
        });
    });
}

} // namespace

Vec2 Mirror::imageOf(Vec2 point) const {
    const Vec2 opposite = rounded(centre * 2 - point, nanometres);
    return {flipsX() ? opposite.x : point.x, flipsY() ? opposite.y : point.y};
}

Shape Mirror::imageOf(Shape shape) const {
    if (auto* house = std::get_if<House>(&shape)) {
        house->centre = imageOf(house->centre);
        if (flipsX() != flipsY()) {
            house->rotation = normalisedAngle(-house->rotation);
        }
        for (Door& door : house->doors) {
            door = flipped(std::move(door), *this);
        }
    } else if (auto* polygon = std::get_if<Polygon>(&shape)) {
        polygon->forEachPoint([this](Vec2& point) { point = imageOf(point); });
    } else {
        auto& marker = std::get<Marker>(shape);
        marker.at = imageOf(marker.at);
    }
    return shape;
}

Shape Mirror::twinOf(Shape shape) const {
    Shape twin = imageOf(std::move(shape));
    if (auto* marker = std::get_if<Marker>(&twin); marker != nullptr && marker->team != Team::None) {
        marker->team = marker->team == Team::Red ? Team::Blue : Team::Red;
    }
    return twin;
}

bool haveSameOutline(const Shape& one, const Shape& other) {
    if (one.index() != other.index()) {
        return false;
    }
    if (const auto* house = std::get_if<House>(&one)) {
        return isSameRing(house->footprint().outline, std::get<House>(other).footprint().outline);
    }
    if (const auto* polygon = std::get_if<Polygon>(&one)) {
        const auto& second = std::get<Polygon>(other);
        return isSameRing(polygon->outline, second.outline) &&
               std::ranges::is_permutation(polygon->holes, second.holes, isSameRing);
    }
    const auto& marker = std::get<Marker>(one);
    const auto& second = std::get<Marker>(other);
    return marker.kind == second.kind && marker.team == second.team && coincide(marker.at, second.at);
}

bool haveSameDetails(const Shape& one, const Shape& other) {
    if (const auto* house = std::get_if<House>(&one)) {
        const auto& second = std::get<House>(other);
        return std::abs(house->wall - second.wall) <= twinTolerance && hasEveryDoorOf(*house, second) &&
               hasEveryDoorOf(second, *house);
    }
    if (const auto* marker = std::get_if<Marker>(&one)) {
        // Tags may differ, as "red post" does from "blue post".
        const auto& second = std::get<Marker>(other);
        return marker->item == second.item && marker->enemy == second.enemy;
    }
    return true;
}

} // namespace botscope
