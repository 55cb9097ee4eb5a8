#include "core/map_io/tiled/tmj_export.h"

#include "core/geometry/clipping.h"
#include "core/json/json.h"
#include "core/map_io/botmap.h"
#include "core/map_io/map_file.h"
#include "core/map_io/tiled/element.h"
#include "core/map_io/tiled/trapezoids.h"

namespace botscope::tiled {
namespace {

constexpr std::string_view wallLayer = "Walls";
constexpr std::string_view markerLayer = "Markers";

/// Tiled has no holes, so a polygon with any becomes convex pieces.
void addWithoutHoles(std::vector<Ring>& rings, const Polygon& polygon) {
    auto pieces = polygon.holes.empty() ? std::nullopt : trapezoidsOf({&polygon, 1}, Fill::Odd);
    if (!pieces) {
        rings.push_back(polygon.outline);
        return;
    }
    for (Polygon& piece : *pieces) {
        rings.push_back(std::move(piece.outline));
    }
}

std::vector<Polygon> clippedWalls(const House& house) {
    if (auto simple = piecesBetweenDoors(house, 0)) {
        return std::move(*simple);
    }
    Polygon shell = Polygon::of(house.outerFaces());
    if (house.hasRoom()) {
        shell.holes.push_back(Polygon::of(house.room()).outline);
    }
    std::vector<Polygon> gaps;
    gaps.reserve(house.doors.size());
    for (const Door& door : house.doors) {
        gaps.push_back(Polygon::of(house.gapOf(door)));
    }
    return subtract(shell, gaps);
}

Json property(std::string_view name, std::string_view type, const Json& value) {
    return {{"name", name}, {"type", type}, {"value", value}};
}

Json objectOf(const MapObject& object, const Ring& part, Vec2 origin, std::size_t id) {
    const Vec2 at = (part.front() - origin) * exportedPixelsAMetre;
    const std::string_view type = object.kind() == ObjectKind::House ? "wall" : objectKindNames[object.kind()];
    Json json{{"id", id},   {"name", object.name}, {"type", type},  {"x", at.x},      {"y", at.y},
              {"width", 0}, {"height", 0},         {"rotation", 0}, {"visible", true}};
    if (const auto* marker = std::get_if<Marker>(&object.shape)) {
        json["point"] = true;
        if (const auto [name, value] = detailOf(*marker); !name.empty()) {
            json["properties"].push_back(property(name, "string", value));
        }
        return json;
    }
    for (const Vec2 point : part) {
        const Vec2 local = (point - part.front()) * exportedPixelsAMetre;
        json["polygon"].push_back({{"x", local.x}, {"y", local.y}});
    }
    return json;
}

/// Adds a list with one entry a line to the text of an object.
std::string withList(const Json& object, std::string_view key, const std::string& entries) {
    std::string text = toJsonText(object);
    text.pop_back();
    return text + ",\n\"" + std::string(key) + "\":[\n" + entries + "\n]}";
}

std::string formatLayer(int id, std::string_view name, const std::string& objects, bool collides) {
    return withList({{"id", id},
                     {"name", name},
                     {"type", "objectgroup"},
                     {"draworder", "index"},
                     {"x", 0},
                     {"y", 0},
                     {"opacity", 1},
                     {"visible", true},
                     {"properties", collides ? Json::array({property("collides", "bool", true)}) : Json::array()}},
                    "objects", objects);
}

} // namespace

std::vector<Ring> partsOf(const MapObject& object, WallCut cut) {
    std::vector<Ring> parts;
    if (const auto* marker = std::get_if<Marker>(&object.shape)) {
        parts.push_back(Ring{marker->at});
    } else if (const auto* polygon = std::get_if<Polygon>(&object.shape)) {
        addWithoutHoles(parts, *polygon);
    } else {
        // Cut while it is upright, the walls of a house with no door are four rectangles.
        const auto& house = std::get<House>(object.shape);
        const House upright{{}, house.size, 0, house.wall, house.doors};
        for (const Polygon& wall : cut == WallCut::Exact ? upright.walls() : clippedWalls(upright)) {
            addWithoutHoles(parts, wall);
        }
        for (Ring& part : parts) {
            std::ranges::transform(part, part.begin(), [&](Vec2 point) { return house.toWorld(point); });
        }
    }
    std::erase(parts, Ring());
    return parts;
}

std::pair<std::string_view, std::string_view> detailOf(const Marker& marker) {
    if (marker.team != Team::None) {
        return {"team", teamNames[marker.team]};
    }
    if (marker.item) {
        return {"item", itemNames[*marker.item]};
    }
    if (marker.enemy) {
        return {"enemy", enemyNames[*marker.enemy]};
    }
    if (!marker.tag.empty()) {
        return {"tag", marker.tag};
    }
    return {};
}

Vec2 tilesAcross(const Rect& bounds) {
    const Vec2 tiles = bounds.size() * exportedPixelsAMetre / exportedTileSize;
    return {std::ceil(tiles.x), std::ceil(tiles.y)};
}

std::string formatTmj(const Map& map) {
    std::string walls;
    std::string markers;
    std::size_t nextId = 1;
    for (std::size_t index = 0; index < map.objects.size(); ++index) {
        const MapObject& object = map.objects[index];
        std::string& layer = std::holds_alternative<Marker>(object.shape) ? markers : walls;
        const std::vector<Ring> parts = partsOf(object);
        for (std::size_t part = 0; part < parts.size(); ++part) {
            Json json = objectOf(object, parts[part], map.bounds.min, nextId++);
            json["properties"].push_back(property(objectProperty, "int", index));
            json["properties"].push_back(property(partProperty, "int", part));
            layer += (layer.empty() ? "" : ",\n") + toJsonText(json);
        }
    }
    const Vec2 tiles = tilesAcross(map.bounds);
    const Json header{{"type", "map"},
                      {"version", "1.10"},
                      {"orientation", "orthogonal"},
                      {"renderorder", "right-down"},
                      {"infinite", false},
                      {"width", static_cast<std::int64_t>(tiles.x)},
                      {"height", static_cast<std::int64_t>(tiles.y)},
                      {"tilewidth", static_cast<int>(exportedTileSize)},
                      {"tileheight", static_cast<int>(exportedTileSize)},
                      {"nextlayerid", 3},
                      {"nextobjectid", nextId},
                      {"tilesets", Json::array()},
                      {"properties", Json::array({property("pixels_per_metre", "float", exportedPixelsAMetre),
                                                  property(sourceProperty, "string", formatBotmap(map))})}};
    return withList(header, "layers",
                    formatLayer(1, wallLayer, walls, true) + ",\n" + formatLayer(2, markerLayer, markers, false)) +
           "\n";
}

Result<void> checkReplaceable(const Path& path) {
    if (peek(path, 1).empty()) {
        return {};
    }
    const auto text = readText(path, largestMapFile);
    RETURN_IF_FAILED(text);
    const Json old = parseFile(*text, path).value_or(Json::object());
    Diagnostics ignored;
    const Element map(old, path, ignored);
    if (!map.properties().contains(sourceProperty)) {
        return failIn(path, Message::tr("Botscope did not write this file, and exporting onto it would destroy what it "
                                        "holds; choose another name"));
    }
    const auto isOurs = [&](const Json& json) {
        const Element layer = map.inner(json);
        return layer.text("type") == "objectgroup" &&
               (layer.text("name") == wallLayer || layer.text("name") == markerLayer);
    };
    if (!map.list("tilesets").empty() || !std::ranges::all_of(map.list("layers"), isOurs)) {
        return failIn(path, Message::tr("tiles or layers have been added to this file in Tiled, and exporting onto it "
                                        "would destroy them; choose another name"));
    }
    return {};
}

} // namespace botscope::tiled
