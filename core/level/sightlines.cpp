#include "core/level/sightlines.h"

#include "core/geometry/maths.h"
#include "core/level/reachability.h"

namespace botscope {

SampleGrid SampleGrid::over(const Rect& bounds) {
    const double side = std::max(bounds.width(), bounds.height()) / longerSide;
    const auto count = [side](double metres) { return std::max(1, static_cast<int>(nearestWhole(metres / side))); };
    return {bounds, count(bounds.width()), count(bounds.height())};
}

Vec2 SampleGrid::placeOf(std::size_t cell) const {
    const auto [row, column] = std::div(static_cast<int>(cell), columns);
    return bounds.min + Vec2{bounds.width() * (column + 0.5) / columns, bounds.height() * (row + 0.5) / rows};
}

std::optional<std::size_t> SampleGrid::cellAt(Vec2 place) const {
    if (!bounds.contains(place)) {
        return std::nullopt;
    }
    const int column = std::min(columns - 1, static_cast<int>((place.x - bounds.min.x) / bounds.width() * columns));
    const int row = std::min(rows - 1, static_cast<int>((place.y - bounds.min.y) / bounds.height() * rows));
    return row * columns + column;
}

Ring outlineOfSight(const Walls& walls, Vec2 eye, double range, int rays) {
    Ring outline;
    outline.reserve(rays);
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 end = eye + direction(fullTurn * (ray + 0.5) / rays) * range;
        const auto hit = walls.castRay(eye, end);
        outline.push_back(lerp(eye, end, hit ? hit->share : 1));
    }
    return outline;
}

std::vector<double> exposureOf(const SampleGrid& grid, const Terrain& terrain, double range,
                               const std::stop_token& stop) {
    constexpr int rays = 64;
    std::vector<double> shares;
    for (std::size_t cell = 0; cell < grid.size() && !stop.stop_requested(); ++cell) {
        const Vec2 eye = terrain.mesh->nearestFree(grid.placeOf(cell));
        double sum = 0;
        for (const Vec2 end : outlineOfSight(terrain.walls(), eye, range, rays)) {
            sum += distanceSquared(eye, end);
        }
        shares.push_back(range > 0 ? sum / (rays * square(range)) : 0);
    }
    return shares;
}

std::vector<std::array<double, 2>> arrivalsOf(const SampleGrid& grid, const Map& map, const Terrain& terrain,
                                              const std::stop_token& stop) {
    TeamWalks walks(map, terrain);
    std::vector<std::array<double, 2>> metres;
    for (std::size_t cell = 0; cell < grid.size() && walks.hasSpawns() && !stop.stop_requested(); ++cell) {
        metres.push_back(walks.metresTo(grid.placeOf(cell), stop));
    }
    return metres;
}

} // namespace botscope
