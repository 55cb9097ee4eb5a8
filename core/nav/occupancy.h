// Which of the smallest cells an agent's centre may not enter.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/names.h"
#include "core/geometry/walls.h"
#include "core/nav/bitmap.h"

#include <stop_token>

namespace botscope {

enum class GraphKind : std::uint8_t { Fast, Classic };
constexpr Names<GraphKind, 2> graphNames{{"fast", "classic"}};

/// In a narrow passage a cell is split up to six times more. The smallest pieces are grains.
constexpr int cellLevel = 6;
constexpr int grainsInACell = 1 << cellLevel;
/// A gap needs to be wider than the agent by this share.
constexpr double gapMargin = 0.1;

struct NavSettings {
    /// The agent's radius in metres, zero or more.
    double radius = 0.5;
    /// The side of the quadtree's smallest cell outside narrow passages, in metres; above zero.
    double smallestCell = 0.5;
    GraphKind graph = GraphKind::Fast;

    /// A gap this wide is passable at any angle, wherever the cells fall.
    double sureGap() const { return 2 * radius + std::max(2 * radius * gapMargin, 3 * smallestCell / grainsInACell); }
    /// A gap this wide is passable through whole cells.
    double roomyGap() const { return 2 * radius + 3 * smallestCell; }
    bool operator==(const NavSettings&) const = default;
};

constexpr int mostCellsAlongASide = 32'768;
constexpr std::int64_t mostCells = std::int64_t{16'384} * 16'384;

/// Converts between metres and cells. Cell (0, 0) starts at the top left of the map's bounds.
struct CellSpace {
    Vec2 origin;
    double side = 1;

    Vec2 toCells(Vec2 metres) const { return (metres - origin) / side; }
    Vec2 toMetres(Vec2 cells) const { return origin + cells * side; }
    Rect toMetres(const Rect& cells) const { return {toMetres(cells.min), toMetres(cells.max)}; }

    static Rect areaOf(const CellRect& rect) {
        return {{static_cast<double>(rect.left), static_cast<double>(rect.top)},
                {static_cast<double>(rect.right), static_cast<double>(rect.bottom)}};
    }
    /// In cells.
    static Rect areaOfGrains(const CellRect& grains) {
        return {areaOf(grains).min / grainsInACell, areaOf(grains).max / grainsInACell};
    }
};

/// Refuses settings that are out of range, or that would cut these bounds into too many cells.
Result<void> checkNavLimits(const Rect& bounds, const NavSettings& settings);

/// Sets each cell that has a point inside a wall or nearer to one than the radius. The limits must have been checked.
Bitmap blockedCells(const Walls& walls, const NavSettings& settings, const std::stop_token& stop = {});

} // namespace botscope
