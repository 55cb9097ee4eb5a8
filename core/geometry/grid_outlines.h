// Merges the solid cells of a grid into polygons with holes.
#pragma once

#include "core/geometry/polygon.h"

#include <cstdint>
#include <optional>

namespace botscope {

struct CellGrid {
    int width = 0;
    int height = 0;
    /// Row by row from the top left.
    std::vector<bool> solid;

    /// No cell outside the grid is solid.
    bool isSolid(int x, int y) const { return x >= 0 && y >= 0 && x < width && y < height && solid[indexOf(x, y)]; }
    std::size_t indexOf(int x, int y) const { return static_cast<std::size_t>(y) * width + x; }
};

/// One polygon for each group of solid cells that share sides, with the grid's top left at the origin. No ring touches
/// itself, though rings may touch each other at a corner.
std::vector<Polygon> outlinesOf(const CellGrid& grid, double cellSize);
/// As outlinesOf, but it gives up as soon as there are more outlines and holes than `mostRings`.
std::optional<std::vector<Polygon>> outlinesWithin(std::size_t mostRings, const CellGrid& grid, double cellSize);

} // namespace botscope
