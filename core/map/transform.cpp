#include "core/map/transform.h"

namespace botscope {
namespace {

/// Metres.
constexpr double leastRoom = 1;

void resize(House& house, Vec2 size) {
    const Vec2 before = house.size;
    const double least = 2 * house.wall + leastRoom;
    house.size = rounded({std::max(size.x, least), std::max(size.y, least)}, thousandths);
    for (Door& door : house.doors) {
        const double was = isHorizontal(door.side) ? before.x : before.y;
        if (was != house.lengthOf(door.side)) {
            door.offset *= house.lengthOf(door.side) / was;
            door = fitted(std::move(door), house);
        }
    }
}

} // namespace

TurnedBox TurnedBox::of(const MapObject& object) {
    if (const auto* house = std::get_if<House>(&object.shape)) {
        return {house->centre, house->size, house->rotation};
    }
    return of(object.bounds());
}

void refit(MapObject& object, const TurnedBox& from, const TurnedBox& to) {
    if (from == to) {
        return;
    }
    const Vec2 factors{from.size.x > 0 ? to.size.x / from.size.x : 1, from.size.y > 0 ? to.size.y / from.size.y : 1};
    const auto stretched = [&](Vec2 local) { return Vec2{local.x * factors.x, local.y * factors.y}; };
    const auto place = [&](Vec2& point) { point = rounded(to.toWorld(stretched(from.toLocal(point))), thousandths); };
    if (auto* house = std::get_if<House>(&object.shape)) {
        place(house->centre);
        if (factors != Vec2{1, 1}) {
            const Vec2 across = direction(house->rotation - from.rotation);
            resize(*house, {house->size.x * length(stretched(across)),
                            house->size.y * length(stretched(perpendicular(across)))});
        }
        if (to.rotation != from.rotation) {
            house->rotation = rounded(normalisedAngle(house->rotation + to.rotation - from.rotation), thousandths);
        }
    } else if (auto* polygon = std::get_if<Polygon>(&object.shape)) {
        polygon->forEachPoint(place);
    } else {
        place(std::get<Marker>(object.shape).at);
    }
}

Door fitted(Door door, const House& house) {
    constexpr double narrowest = 0.1;
    const double span = std::max(house.lengthOf(door.side) - 2 * house.wall, narrowest);
    door.width = rounded(std::clamp(door.width, narrowest, span), thousandths);
    const double play = std::max(0.0, (span - door.width) / 2);
    door.offset = rounded(std::clamp(door.offset, -play, play), 2 * thousandths);
    return door;
}

double normalisedAngle(double degrees) {
    const double angle = std::remainder(degrees, fullTurn);
    return angle == -halfTurn ? halfTurn : angle + 0.0; // The sum turns a negative zero into zero.
}

} // namespace botscope
