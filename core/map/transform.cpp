#include "core/map/transform.h"

#include <numeric>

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

double directionOfFirstEdge(const Ring& ring) {
    return normalisedAngle(angleOf(ring[1] - ring[0]));
}

/// Nothing unless the ring is a rectangle whose sides are neither level nor upright.
std::optional<TurnedBox> turnedRectangleOf(const Ring& ring) {
    constexpr double roundingOfCorners = 0.005;
    if (ring.size() != 4 || ring[0].x == ring[1].x || ring[0].y == ring[1].y) {
        return std::nullopt;
    }
    const Vec2 centre = lerp(ring[0], ring[2], 0.5);
    const bool diagonalsAgree = distance(centre, lerp(ring[1], ring[3], 0.5)) <= roundingOfCorners &&
                                std::abs(distance(ring[0], ring[2]) - distance(ring[1], ring[3])) <= roundingOfCorners;
    if (!diagonalsAgree) {
        return std::nullopt;
    }
    const Vec2 size{distance(ring[0], ring[1]), distance(ring[1], ring[2])};
    return TurnedBox{centre, rounded(size, hundredths), directionOfFirstEdge(ring)};
}

} // namespace

TurnedBox TurnedBox::of(const MapObject& object) {
    if (const auto* house = std::get_if<House>(&object.shape)) {
        return {house->centre, house->size, house->rotation};
    }
    const auto* polygon = std::get_if<Polygon>(&object.shape);
    const auto turned = polygon != nullptr ? turnedRectangleOf(polygon->outline) : std::nullopt;
    return turned.value_or(of(object.bounds()));
}

std::optional<double> rotationOf(const MapObject& object) {
    if (const auto* house = std::get_if<House>(&object.shape)) {
        return house->rotation;
    }
    if (const auto* polygon = std::get_if<Polygon>(&object.shape)) {
        return normalisedAngle(rounded(directionOfFirstEdge(polygon->outline), tenths));
    }
    return std::nullopt;
}

void turnTo(MapObject& object, double degrees) {
    if (auto* house = std::get_if<House>(&object.shape)) {
        house->rotation = degrees;
    } else if (const auto* polygon = std::get_if<Polygon>(&object.shape)) {
        // The mean of the corners stays where it is, so turning back restores the place.
        const Ring& ring = polygon->outline;
        const Vec2 pivot = std::accumulate(ring.begin(), ring.end(), Vec2()) / static_cast<double>(ring.size());
        refit(object, {pivot, {}, directionOfFirstEdge(ring)}, {pivot, {}, degrees});
    }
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
