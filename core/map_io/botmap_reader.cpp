#include "core/json/json.h"
#include "core/map/validation.h"
#include "core/map_io/botmap.h"
#include "core/map_io/object_count.h"

#include <unordered_set>

namespace botscope {
namespace {

constexpr std::size_t mostErrors = 20;

double inRange(JsonFields& fields, std::string_view key, double value) {
    if (std::abs(value) > largestCoordinate) {
        fields.reject(Message::tr("\"%1\" has %2, but the limit is %3").arg(key).arg(value).arg(largestCoordinate));
    }
    return value;
}

Vec2 readPoint(JsonFields& fields, std::string_view key) {
    const std::vector<double> pair = fields.numbers(key, 2);
    return {inRange(fields, key, pair[0]), inRange(fields, key, pair[1])};
}

Ring readRing(JsonFields& fields, std::string_view key, const Json& points) {
    const auto isPoint = [](const Json& p) {
        return p.is_array() && p.size() == 2 && p[0].is_number() && p[1].is_number();
    };
    if (!points.is_array() || points.size() < 3 || !std::ranges::all_of(points, isPoint)) {
        fields.reject(Message::tr("\"%1\" needs three or more points, each written as [x, y]").arg(key));
        return {};
    }
    Ring ring;
    ring.reserve(points.size());
    for (const Json& point : points) {
        ring.push_back({inRange(fields, key, point[0].get<double>()), inRange(fields, key, point[1].get<double>())});
    }
    return ring;
}

Polygon readObstacle(JsonFields& fields) {
    Polygon polygon;
    if (const Json* points = fields.require("points")) {
        polygon.outline = readRing(fields, "points", *points);
    }
    for (const Json& hole : fields.list("holes")) {
        polygon.holes.push_back(readRing(fields, "holes", hole));
    }
    return polygon;
}

House readHouse(JsonFields& fields, std::vector<Message>& remarks) {
    House house;
    house.centre = readPoint(fields, "center");
    house.size = readPoint(fields, "size");
    if (house.size.x <= 0 || house.size.y <= 0) {
        fields.reject(Message::tr("\"%1\" must be above zero").arg("size"));
    }
    house.rotation = fields.number("rotation", 0);
    house.wall = inRange(fields, "wall", fields.positive("wall", House::defaultWall));
    const Json::array_t& doors = fields.list("doors");
    if (doors.size() > mostDoors) {
        fields.reject(Message::tr("a house may have %1 doors at most").arg(mostDoors));
    }
    for (std::size_t i = 0; i < doors.size() && !fields.failed(); ++i) {
        JsonFields own(doors[i]);
        own.require("side");
        Door door{own.choice("side", sideNames).value_or(Side::North)};
        door.offset = inRange(own, "offset", own.number("offset", 0));
        door.width = inRange(own, "width", own.positive("width"));
        door.unknownKeys = own.unknownKeys();
        house.doors.push_back(std::move(door));
        if (own.failed()) {
            fields.reject(Message::tr("door %1: %2").arg(i + 1).arg(own.fault()));
        }
        std::ranges::move(own.misspellings(), std::back_inserter(remarks));
    }
    return house;
}

Marker readMarker(JsonFields& fields, ObjectKind kind) {
    Marker marker{kind, readPoint(fields, "at")};
    if (kind == ObjectKind::Spawn) {
        marker.team = fields.choice("team", teamNames).value_or(Team::None);
    } else if (kind == ObjectKind::Item) {
        marker.item = fields.choice("item", itemNames);
    } else if (kind == ObjectKind::Enemy) {
        marker.enemy = fields.choice("enemy", enemyNames);
    } else if (kind == ObjectKind::Marker) {
        marker.tag = fields.text("tag", "");
    }
    return marker;
}

/// Adds the object to the map, or its fault to the problems.
void readObject(const Json& json, std::size_t position, Map& map, Diagnostics& problems) {
    JsonFields fields(json);
    MapObject object;
    if (fields.find("id") != nullptr) {
        const double id = fields.number("id");
        // Botscope 0.1 saved maps in which it had counted on past the limit.
        if (id < 0 || id > largestObjectId + mostMapObjects || id != std::floor(id)) {
            fields.reject(Message::tr("\"id\" must be a whole number from 0 to %1").arg(largestObjectId));
        } else {
            object.id = ObjectId(static_cast<std::uint32_t>(id));
        }
    }
    fields.require("kind");
    const auto kind = fields.choice("kind", objectKindNames);
    std::vector<Message> remarks;
    if (kind == ObjectKind::House) {
        object.shape = readHouse(fields, remarks);
    } else if (kind == ObjectKind::Obstacle) {
        object.shape = readObstacle(fields);
    } else if (kind) {
        object.shape = readMarker(fields, *kind);
    }
    object.name = fields.text("name", "");
    object.unknownKeys = fields.unknownKeys();

    const auto place = [&] {
        return kind && object.id.valid() ? object.label() : Message::tr("entry %1 of \"objects\"").arg(position);
    };
    if (fields.failed()) {
        problems.push_back(error(fields.fault(), place()));
        return;
    }
    std::ranges::move(fields.misspellings(), std::back_inserter(remarks));
    for (Message& remark : remarks) {
        problems.push_back(warning(std::move(remark), place()));
    }
    map.objects.push_back(std::move(object));
}

void assignIds(Map& map, Diagnostics& warnings) {
    std::unordered_set<std::uint32_t> taken;
    std::vector<std::pair<const MapObject*, Diagnostic>> renumbered;
    for (MapObject& object : map.objects) {
        if (!object.id.valid()) {
            continue;
        }
        const bool isPastLimit = object.id.value > largestObjectId;
        if (isPastLimit || !taken.insert(object.id.value).second) {
            const Message cause = isPastLimit ? Message::tr("its id is past the limit, so it gets the id %1")
                                              : Message::tr("its id is taken, so it gets the id %1");
            renumbered.emplace_back(&object, warning(cause, object.label()));
            object.id = {};
        }
    }
    map.completeIds();
    for (auto& [object, remark] : renumbered) {
        remark.cause = std::move(remark.cause).arg(object->id.value);
        warnings.push_back(std::move(remark));
    }
}

void readHeader(JsonFields& fields, Map& map) {
    if (fields.find("format") == nullptr || !equalsIgnoringCase(fields.text("format"), "botscope-map")) {
        fields.reject(Message::tr("this is not a Botscope map: \"format\" must be \"botscope-map\""));
    }
    const double version = fields.number("version");
    if (version > botmapVersion) {
        fields.reject(
            Message::tr("this map has format version %1, but this Botscope reads up to version %2; use a newer one")
                .arg(version)
                .arg(botmapVersion));
    } else if (version != botmapVersion) {
        fields.reject(Message::tr("there is no format version %1").arg(version));
    }
    map.name = fields.text("name", "");

    const std::vector<double> sides = fields.numbers("bounds", 4);
    for (const double side : sides) {
        inRange(fields, "bounds", side);
    }
    map.bounds = {{sides[0], sides[1]}, {sides[2], sides[3]}};
    if (std::min(map.bounds.width(), map.bounds.height()) < smallestMapSide) {
        fields.reject(Message::tr("\"bounds\" is left, top, right, bottom, and must be at least %1 m wide and high")
                          .arg(smallestMapSide));
    }

    const Json* rules = fields.find("rules");
    if (rules != nullptr && !rules->is_object()) {
        fields.reject(Message::tr("\"rules\" must be an object of names and numbers"));
    } else if (rules != nullptr) {
        for (const auto& [name, value] : rules->get_ref<const Json::object_t&>()) {
            if (value.is_number()) {
                map.rules.push_back({name, value.get<double>()});
            } else {
                fields.reject(Message::tr("the rule \"%1\" must be a number").arg(name));
            }
        }
    }
}

ReferenceImage readReferenceImage(JsonFields& fields, std::vector<Message>& remarks) {
    const Json* json = fields.find("backdrop");
    JsonFields own(*json);
    ReferenceImage image{own.text("image")};
    if (own.find("at") != nullptr) {
        image.at = readPoint(own, "at");
    }
    image.scale = inRange(own, "scale", own.positive("scale", image.scale));
    image.opacity = own.number("opacity", image.opacity);
    if (image.file.empty()) {
        own.reject(Message::tr("\"image\" must name a file"));
    }
    if (image.opacity < 0 || image.opacity > 1) {
        own.reject(Message::tr("\"opacity\" must be from 0 to 1"));
    }
    image.unknownKeys = own.unknownKeys();
    if (own.failed()) {
        fields.reject(own.fault());
    }
    std::ranges::move(own.misspellings(), std::back_inserter(remarks));
    return image;
}

/// Botscope 0.1 kept these keys without knowing them, so its maps may hold anything there. A value that makes no sense
/// is kept as an unknown key, with a warning.
void readLaterKeys(const Json& json, JsonFields& header, Map& map, std::vector<Message>& remarks) {
    const auto take = [&](std::string_view key, auto& member, const auto& read) {
        JsonFields trial(json);
        if (trial.find(key) == nullptr) {
            return;
        }
        auto value = read(trial);
        if (trial.failed()) {
            remarks.push_back(Message::tr("\"%1\" is kept, but not used: %2").arg(key).arg(trial.fault()));
            return;
        }
        member = std::move(value);
        header.find(key);
    };
    take("game", map.game, [](JsonFields& fields) { return fields.text("game"); });
    take("symmetry", map.symmetry,
         [](JsonFields& fields) { return fields.choice("symmetry", symmetryNames).value_or(Symmetry::None); });
    take("backdrop", map.backdrop, [&](JsonFields& fields) { return readReferenceImage(fields, remarks); });
}

} // namespace

Result<Map> parseBotmap(std::string_view text, Diagnostics& warnings) {
    if (listsTooManyObjects(text)) {
        return fail(tooManyObjects());
    }
    const auto json = parseJson(text);
    RETURN_IF_FAILED(json);
    JsonFields fields(*json);
    Map map;
    readHeader(fields, map);
    fields.require("objects");
    const Json::array_t& objects = fields.list("objects");
    if (fields.failed()) {
        return fail(fields.fault());
    }
    std::vector<Message> remarks;
    readLaterKeys(*json, fields, map, remarks);
    map.unknownKeys = fields.unknownKeys();
    std::ranges::move(fields.misspellings({"game", "symmetry", "backdrop"}), std::back_inserter(remarks));

    Diagnostics problems;
    for (Message& remark : remarks) {
        problems.push_back(warning(std::move(remark)));
    }
    map.objects.reserve(objects.size());
    for (std::size_t i = 0; i < objects.size() && i - map.objects.size() < mostErrors; ++i) {
        readObject(objects[i], i + 1, map, problems);
    }
    if (hasErrors(problems)) {
        std::erase_if(problems, [](const Diagnostic& problem) { return problem.severity != Severity::Error; });
        return Errors(std::move(problems));
    }
    assignIds(map, problems);
    append(warnings, problems);
    return map;
}

} // namespace botscope
