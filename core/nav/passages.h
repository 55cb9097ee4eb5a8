// The ways that fit the agent, but are too narrow for the smallest cell.
//
// From each narrow place, the middle line between the walls is followed for as long as it does not get narrower. Each
// blocked cell that the line crosses is split, until the squares on the line are free. Every way between two places can
// be bent onto such lines, so none is missed, and no cell is split anywhere else.
#pragma once

#include "core/nav/occupancy.h"
#include "core/nav/quadtree.h"

namespace botscope {

/// Real maps need a few thousand.
constexpr std::size_t mostPassageSquares = 1'000'000;

struct Passages {
    /// The free squares that are smaller than a cell, in the quadtree's order.
    std::vector<QuadLeaf> squares;
    /// Whether some passages were left shut, because finding them took too much work or too many squares.
    bool isCutShort = false;
};

Passages findPassages(const Walls& walls, const NavSettings& settings, const Bitmap& blocked,
                      const std::stop_token& stop);

} // namespace botscope
