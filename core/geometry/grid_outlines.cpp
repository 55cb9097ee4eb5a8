#include "core/geometry/grid_outlines.h"

#include <cassert>

namespace botscope {
namespace {

struct Cell {
    int x = 0;
    int y = 0;

    Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
};

// The four sides of a cell, clockwise from the top: the way that an outline runs along each, and the corner at its end.
constexpr std::array sideDirections{Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}};
constexpr std::array endCorner{Cell{1, 0}, Cell{1, 1}, Cell{0, 1}, Cell{0, 0}};

Cell across(unsigned side) {
    return sideDirections[(side + 3) % 4];
}

class Tracer {
public:
    Tracer(const CellGrid& grid, double cellSize)
        : grid_(grid), cellSize_(cellSize), groups_(grid.solid.size()), traced_(grid.solid.size()) {}

    std::optional<std::vector<Polygon>> run(std::size_t mostRings) {
        for (int y = 0; y < grid_.height; ++y) {
            for (int x = 0; x < grid_.width; ++x) {
                if (grid_.isSolid(x, y)) {
                    visit({x, y});
                }
                if (rings_ > mostRings) {
                    return std::nullopt;
                }
            }
        }
        return std::move(polygons_);
    }

private:
    bool isSolid(Cell cell) const { return grid_.isSolid(cell.x, cell.y); }
    std::size_t indexOf(Cell cell) const { return grid_.indexOf(cell.x, cell.y); }
    /// Counted from 1; 0 for a free cell.
    std::uint32_t groupOf(Cell cell) const { return isSolid(cell) ? groups_[indexOf(cell)] : 0; }

    void visit(Cell cell) {
        // In reading order, a group is first met at the top of its outline, so every later ring is a hole.
        if (groupOf(cell) == 0) {
            flood(cell, static_cast<std::uint32_t>(polygons_.size() + 1));
            polygons_.push_back({trace(cell, 0)});
        }
        for (unsigned side = 0; side < 4; ++side) {
            if (!isSolid(cell + across(side)) && (traced_[indexOf(cell)] >> side & 1U) == 0) {
                polygons_[groupOf(cell) - 1].holes.push_back(trace(cell, side));
            }
        }
    }

    void flood(Cell start, std::uint32_t group) {
        std::vector<Cell> waiting{start};
        groups_[indexOf(start)] = group;
        while (!waiting.empty()) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            for (const Cell step : sideDirections) {
                if (const Cell next = cell + step; isSolid(next) && groupOf(next) == 0) {
                    groups_[indexOf(next)] = group;
                    waiting.push_back(next);
                }
            }
        }
    }

    /// Where two cells of the group touch at a corner only, it crosses over to the other, which keeps each ring simple.
    Ring trace(Cell cell, unsigned side) {
        const std::uint32_t group = groupOf(cell);
        ++rings_;
        Ring ring;
        while ((traced_[indexOf(cell)] >> side & 1U) == 0) {
            traced_[indexOf(cell)] |= static_cast<std::uint8_t>(1U << side);
            const Cell ahead = cell + sideDirections[side];
            const bool turnsOutward = groupOf(ahead + across(side)) == group;
            if (!turnsOutward && isSolid(ahead)) {
                cell = ahead;
                continue;
            }
            const Cell corner = cell + endCorner[side];
            ring.push_back({corner.x * cellSize_, corner.y * cellSize_});
            if (turnsOutward) {
                cell = ahead + across(side);
                side = (side + 3) % 4;
            } else {
                side = (side + 1) % 4;
            }
        }
        return ring;
    }

    const CellGrid& grid_;
    double cellSize_;
    std::vector<std::uint32_t> groups_;
    /// A bit for each side.
    std::vector<std::uint8_t> traced_;
    std::vector<Polygon> polygons_;
    std::size_t rings_ = 0;
};

} // namespace

std::vector<Polygon> outlinesOf(const CellGrid& grid, double cellSize) {
    return *outlinesWithin(std::numeric_limits<std::size_t>::max(), grid, cellSize);
}

std::optional<std::vector<Polygon>> outlinesWithin(std::size_t mostRings, const CellGrid& grid, double cellSize) {
    assert(grid.solid.size() == static_cast<std::size_t>(grid.width) * grid.height);
    return Tracer(grid, cellSize).run(mostRings);
}

} // namespace botscope
