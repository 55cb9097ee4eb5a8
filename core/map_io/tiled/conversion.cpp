#include "core/map_io/tiled/conversion.h"

#include "core/map/validation.h"
#include "core/map_io/object_count.h"
#include "core/map_io/tiled/area.h"
#include "core/map_io/tiled/meanings.h"
#include "core/map_io/tiled/reimport.h"
#include "core/map_io/tiled/tmj_export.h"
#include "core/map_io/tiled/trapezoids.h"
#include "core/map_io/tiled/void_cells.h"

namespace botscope::tiled {
namespace {

bool isInRange(const Rect& box) {
    const Rect allowed = Rect{{}, {}}.grown(largestCoordinate);
    return allowed.contains(box.min) && allowed.contains(box.max);
}

bool hasFreeSpace(const Map& map, std::vector<Polygon> solids) {
    constexpr double leastShare = 1e-9;
    const double least = leastShare * map.bounds.area();
    if (areaOf(solids) < map.bounds.area() - least) {
        return true;
    }
    const Polygon whole = Polygon::of(map.bounds);
    const auto free = trapezoidsOf({&whole, 1}, Fill::Covered, solids);
    return !free || areaOf(*free) > least;
}

bool takesPart(const Object& object, LayerRole role) {
    if (role == LayerRole::Walkable || role == LayerRole::Ignored) {
        return role == LayerRole::Walkable;
    }
    const Verdict verdict = verdictOn(object);
    if (role == LayerRole::Marked) {
        return verdict.solidity == Solidity::Solid;
    }
    return verdict.solidity != Solidity::Passable || verdict.evidence != Evidence::Property;
}

class Converter {
public:
    Converter(const Document& document, const TiledChoices& choices, const Scale& scale, Restored start)
        : document_(document),
          choices_(choices),
          scale_(scale),
          map_(std::move(start.map)),
          used_(std::move(start.used)),
          solid_(document, scale),
          walkable_(document, scale) {}

    /// `bounds` are in pixels.
    Result<Map> run(const Rect& bounds, Diagnostics& warnings, ImportReport& report) {
        const std::size_t restored = map_.objects.size();
        for (std::size_t i = 0; i < document_.layers.size(); ++i) {
            const Layer& layer = document_.layers[i];
            LayerOutcome& outcome = report.layers.emplace_back(LayerOutcome{layer.path, layer.holdsObjects});
            const bool makesMarkers = choices_.markers && !choices_.withoutMarkers.contains(i);
            RETURN_IF_FAILED(layer.holdsObjects ? addObjects(layer, choices_.roles[i], makesMarkers, outcome)
                                                : addTiles(layer, choices_.roles[i], outcome));
        }
        if (const VoidCells cells = choices_.isVoidSolid ? findVoid(document_, choices_.roles) : VoidCells();
            cells.count > 0) {
            RETURN_IF_FAILED(solid_.addCells(cells.layer, false));
            report.remarks.push_back(Message::tr("cells with no tile in any layer became walls: %1").arg(cells.count));
        }
        auto added = addObstacles(std::move(solid_).polygons(warnings));
        if (added && std::ranges::count(choices_.roles, LayerRole::Walkable) > 0) {
            added = addObstacles(std::move(walkable_).complement(bounds, warnings));
        }
        RETURN_IF_FAILED(added);
        for (auto& [marker, name] : markers_) {
            add(marker, std::move(name));
        }
        map_.completeIds();
        return finish(restored, warnings);
    }

private:
    Result<void> addTiles(const Layer& layer, LayerRole role, LayerOutcome& outcome) {
        Area& area = role == LayerRole::Walkable ? walkable_ : solid_;
        const auto count =
            role == LayerRole::Ignored ? Result<std::size_t>(0) : area.addCells(layer, role == LayerRole::Marked);
        RETURN_IF_FAILED(count);
        (role == LayerRole::Walkable ? outcome.walkable : outcome.solid) = *count;
        layer.forEachCell([&](int, int, Gid) { ++outcome.leftOut; });
        outcome.leftOut -= *count;
        return {};
    }

    Result<void> addObjects(const Layer& layer, LayerRole role, bool makesMarkers, LayerOutcome& outcome) {
        Area& area = role == LayerRole::Walkable ? walkable_ : solid_;
        for (const Object& object : layer.objects) {
            if (used_.contains(&object)) {
                continue;
            }
            auto marker = markerOf(object, layer);
            // A line with an enemy's name is its patrol: neither a wall nor a place.
            const bool isMarker = marker && makesMarkers && object.form != Form::Polyline;
            const bool isArea =
                (!marker || role == LayerRole::Walkable) && takesPart(object, role) && hasFigure(object);
            if (isMarker) {
                marker->at = scale_.toMetres(boundsOf(object, document_.tileSize).centre() + layer.offset);
                markers_.emplace_back(*marker, object.name);
                ++outcome.markers[marker->kind];
            }
            if (isArea) {
                RETURN_IF_FAILED(area.addObject(layer, object));
                ++(role == LayerRole::Walkable ? outcome.walkable : outcome.solid);
            }
            outcome.leftOut += isMarker || isArea ? 0 : 1;
        }
        return {};
    }

    Result<void> addObstacles(Result<std::vector<NamedPolygon>> obstacles) {
        RETURN_IF_FAILED(obstacles);
        for (NamedPolygon& obstacle : *obstacles) {
            add(std::move(obstacle.polygon), std::move(obstacle.name));
        }
        return {};
    }

    void add(Shape shape, std::string name) {
        MapObject object{{}, std::move(shape), std::move(name)};
        if (map_.bounds.touches(object.bounds())) {
            map_.objects.push_back(std::move(object));
        } else {
            ++outside_;
        }
    }

    Result<Map> finish(std::size_t restored, Diagnostics& warnings) {
        if (map_.objects.size() > mostMapObjects) {
            return fail(tooManyObjects());
        }
        std::vector<Polygon> solids;
        for (const MapObject& object : map_.objects) {
            if (object.kind() != ObjectKind::House && !isInRange(object.bounds())) {
                return fail(Message::tr("it reaches farther than %1 m from the origin").arg(largestCoordinate),
                            object.label());
            }
            std::ranges::move(object.solids(), std::back_inserter(solids));
        }
        if (outside_ > 0) {
            warnings.push_back(
                warning(Message::tr("shapes and markers outside the map were left out: %1").arg(outside_)));
        }
        if (solids.empty()) {
            warnings.push_back(warning(Message::tr("nothing is solid, so the map has no obstacle")));
        } else if (map_.objects.size() > restored && !hasFreeSpace(map_, std::move(solids))) {
            return fail(Message::tr("the whole map would be solid; choose other layers as the solid ones"));
        }
        return std::move(map_);
    }

    const Document& document_;
    const TiledChoices& choices_;
    Scale scale_;
    Map map_;
    std::set<const Object*> used_;
    Area solid_;
    Area walkable_;
    std::vector<std::pair<Marker, std::string>> markers_;
    std::size_t outside_ = 0;
};

} // namespace

Result<Map> convertDocument(const Document& document, const std::optional<Map>& source, const std::string& name,
                            const TiledChoices& choices, Diagnostics& warnings, ImportReport& report) {
    if (choices.roles.size() != document.layers.size()) {
        return fail(Message::tr("each of the %1 layers needs a role").arg(document.layers.size()));
    }
    const bool restores = source && document.tileSize.x == choices.cellSize * exportedPixelsAMetre;
    if (source && !restores) {
        warnings.push_back(warning(Message::tr(
            "at another scale than it was exported with, the map's houses become obstacles and its rules are lost")));
    }
    const Scale scale{document.tileSize.x, choices.cellSize, restores ? source->bounds.min : Vec2()};
    const Rect pixels = boundsOf(document);
    Restored start = restores ? restore(*source, document, choices, warnings)
                              : Restored{{name, {scale.toMetres(pixels.min), scale.toMetres(pixels.max)}}};
    const Rect& bounds = start.map.bounds;
    if (!(std::min(bounds.width(), bounds.height()) >= smallestMapSide && isInRange(bounds))) {
        return fail(Message::tr("with tiles of %1 m, the map's sides would not be from %2 to %3 m")
                        .arg(choices.cellSize)
                        .arg(smallestMapSide)
                        .arg(largestCoordinate));
    }
    return Converter(document, choices, scale, std::move(start)).run(pixels, warnings, report);
}

} // namespace botscope::tiled
