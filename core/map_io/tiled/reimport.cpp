#include "core/map_io/tiled/reimport.h"

#include "core/geometry/clipping.h"
#include "core/map_io/botmap.h"
#include "core/map_io/tiled/meanings.h"
#include "core/map_io/tiled/placement.h"
#include "core/map_io/tiled/tmj_export.h"

namespace botscope::tiled {
namespace {

/// Metres. Saved as TMX, a position keeps six digits.
constexpr double leastTolerance = 1e-4;
constexpr double relativeTolerance = 1e-5;
constexpr double micrometres = 1e6;

struct Part {
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    /// In metres.
    Ring points;
};

/// By their numbers.
using Parts = std::map<std::int64_t, Part>;

/// Of parts with the same numbers, the oldest is the original and the others are copies.
std::vector<Parts> partsByObject(const Map& source, const Document& document, const TiledChoices& choices) {
    std::vector<Parts> all(source.objects.size());
    for (std::size_t i = 0; i < document.layers.size(); ++i) {
        const Layer& layer = document.layers[i];
        for (const Object& object : layer.objects) {
            const auto index = parseInteger(object.property(objectProperty));
            const auto number = parseInteger(object.property(partProperty));
            if (!index || !number || *index < 0 || *index >= std::ssize(all)) {
                continue;
            }
            const bool isSolid = choices.roles[i] == LayerRole::Solid || choices.roles[i] == LayerRole::Marked;
            const bool isWanted =
                std::holds_alternative<Marker>(source.objects[*index].shape)
                    ? choices.markers && object.form == Form::Point
                    : isSolid && object.form == Form::Polygon && verdictOn(object).solidity == Solidity::Solid;
            const auto known = all[*index].find(*number);
            if (!isWanted || (known != all[*index].end() && known->second.object->id <= object.id)) {
                continue;
            }
            Ring points =
                object.form == Form::Point ? Ring{object.at} : figuresOf(object, document.tileSize).front().points;
            for (Vec2& point : points) {
                point = source.bounds.min + (point + layer.offset) / exportedPixelsAMetre;
            }
            all[*index][*number] = {&layer, &object, std::move(points)};
        }
    }
    return all;
}

/// Moves and turns the object as its parts were. False if they did not keep their shape and their places to each other.
bool follow(MapObject& object, const std::vector<Ring>& exported, const Parts& parts, double tolerance) {
    const auto allLie = [&](const auto& move) {
        const auto isAt = [&](Vec2 before, Vec2 now) { return distance(move(before), now) <= tolerance; };
        return std::ranges::equal(exported, parts, [&](const Ring& before, const auto& now) {
            return std::ranges::equal(before, now.second.points, isAt);
        });
    };
    if (allLie(std::identity())) {
        return true;
    }
    const Part& first = parts.begin()->second;
    if (exported.empty() || first.points.empty()) {
        return false;
    }
    const double angle = std::fmod(first.object->rotation, fullTurn);
    const Vec2 turn = direction(angle);
    const auto move = [&](Vec2 point) {
        return rounded(first.points.front() + rotated(point - exported.front().front(), turn), micrometres);
    };
    if (!allLie(move)) {
        return false;
    }
    if (auto* house = std::get_if<House>(&object.shape)) {
        house->centre = move(house->centre);
        house->rotation += angle;
    } else if (auto* polygon = std::get_if<Polygon>(&object.shape)) {
        polygon->forEachPoint([&](Vec2& point) { point = move(point); });
        return faultOf(*polygon) == PolygonFault::None;
    } else {
        std::get<Marker>(object.shape).at = move(exported.front().front());
    }
    return true;
}

/// Takes over a change of a marker's class or properties. False if it is no marker any more.
bool followKind(Marker& marker, const Part& part) {
    const auto [key, value] = detailOf(marker);
    const auto isAsExported = [&](std::string_view name) {
        return part.object->property(name) == (name == key ? value : "");
    };
    if (part.object->className == objectKindNames[marker.kind] &&
        std::ranges::all_of(std::array{"team", "item", "enemy"}, isAsExported)) {
        if (marker.kind == ObjectKind::Marker) {
            marker.tag = part.object->property("tag");
        }
        return true;
    }
    const auto changed = markerOf(*part.object, *part.layer);
    if (changed) {
        marker = {changed->kind, marker.at, changed->team, changed->item, changed->enemy, changed->tag};
    }
    return changed.has_value();
}

/// False if its parts must be imported as they are drawn.
bool update(MapObject& object, const std::vector<Ring>& exported, const Parts& parts, double tolerance) {
    for (const auto& [number, part] : parts) {
        if (part.object->name != object.name) {
            object.name = part.object->name;
            break;
        }
    }
    if (follow(object, exported, parts, tolerance)) {
        auto* marker = std::get_if<Marker>(&object.shape);
        return marker == nullptr || followKind(*marker, parts.begin()->second);
    }
    if (object.kind() != ObjectKind::Obstacle || parts.size() != 1) {
        return false;
    }
    const Polygon reshaped{parts.begin()->second.points};
    object.shape = reshaped;
    return faultOf(reshaped) == PolygonFault::None;
}

} // namespace

std::optional<Map> sourceOf(const Document& document, Diagnostics& warnings) {
    const auto text = document.properties.find(sourceProperty);
    if (text == document.properties.end()) {
        return std::nullopt;
    }
    Diagnostics saidBefore;
    auto map = parseBotmap(text->second, saidBefore);
    if (!map) {
        warnings.push_back(warning(Message::tr("the property \"%1\" cannot be read, so houses and rules are lost: %2")
                                       .arg(sourceProperty)
                                       .arg(map.error().front().cause)));
        return std::nullopt;
    }
    return std::move(*map);
}

Restored restore(const Map& source, const Document& document, const TiledChoices& choices, Diagnostics& warnings) {
    Restored restored{{source.name,
                       source.bounds,
                       {},
                       source.rules,
                       source.unknownKeys,
                       source.game,
                       source.symmetry,
                       source.backdrop}};
    if (const Rect drawn = boundsOf(document); drawn != Rect{{}, tilesAcross(source.bounds) * exportedTileSize}) {
        restored.map.bounds = {source.bounds.min + drawn.min / exportedPixelsAMetre,
                               source.bounds.min + drawn.max / exportedPixelsAMetre};
    }
    const std::vector<Parts> all = partsByObject(source, document, choices);
    for (std::size_t i = 0; i < all.size(); ++i) {
        MapObject object = source.objects[i];
        const std::vector<Ring> exported = partsOf(object);
        if (all[i].empty() && !exported.empty()) {
            continue;
        }
        const double tolerance = leastTolerance + relativeTolerance * distance(object.bounds().max, source.bounds.min);
        const bool isHouse = object.kind() == ObjectKind::House;
        if (update(object, exported, all[i], tolerance) ||
            (isHouse && update(object, partsOf(object, WallCut::Clipped), all[i], tolerance))) {
            restored.map.objects.push_back(std::move(object));
            for (const auto& [number, part] : all[i]) {
                restored.used.insert(part.object);
            }
        } else if (isHouse) {
            warnings.push_back(
                warning(Message::tr("its walls were changed in Tiled, so they become obstacles"), object.label()));
        }
    }
    return restored;
}

} // namespace botscope::tiled
