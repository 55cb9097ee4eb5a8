#include "core/map/map.h"

#include <cassert>
#include <span>
#include <unordered_set>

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
    case ObjectKind::Marker:
        return Message::tr("marker");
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
        const Vec2 turn = direction(house->rotation);
        const Vec2 across{std::abs(turn.x), std::abs(turn.y)};
        return Rect::around(house->centre, {dot(house->size, across), dot(house->size, {across.y, across.x})});
    }
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        return boundsOf(polygon->outline);
    }
    return Rect::around(std::get<Marker>(shape).at, {});
}

void MapObject::moveBy(Vec2 offset) {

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

void Map::completeIds() {
    std::uint32_t next = 1;
    std::size_t wanted = 0;
    for (const MapObject& object : objects) {
        if (object.id.valid()) {
            next = std::max(next, object.id.value + 1);
        } else {
            ++wanted;
        }
    }
    std::unordered_set<std::uint32_t> taken;
    if (next - 1 + wanted > largestObjectId) {
        next = 1;
        for (const MapObject& object : objects) {
            taken.insert(object.id.value);
        }
    }
    for (MapObject& object : objects) {
        if (object.id.valid()) {
            continue;
        }
        while (taken.contains(next)) {
            ++next;
        }
        assert(next <= largestObjectId);
        object.id = ObjectId(next++);
    }
}

void Map::add(Shape shape, std::string objectName) {
    const ObjectId id(objects.empty() ? 1 : objects.back().id.value + 1);
    objects.push_back({id, std::move(shape), std::move(objectName)});
}

const MapObject* Map::find(ObjectId id) const {
    const auto found = std::ranges::find(objects, id, &MapObject::id);
    return found == objects.end() ? nullptr : &*found;
}

MapObject* Map::find(ObjectId id) {
    const auto found = std::ranges::find(objects, id, &MapObject::id);
    return found == objects.end() ? nullptr : &*found;
}

std::vector<ObjectId> Map::append(std::vector<MapObject> more) {
    const std::size_t first = objects.size();
    for (MapObject& object : more) {
        object.id = {};
        objects.push_back(std::move(object));
    }
    completeIds();
    std::vector<ObjectId> ids;
    std::ranges::transform(std::span(objects).subspan(first), std::back_inserter(ids), &MapObject::id);
    return ids;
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
