#include "core/frame/naming.h"

#include "core/base/text.h"

namespace botscope {
namespace {

/// Frames round positions to hundredths.
constexpr double samePlaceMetres = 0.01;
/// A marker that lies in a wall is moved out of it.
constexpr double movedMarkerMetres = 3;

Message nameOfEntityAt(const Frame& frame, std::size_t place) {
    const Scene& scene = *frame.scene;
    const Member& member = frame.members()[place];
    if (member.isAgent() || !member.name.empty()) {
        return scene.nameOf(member);
    }
    if (place >= frame.entities.size()) {
        return Message(scene.stranger).arg(member.id.value);
    }
    const Entity& entity = frame.entities[place];
    const EntityKind& kind = scene.kind(entity.kind);
    if (const MapObject* marker =
            kind.standsOnMarker ? markerNear(scene.map, kind.key, entity.position, movedMarkerMetres) : nullptr) {
        return titleOf(*marker, scene.map);
    }
    return Message::tr("%1 %2")
        .arg(entity.label != 0 ? scene.labels[entity.label] : Message::verbatim(kind.key))
        .arg(member.id.value);
}

Message nameOfDoor(const MapObject& object, const House& house, std::size_t door) {
    const std::array names{Message::tr("the north door of %1"), Message::tr("the east door of %1"),
                           Message::tr("the south door of %1"), Message::tr("the west door of %1")};
    const Side side = house.doors[door].side;
    if (std::ranges::count(house.doors, side, &Door::side) > 1) {
        return Message::tr("door %2 of %1").arg(object.title()).arg(door + 1);
    }
    return Message(names[static_cast<std::size_t>(side)]).arg(object.title());
}

Message nameOfCorner(const MapObject& object, std::size_t corner) {
    const std::array names{Message::tr("the north-west corner of %1"), Message::tr("the north-east corner of %1"),
                           Message::tr("the south-east corner of %1"), Message::tr("the south-west corner of %1")};
    return Message(names[corner % names.size()]).arg(object.title());
}

Thing fixtureAt(const MapObject& object, Vec2 place) {
    const auto isThere = [&](Vec2 own) { return distance(own, place) <= samePlaceMetres; };
    if (const auto* marker = std::get_if<Marker>(&object.shape)) {
        const bool moves = marker->kind == ObjectKind::Item || marker->kind == ObjectKind::Enemy;
        return !moves && isThere(marker->at) ? Thing::object(object.id.value) : Thing();
    }
    const auto* house = std::get_if<House>(&object.shape);
    if (house == nullptr || distance(house->centre, place) > length(house->size)) {
        return {};
    }
    for (std::size_t door = 0; door < house->doors.size(); ++door) {
        if (isThere(house->placeOf(house->doors[door]))) {
            return Thing::of(Thing::Kind::Door, object.id.value, door);
        }
    }
    return isThere(house->centre) ? Thing::object(object.id.value) : Thing();
}

} // namespace

Message titleOf(const MapObject& object, const Map& map) {
    if (!object.name.empty() || object.kind() != ObjectKind::Checkpoint) {
        return object.title();
    }
    const auto own = std::ranges::find(map.objects, object.id, &MapObject::id);
    const auto earlier = std::ranges::count(map.objects.begin(), own, ObjectKind::Checkpoint, &MapObject::kind);
    return Message::tr("%1 %2").arg(nameOf(ObjectKind::Checkpoint)).arg(static_cast<std::size_t>(earlier) + 1);
}

const MapObject* markerNear(const Map& map, std::string_view kind, Vec2 place, double reach) {
    const auto wanted = objectKindNames.find(kind);
    const MapObject* nearest = nullptr;
    for (const MapObject& object : map.objects) {
        const auto* marker = std::get_if<Marker>(&object.shape);
        if (marker != nullptr && marker->kind == wanted && distance(marker->at, place) <= reach) {
            nearest = &object;
            reach = distance(marker->at, place);
        }
    }
    return nearest;
}

Message nameOf(Thing thing, const Frame& frame) {
    if (thing.kind() == Thing::Kind::Entity) {
        const auto place = frame.placeOf(EntityId(thing.id()));
        return place ? nameOfEntityAt(frame, *place) : Message(frame.scene->stranger).arg(thing.id());
    }
    const MapObject* object = frame.scene->map.find(ObjectId(thing.id()));
    if (object == nullptr) {
        return Message::tr("number %1").arg(thing.id());
    }
    const auto* house = std::get_if<House>(&object->shape);
    if (house != nullptr && thing.kind() == Thing::Kind::Door && thing.part() < house->doors.size()) {
        return nameOfDoor(*object, *house, thing.part());
    }
    return thing.kind() == Thing::Kind::Corner ? nameOfCorner(*object, thing.part())
                                               : titleOf(*object, frame.scene->map);
}

std::optional<Vec2> placeOf(Thing thing, const Frame& frame) {
    if (thing.kind() == Thing::Kind::Entity) {
        const Entity* entity = frame.find(EntityId(thing.id()));
        return entity != nullptr && entity->placed ? std::optional(entity->position) : std::nullopt;
    }
    const MapObject* object = thing.empty() ? nullptr : frame.scene->map.find(ObjectId(thing.id()));
    if (object == nullptr) {
        return std::nullopt;
    }
    const auto* house = std::get_if<House>(&object->shape);
    if (house != nullptr && thing.kind() == Thing::Kind::Door && thing.part() < house->doors.size()) {
        return house->placeOf(house->doors[thing.part()]);
    }
    if (house != nullptr && thing.kind() == Thing::Kind::Corner) {
        const auto corners = house->room().corners();
        return house->toWorld(corners[thing.part() % corners.size()]);
    }
    return object->bounds().centre();
}

Result<EntityId> findEntity(const Frame& frame, std::string_view numberOrName) {
    numberOrName = trimmed(numberOrName);
    const auto number = parseInteger(numberOrName);
    std::vector<std::string> names;
    std::vector<EntityId> found;
    for (std::size_t place = 0; place < frame.members().size(); ++place) {
        const EntityId id = frame.members()[place].id;
        if (number == std::int64_t{id.value}) {
            return id;
        }
        if (frame.members()[place].key == numberOrName) {
            found.push_back(id);
            continue;
        }
        if (equalsIgnoringCase(names.emplace_back(nameOfEntityAt(frame, place).text()), numberOrName)) {
            found.push_back(id);
        }
    }
    if (found.size() > 1) {
        return fail(Message::tr("several things are called \"%1\"; give a number, such as %2 or %3")
                        .arg(numberOrName)
                        .arg(found[0].value)
                        .arg(found[1].value));
    }
    if (found.empty()) {
        return fail(withSuggestion(
            Message::tr("there is nothing called \"%1\" at tick %2").arg(numberOrName).arg(frame.tick.value),
            numberOrName, names));
    }
    return found.front();
}

Thing FrameNamer::thingAt(Vec2 own) const {
    const Vec2 place = frame_->scene->axes.toWorld(own);
    for (const MapObject& object : frame_->scene->map.objects) {
        if (const Thing fixture = fixtureAt(object, place); !fixture.empty()) {
            return fixture;
        }
    }
    const FramePtr before = before_();
    const Entity* body = before ? before->bodyOf(agent_) : nullptr;
    // The agent's own place is not that of whatever lies at its feet.
    if (!before || (body != nullptr && distance(body->position, place) <= samePlaceMetres)) {
        return {};
    }
    for (std::size_t i = 0; i < before->entities.size(); ++i) {
        const Entity& entity = before->entities[i];
        if (entity.present && entity.placed && distance(entity.position, place) <= samePlaceMetres) {
            return Thing::entity(before->members()[i].id.value);
        }
    }
    return {};
}

} // namespace botscope
