#include "core/map/map.h"

namespace botscope {

Message nameOf(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::House:
        return Message::tr("house");
    case ObjectKind::Obstacle:
        return Message::tr("obstacle");
    case ObjectKind::DominationPoint:
        return Message::tr("domination point");
    case ObjectKind::Resupply:
        return Message::tr("resupply point");
    case ObjectKind::Spawn:
        return Message::tr("spawn");
    case ObjectKind::Checkpoint:
        return Message::tr("checkpoint");
    case ObjectKind::Item:
        return Message::tr("item");
    case ObjectKind::Enemy:
        break;
    }
    return Message::tr("enemy");
}

ObjectKind MapObject::kind() const {
    if (const auto* marker = std::get_if<Marker>(&shape)) {
        return marker->kind;
    }
    return std::holds_alternative<House>(shape) ? ObjectKind::House : ObjectKind::Obstacle;
}

Rect MapObject::bounds() const {
    if (const auto* house = std::get_if<House>(&shape)) {
        return boundsOf(house->footprint().outline);
    }
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        return boundsOf(polygon->outline);
    }
    return Rect::around(std::get<Marker>(shape).at, {});
}

void MapObject::moveBy(Vec2 offset) {
    // Rounding keeps 0.1 + 0.2 from reaching the file as 0.30000000000000004.
    constexpr double nanometres = 1e9;
    const auto move = [&](Vec2& point) { point = rounded(point + offset, nanometres); };
    if (auto* house = std::get_if<House>(&shape)) {
        move(house->centre);
    } else if (auto* polygon = std::get_if<Polygon>(&shape)) {
        polygon->forEachPoint(move);
    } else {
        move(std::get<Marker>(shape).at);
    }
}

std::vector<Polygon> MapObject::solids() const {
    if (const auto* house = std::get_if<House>(&shape)) {
        return house->walls();
    }
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        return {*polygon};
    }
    return {};
}

Message MapObject::label() const {
    if (name.empty()) {
        return Message::tr("%1 %2").arg(nameOf(kind())).arg(id.value);
    }
    return Message::tr("%1 %2 \"%3\"").arg(nameOf(kind())).arg(id.value).arg(name);
}

Diagnostic MapObject::problem(Severity severity, Message cause) const {
    return {.severity = severity, .cause = std::move(cause), .place = label(), .object = id};
}

ObjectId Map::unusedId() const {
    std::uint32_t largest = 0;
    for (const MapObject& object : objects) {
        largest = std::max(largest, object.id.value);
    }
    return ObjectId(largest + 1);
}

void Map::add(Shape shape, std::string objectName) {
    const ObjectId id(objects.empty() ? 1 : objects.back().id.value + 1);
    objects.push_back({id, std::move(shape), std::move(objectName)});
}

const MapObject* Map::find(ObjectId id) const {
    const auto found = std::ranges::find(objects, id, &MapObject::id);
    return found == objects.end() ? nullptr : &*found;
}

std::vector<Marker> Map::markers(ObjectKind kind) const {
    std::vector<Marker> found;
    for (const MapObject& object : objects) {
        if (object.kind() == kind) {
            found.push_back(std::get<Marker>(object.shape));
        }
    }
    return found;
}

std::vector<House> Map::houses() const {
    std::vector<House> found;
    for (const MapObject& object : objects) {
        if (const auto* house = std::get_if<House>(&object.shape)) {
            found.push_back(*house);
        }
    }
    return found;
}

} // namespace botscope
