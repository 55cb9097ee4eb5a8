#include "core/map_io/tiled/area.h"

#include "core/geometry/clipping.h"
#include "core/map/validation.h"
#include "core/map_io/object_count.h"
#include "core/map_io/tiled/meanings.h"
#include "core/map_io/tiled/trapezoids.h"

#include <unordered_map>

namespace botscope::tiled {
namespace {

constexpr std::size_t mostPoints = 16'000'000;
constexpr std::size_t mostWarnings = 20;
/// Of a polyline's wall, as a share of a tile's width.
constexpr double lineThickness = 0.125;
/// How far a shape that was drawn by hand may miss the sides of its cell, as a share of the cell.
constexpr double wholeCellTolerance = 0.02;

/// What the cells with one gid add.
struct Stamp {
    bool isWholeCell = false;
    std::vector<Figure> figures;
};

bool isWholeCell(const Figure& figure, Vec2 grid) {
    const Rect box = botscope::boundsOf(figure.points);
    const double slack = wholeCellTolerance * std::min(grid.x, grid.y);
    return !figure.isLine && length(box.min) <= slack && distance(box.max, grid) <= slack &&
           std::abs(signedArea(figure.points)) >= (1 - wholeCellTolerance) * box.area();
}

Stamp stampOf(const TileRef& tile, Vec2 grid, bool onlyMarked) {
    if (onlyMarked && verdictOn(tile.tile).solidity != Solidity::Solid) {
        return {};
    }
    Stamp stamp{.figures = figuresInCell(tile, grid)};
    stamp.isWholeCell = stamp.figures.empty();
    stamp.isWholeCell |= std::erase_if(stamp.figures, [&](const Figure& one) { return isWholeCell(one, grid); }) > 0;
    return stamp;
}

Vec2 inCells(Vec2 pixels, Vec2 grid) {
    return {pixels.x / grid.x, pixels.y / grid.y};
}

Vec2 floored(Vec2 v) {
    return {std::floor(v.x), std::floor(v.y)};
}

/// Sets `remark` if the figure was faulty.
std::vector<Polygon> polygonsOf(const Figure& figure, const Scale& scale, Message& remark) {
    Polygon polygon;
    for (const Vec2 point : figure.points) {
        const Vec2 metres = scale.toMetres(point);
        if (polygon.outline.empty() || polygon.outline.back() != metres) {
            polygon.outline.push_back(metres);
        }
    }
    std::vector<Polygon> pieces;
    if (figure.isLine) {
        pieces = joined(thickened(polygon.outline, lineThickness * scale.cellSize));
    } else {
        if (polygon.outline.size() > 1 && polygon.outline.front() == polygon.outline.back()) {
            polygon.outline.pop_back();
        }
        if (faultOf(polygon) == PolygonFault::None) {
            return {std::move(polygon)};
        }
        pieces = mended(polygon);
        remark = Message::tr("a shape crosses or touches itself, and was mended");
    }
    if (pieces.empty()) {
        remark = Message::tr("a shape was left out, since it has no area or is too tangled to mend");
    }
    return pieces;
}

} // namespace

Vec2 Scale::toMetres(Vec2 pixels) const {
    constexpr double nanometres = 1e9;
    return rounded(origin + pixels * cellSize / tileWidth, nanometres);
}

Result<void> Area::add(Figure figure, Source source) {
    pointCount_ += figure.points.size();
    if (figures_.size() >= mostMapObjects || pointCount_ > mostPoints) {
        return fail(Message::tr("a map may have %1 shapes and %2 points at most").arg(mostMapObjects).arg(mostPoints),
                    source.layer->place());
    }
    figures_.push_back(std::move(figure));
    sources_.push_back(source);
    return {};
}

Result<void> Area::addObject(const Layer& layer, const Object& object) {
    for (Figure& figure : figuresOf(object, document_.tileSize)) {
        figure.moveBy(layer.offset);
        RETURN_IF_FAILED(add(std::move(figure), {&layer, &object}));
    }
    return {};
}

Result<std::size_t> Area::addCells(const Layer& layer, bool onlyMarked) {
    const Vec2 grid = document_.tileSize;
    const Vec2 shift = floored(inCells(layer.offset, grid));
    if (std::max(std::abs(shift.x), std::abs(shift.y)) > longestSide) {
        return fail(Message::tr("its offset is more than %1 tiles").arg(longestSide), layer.place());
    }
    const Vec2 rest = layer.offset - scaled(shift, grid);
    Cells& cells = cells_[{rest.x, rest.y}];
    std::unordered_map<Gid, Stamp> stamps;
    Result<void> added;
    std::size_t count = 0;
    layer.forEachCell([&](int x, int y, Gid gid) {
        const auto [known, isNew] = stamps.try_emplace(gid);
        if (isNew) {
            known->second = stampOf(findTile(document_.tilesets, gid), grid, onlyMarked);
        }
        const Vec2 cell = Vec2{static_cast<double>(x), static_cast<double>(y)} + shift;
        count += known->second.isWholeCell || !known->second.figures.empty() ? 1 : 0;
        if (known->second.isWholeCell) {
            cells.places.emplace_back(static_cast<int>(cell.x), static_cast<int>(cell.y));
            cells.extent = cells.extent.including(cell).including(cell + Vec2{1, 1});
        }
        for (std::size_t i = 0; i < known->second.figures.size() && added; ++i) {
            Figure figure = known->second.figures[i];
            figure.moveBy(scaled(cell, grid) + rest);
            added = add(std::move(figure), {&layer});
        }
    });
    if (cells.places.empty()) {
        cells_.erase({rest.x, rest.y});
    }
    RETURN_IF_FAILED(added);
    return count;
}

Result<std::vector<NamedPolygon>> Area::outlinesOfCells(bool inverted) const {
    std::vector<NamedPolygon> outlines;
    double spanned = 0;
    for (const auto& [rest, cells] : cells_) {
        const Rect& extent = cells.extent;
        spanned += extent.area();
        if (spanned > mostCells) {
            return fail(Message::tr("the tiles are spread over %1 by %2 cells, which is more than the limit of %3")
                            .arg(extent.width())
                            .arg(extent.height())
                            .arg(mostCells));
        }
        CellGrid grid{static_cast<int>(extent.width()), static_cast<int>(extent.height()),
                      std::vector<bool>(static_cast<std::size_t>(extent.area()), inverted)};
        for (const auto& [x, y] : cells.places) {
            grid.solid[grid.indexOf(x - static_cast<int>(extent.min.x), y - static_cast<int>(extent.min.y))] =
                !inverted;
        }
        const Vec2 offset{rest.first, rest.second};
        auto traced = outlinesWithin(mostMapObjects - outlines.size(), grid, 1);
        if (!traced) {
            return fail(tooManyOutlines());
        }
        for (Polygon& outline : *traced) {
            outline.forEachPoint(
                [&](Vec2& point) { point = scale_.toMetres(scaled(point + extent.min, document_.tileSize) + offset); });
            outlines.push_back({std::move(outline)});
        }
    }
    return outlines;
}

Result<std::vector<NamedPolygon>> Area::polygons(Diagnostics& warnings) && {
    auto all = outlinesOfCells(false);
    weld(figures_);
    std::size_t faulty = 0;
    for (std::size_t i = 0; all && i < figures_.size(); ++i) {
        const auto [layer, object] = sources_[i];
        Message remark;
        for (Polygon& polygon : polygonsOf(figures_[i], scale_, remark)) {
            all->push_back({std::move(polygon), object == nullptr ? "" : object->name});
        }
        if (remark.empty()) {
            continue;
        }
        Place place = object == nullptr ? layer->place() : layer->placeOf(*object);
        // A tile's faulty shape comes again with each of its cells.
        const bool isRepeat = !warnings.empty() && warnings.back().cause == remark && warnings.back().place == place;
        if (!isRepeat && ++faulty <= mostWarnings) {
            warnings.push_back(warning(std::move(remark), std::move(place)));
        }
    }
    if (faulty > mostWarnings) {
        warnings.push_back(warning(Message::tr("%1 more shapes were mended or left out").arg(faulty - mostWarnings)));
    }
    return all;
}

Result<std::vector<NamedPolygon>> Area::complement(const Rect& bounds, Diagnostics& warnings) && {
    if (figures_.empty() && cells_.size() == 1 && cells_.contains({0, 0})) {
        Rect& extent = cells_.begin()->second.extent;
        extent = extent.including(floored(inCells(bounds.min, document_.tileSize)))
                     .including(-floored(-inCells(bounds.max, document_.tileSize)));
        return outlinesOfCells(true);
    }
    const Polygon whole = Polygon::of({scale_.toMetres(bounds.min), scale_.toMetres(bounds.max)});
    auto covered = std::move(*this).polygons(warnings);
    if (!covered) {
        return covered;
    }
    std::vector<Polygon> cuts;
    for (NamedPolygon& cut : *covered) {
        cuts.push_back(std::move(cut.polygon));
    }
    auto pieces = trapezoidsOf({&whole, 1}, Fill::Covered, cuts);
    if (!pieces) {
        return fail(Message::tr("the walkable shapes cross each other too often"));
    }
    std::vector<NamedPolygon> rest;
    for (Polygon& piece : joined(std::move(*pieces))) {
        rest.push_back({std::move(piece)});
    }
    return rest;
}

} // namespace botscope::tiled
