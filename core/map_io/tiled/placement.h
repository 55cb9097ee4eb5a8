// Where objects and tiles lie: their shapes in pixels, after flips, scaling, alignment and rotation.
#pragma once

#include "core/map_io/tiled/document.h"

#include <span>

namespace botscope::tiled {

/// A ring around an area, or a line that stands for a thin wall.
struct Figure {
    Ring points;
    bool isLine = false;

    void moveBy(Vec2 offset);
};

/// Points, texts and boxes of no size have none.
bool hasFigure(const Object& object);
bool hasCollisionShapes(const Tile* tile);

/// In its layer. A tile object gives its collision shapes, or else its box. `grid` is the map's tile size.
std::vector<Figure> figuresOf(const Object& object, Vec2 grid);
/// Around its box or its points, in its layer.
Rect boundsOf(const Object& object, Vec2 grid);
/// A tile's collision shapes, from the top left of its cell.
std::vector<Figure> figuresInCell(const TileRef& tile, Vec2 grid);

/// Everything for an infinite map; else what its width and height say.
Rect boundsOf(const Document& document);

/// Makes coordinates equal that differ only by the rounding to six digits in TMX files.
void weld(std::span<Figure> figures);

/// A rectangle for each segment, each reaching past its ends so that the corners are closed.
std::vector<Polygon> thickened(const Ring& line, double thickness);

} // namespace botscope::tiled
