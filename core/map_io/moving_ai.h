// Reads the grids and the scenarios of the Moving AI pathfinding benchmarks, *.map and *.map.scen.
#pragma once

#include "core/geometry/grid_outlines.h"
#include "core/map/map.h"

namespace botscope {

constexpr int longestGridSide = 8192;

Result<CellGrid> parseGrid(std::string_view text);
/// Its solid cells become obstacles. `cellSize` is in metres.
Result<Map> mapOfGrid(const CellGrid& grid, double cellSize);

struct GridQuery {
    /// The centres of two cells, in cells.
    Vec2 from;
    Vec2 to;
    int line = 0;
};

Result<std::vector<GridQuery>> parseGridQueries(std::string_view text);

} // namespace botscope
