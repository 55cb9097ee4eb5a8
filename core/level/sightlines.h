// What a level designer asks of every place of a map: what can be seen from it, and which team gets there first.
#pragma once

#include "core/level/terrain.h"

#include <array>
#include <stop_token>

namespace botscope {

/// Evenly spread places of a map: the middles of nearly square cells that fill its bounds, row by row.
struct SampleGrid {
    static constexpr int longerSide = 96;

    Rect bounds;
    int columns = 0;
    int rows = 0;

    static SampleGrid over(const Rect& bounds);

    std::size_t size() const { return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows); }
    Vec2 placeOf(std::size_t cell) const;
    /// Nothing outside the bounds.
    std::optional<std::size_t> cellAt(Vec2 place) const;
};

/// The ends of evenly spread rays, each as far as sight gets.
Ring outlineOfSight(const Walls& walls, Vec2 eye, double range, int rays);

/// For each cell, the area from which it can be seen, as a share of that in an open field. A cell in a wall takes the
/// nearest free place. The list is not complete if it was asked to stop.
std::vector<double> exposureOf(const SampleGrid& grid, const Terrain& terrain, double range,
                               const std::stop_token& stop = {});

/// For each cell, red's and blue's walk to it, as TeamWalks measures it. Empty if no team has a spawn.
std::vector<std::array<double, 2>> arrivalsOf(const SampleGrid& grid, const Map& map, const Terrain& terrain,
                                              const std::stop_token& stop = {});

} // namespace botscope
