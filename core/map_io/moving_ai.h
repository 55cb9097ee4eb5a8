// Reads the grids and the scenarios of the Moving AI pathfinding benchmarks, *.map and *.map.scen.
#pragma once

#include "core/base/files.h"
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
    /// The file name of the map that it is meant for.
    std::string map;
    /// The columns and rows that the map is to be scaled to. Zero in a scenario of version 0, which does not say.
    Vec2 size;
};

Result<std::vector<GridQuery>> parseGridQueries(std::string_view text);

/// Scales the map of a grid to the size that the queries are meant for, and warns if they seem meant for another map.
/// A map that is not `isGrid` is never scaled.
void fitMapToQueries(Map& map, const Path& mapFile, bool isGrid, double cellSize, std::span<const GridQuery> queries,
                     Diagnostics& warnings);

} // namespace botscope
