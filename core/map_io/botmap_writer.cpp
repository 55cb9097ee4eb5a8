#include "core/json/json.h"
#include "core/map_io/botmap.h"

namespace botscope {
namespace {

std::string inQuotes(std::string_view text) {
    return toJsonText(Json(text));
}

/// "[a, b, c]"
std::string listOf(const auto& elements, const auto& format) {
    std::string text = "[";
    for (const auto& element : elements) {
        if (text.size() > 1) {
            text += ", ";
        }
        text += format(element);
    }
    text += ']';
    return text;
}

std::string formatPoint(Vec2 point) {
    return listOf(std::array{point.x, point.y}, formatNumber);
}

std::string formatRing(const Ring& ring) {
    return listOf(ring, formatPoint);
}

/// The members of a JSON object, on one line.
class Members {
public:
    void add(std::string_view key, std::string_view json) {
        if (!text_.empty()) {
            text_ += ", ";
        }
        text_ += inQuotes(key);
        text_ += ": ";
        text_ += json;
    }
    void add(const UnknownKeys& keys) {
        for (const auto& [key, json] : keys) {
            add(key, json);
        }
    }
    const std::string& bare() const { return text_; }
    std::string braced() const { return '{' + text_ + '}'; }

private:
    std::string text_;
};

std::string formatDoor(const Door& door) {
    Members members;
    members.add("side", inQuotes(sideNames[door.side]));
    members.add("offset", formatNumber(door.offset));
    members.add("width", formatNumber(door.width));
    members.add(door.unknownKeys);
    return members.braced();
}

void addShape(Members& members, const House& house) {
    members.add("center", formatPoint(house.centre));
    members.add("size", formatPoint(house.size));
    members.add("rotation", formatNumber(house.rotation));
    members.add("wall", formatNumber(house.wall));
    members.add("doors", listOf(house.doors, formatDoor));
}

void addShape(Members& members, const Polygon& polygon) {
    members.add("points", formatRing(polygon.outline));
    members.add("holes", listOf(polygon.holes, formatRing));
}

void addShape(Members& members, const Marker& marker) {
    members.add("at", formatPoint(marker.at));
    if (marker.team != Team::None) {
        members.add("team", inQuotes(teamNames[marker.team]));
    }
    if (marker.item) {
        members.add("item", inQuotes(itemNames[*marker.item]));
    }
    if (marker.enemy) {
        members.add("enemy", inQuotes(enemyNames[*marker.enemy]));
    }
    if (!marker.tag.empty()) {
        members.add("tag", toJsonText(marker.tag));
    }
}

std::string formatObject(const MapObject& object) {
    Members members;
    members.add("id", std::to_string(object.id.value));
    members.add("kind", inQuotes(objectKindNames[object.kind()]));
    std::visit([&](const auto& shape) { addShape(members, shape); }, object.shape);
    if (!object.name.empty()) {
        members.add("name", inQuotes(object.name));
    }
    members.add(object.unknownKeys);
    return members.braced();
}

std::string formatReferenceImage(const ReferenceImage& image) {
    Members members;
    members.add("image", inQuotes(image.file));
    members.add("at", formatPoint(image.at));
    members.add("scale", formatNumber(image.scale));
    members.add("opacity", formatNumber(image.opacity));
    members.add(image.unknownKeys);
    return members.braced();
}

/// The optional keys that stand on lines of their own. One that is set replaces an unknown one of its name.
UnknownKeys furtherKeysOf(const Map& map) {
    UnknownKeys keys;
    if (!map.game.empty()) {
        keys.emplace_back("game", inQuotes(map.game));
    }
    if (map.symmetry != Symmetry::None) {
        keys.emplace_back("symmetry", inQuotes(symmetryNames[map.symmetry]));
    }
    if (map.backdrop) {
        keys.emplace_back("backdrop", formatReferenceImage(*map.backdrop));
    }
    const UnknownKeys known = keys;
    for (const auto& unknown : map.unknownKeys) {
        if (std::ranges::none_of(known, [&](const auto& key) { return key.first == unknown.first; })) {
            keys.push_back(unknown);
        }
    }
    return keys;
}

} // namespace

std::string formatBotmap(const Map& map) {
    Members header;
    header.add("format", inQuotes("botscope-map"));
    header.add("version", std::to_string(botmapVersion));
    if (!map.name.empty()) {
        header.add("name", inQuotes(map.name));
    }
    const Rect& bounds = map.bounds;
    std::string text = "{\n  " + header.bare() + ",\n";
    text +=
        "  \"bounds\": " + listOf(std::array{bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y}, formatNumber) +
        ",\n";
    if (!map.rules.empty()) {
        Members rules;
        for (const RuleSetting& rule : map.rules) {
            rules.add(rule.name, formatNumber(rule.value));
        }
        text += "  \"rules\": " + rules.braced() + ",\n";
    }
    for (const auto& [key, json] : furtherKeysOf(map)) {
        text += "  " + inQuotes(key) + ": " + json + ",\n";
    }
    text += "  \"objects\": [\n";
    for (const MapObject& object : map.objects) {
        text += "    " + formatObject(object);
        text += &object == &map.objects.back() ? "\n" : ",\n";
    }
    return text + "  ]\n}\n";
}

} // namespace botscope
