#include "core/map/validation.h"

#include "core/geometry/clipping.h"

namespace botscope {
namespace {

void checkHouse(const MapObject& object, const House& house, Diagnostics& problems) {
    if (!house.hasRoom()) {
        problems.push_back(object.problem(
            Severity::Error, Message::tr("walls %1 thick leave no room inside; enlarge the house").arg(house.wall)));
    }
    for (const Door& door : house.doors) {
        if (std::abs(door.offset) + door.width / 2 > house.lengthOf(door.side) / 2) {
            problems.push_back(object.problem(
                Severity::Warning,
                Message::tr("a door on the side \"%1\" reaches past the corner").arg(sideNames[door.side])));
        }
    }
}

Message describe(PolygonFault fault) {
    switch (fault) {
    case PolygonFault::TooFewPoints:
        return Message::tr("a polygon needs three points at least");
    case PolygonFault::NoArea:
        return Message::tr("the polygon has no area");
    case PolygonFault::CrossesItself:
        return Message::tr("the polygon crosses itself");
    case PolygonFault::BadHole:
        return Message::tr("a hole lies outside the polygon or inside another hole");
    case PolygonFault::None:
        break;
    }
    return {};
}

} // namespace

bool withinLimits(const Map& map) {
    const auto allowed = [](Vec2 point) {
        return std::abs(point.x) <= largestCoordinate && std::abs(point.y) <= largestCoordinate;
    };
    const auto fits = [&](const MapObject& object) {
        const auto* house = std::get_if<House>(&object.shape);
        const Rect bounds = object.bounds();
        return allowed(bounds.min) && allowed(bounds.max) &&
               (house == nullptr || (allowed(house->size) && house->doors.size() <= mostDoors));
    };
    return map.objects.size() <= mostMapObjects && allowed(map.bounds.min) && allowed(map.bounds.max) &&
           std::min(map.bounds.width(), map.bounds.height()) >= smallestMapSide &&
           std::ranges::all_of(map.objects, fits);
}

Diagnostics checkShapes(const Map& map, const std::stop_token& stop) {
    Diagnostics problems;
    for (const MapObject& object : map.objects) {
        if (stop.stop_requested()) {
            break;
        }
        if (const auto* house = std::get_if<House>(&object.shape)) {
            checkHouse(object, *house, problems);
        } else if (const auto* polygon = std::get_if<Polygon>(&object.shape)) {
            if (const PolygonFault fault = faultOf(*polygon); fault != PolygonFault::None) {
                problems.push_back(object.problem(Severity::Error, describe(fault)));
            }
        }
        if (!map.bounds.touches(object.bounds())) {
            problems.push_back(object.problem(Severity::Warning, Message::tr("it lies outside the map's bounds")));
        }
    }
    return problems;
}

} // namespace botscope
