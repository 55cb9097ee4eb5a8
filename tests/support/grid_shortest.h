// The shortest path of a point on a grid, from corner to visible corner. It is the yardstick for grids that are too
// large for the visibility graph, and shares nothing with the navmesh.
#pragma once

#include "core/geometry/grid_outlines.h"

#include <queue>

#include <map>

namespace botscope::test {

class GridShortest {
public:
    explicit GridShortest(CellGrid grid) : grid_(std::move(grid)) {}

    /// Between two points that lie inside free cells, off all seams. Infinite if there is no way.
    double between(Vec2 from, Vec2 to) {
        if (isClear(from, to)) {
            return distance(from, to);
        }
        std::map<Corner, double> costs;
        std::priority_queue<std::pair<double, Corner>> open;
        const auto reachAll = [&](Vec2 here, double cost, const std::vector<Corner>& corners) {
            for (const Corner& corner : corners) {
                const double through = cost + distance(here, placeOf(corner));
                if (double& known = costs.try_emplace(corner, infinity).first->second; through < known) {
                    known = through;
                    open.emplace(-(through + distance(placeOf(corner), to)), corner);
                }
            }
        };
        reachAll(from, 0, cornersSeenFrom(from));
        while (!open.empty()) {
            const auto [negative, corner] = open.top();
            open.pop();
            const Vec2 here = placeOf(corner);
            if (-negative > costs[corner] + distance(here, to)) {
                continue;
            }
            if (isClear(here, to)) {
                return -negative;
            }
            const auto [seen, isNew] = seen_.try_emplace(corner);
            if (isNew) {
                seen->second = cornersSeenFrom(here);
            }
            reachAll(here, costs[corner], seen->second);
        }
        return infinity;
    }

private:
    using Corner = std::pair<int, int>;

    bool isSolid(int x, int y) const {
        return x < 0 || y < 0 || x >= grid_.width || y >= grid_.height || grid_.isSolid(x, y);
    }

    int solidsAround(int x, int y) const {
        return static_cast<int>(std::ranges::count(
            std::array{isSolid(x - 1, y - 1), isSolid(x, y - 1), isSolid(x - 1, y), isSolid(x, y)}, true));
    }

    /// A hair off its one solid cell. The hairs are uneven, so that no line runs exactly through a point of the grid.
    Vec2 placeOf(const Corner& corner) const {
        const auto [x, y] = corner;
        const bool isLeft = isSolid(x - 1, y - 1) || isSolid(x - 1, y);
        const bool isAbove = isSolid(x - 1, y - 1) || isSolid(x, y - 1);
        return {x + (isLeft ? 1e-6 : -1e-6), y + (isAbove ? 1.37e-6 : -1.37e-6)};
    }

    /// Walks the line cell by cell.
    bool isClear(Vec2 from, Vec2 to) const {
        const Vec2 way = to - from;
        int x = static_cast<int>(from.x);
        int y = static_cast<int>(from.y);
        while (!isSolid(x, y)) {
            const double sideways = way.x == 0 ? infinity : (x + (way.x > 0 ? 1 : 0) - from.x) / way.x;
            const double upright = way.y == 0 ? infinity : (y + (way.y > 0 ? 1 : 0) - from.y) / way.y;
            if (std::min(sideways, upright) >= 1) {
                return true;
            }
            if (sideways < upright) {
                x += way.x > 0 ? 1 : -1;
            } else {
                y += way.y > 0 ? 1 : -1;
            }
        }
        return false;
    }

    std::vector<Corner> cornersSeenFrom(Vec2 eye) const {
        std::vector<Corner> corners;
        castLight(eye, 0, corners);
        castLight(eye, 1, corners);
        return corners;
    }

    /// Row by row, up (0) or down (1), as ranges of slopes that the solid cells cut. Adds the corners that it lights.
    void castLight(Vec2 eye, int down, std::vector<Corner>& corners) const {
        constexpr double flat = 1e12;
        const auto tryCorner = [&](int x, int y) {
            if (solidsAround(x, y) == 1 && isClear(eye, placeOf({x, y}))) {
                corners.emplace_back(x, y);
            }
        };
        std::vector<std::pair<double, double>> beams{{-flat, flat}};
        for (int y = static_cast<int>(eye.y); !beams.empty(); y += 2 * down - 1) {
            const double near = y == static_cast<int>(eye.y) ? 0 : std::abs(y + 1 - down - eye.y);
            const double far = std::abs(y + down - eye.y);
            std::vector<std::pair<double, double>> onward;
            for (const auto& [least, most] : beams) {
                const auto columnAt = [&](double slope) {
                    return static_cast<int>(std::clamp<double>(eye.x + slope * near, 0, grid_.width));
                };
                // A beam lights each run of free cells that it enters, as far as the run goes.
                for (int x = columnAt(least); x <= columnAt(most); ++x) {
                    if (isSolid(x, y)) {
                        continue;
                    }
                    int left = x;
                    while (!isSolid(left - 1, y)) {
                        --left;
                    }
                    while (!isSolid(x, y)) {
                        ++x;
                    }
                    const auto slopeTo = [&](int column, double rise) { return (column - eye.x) / rise; };
                    const double entered = std::max(near, 1 / flat);
                    const double from = std::max({least, slopeTo(left, entered), slopeTo(left, far)});
                    const double to = std::min({most, slopeTo(x, entered), slopeTo(x, far)});
                    for (int column = left; column <= x; ++column) {
                        if (slopeTo(column + 1, far) >= from && slopeTo(column - 1, far) <= to) {
                            tryCorner(column, y + down);
                        }
                    }
                    if (from < to) {
                        onward.emplace_back(from, to);
                    }
                }
            }
            beams = std::move(onward);
        }
    }

    CellGrid grid_;
    std::map<Corner, std::vector<Corner>> seen_;
};

} // namespace botscope::test
