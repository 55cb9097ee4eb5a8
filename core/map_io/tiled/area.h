// Gathers the tiles and the objects of some layers, and turns them into valid polygons in metres.
#pragma once

#include "core/geometry/grid_outlines.h"
#include "core/map_io/tiled/placement.h"

namespace botscope::tiled {

/// From a map's pixels to our metres.
struct Scale {
    double tileWidth = 1;
    double cellSize = 1;
    Vec2 origin;

    Vec2 toMetres(Vec2 pixels) const;
};

struct NamedPolygon {
    Polygon polygon;
    std::string name;
};

class Area {
public:
    Area(const Document& document, const Scale& scale) : document_(document), scale_(scale) {}

    Result<void> addObject(const Layer& layer, const Object& object);
    /// A tile counts with its collision shapes, or else with its whole cell. Tells how many have counted.
    Result<std::size_t> addCells(const Layer& layer, bool onlyMarked);

    /// Whole cells merge into outlines. Faulty shapes are mended or dropped, with a warning.
    Result<std::vector<NamedPolygon>> polygons(Diagnostics& warnings) &&;
    /// All else within `bounds`, which are in pixels.
    Result<std::vector<NamedPolygon>> complement(const Rect& bounds, Diagnostics& warnings) &&;

private:
    struct Source {
        const Layer* layer = nullptr;
        /// Null for a tile's shape.
        const Object* object = nullptr;
    };
    /// Whole cells of layers whose grids line up.
    struct Cells {
        /// In cells.
        Rect extent;
        std::vector<std::pair<int, int>> places;
    };

    Result<void> add(Figure figure, Source source);
    Result<std::vector<NamedPolygon>> outlinesOfCells(bool inverted) const;

    const Document& document_;
    Scale scale_;
    /// By the offset of their grid, which is less than a cell.
    std::map<std::pair<double, double>, Cells> cells_;
    std::vector<Figure> figures_;
    std::vector<Source> sources_;
    std::size_t pointCount_ = 0;
};

} // namespace botscope::tiled
