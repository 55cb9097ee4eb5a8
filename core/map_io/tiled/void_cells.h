// The cells of a map in which no layer has a tile. Around a dungeon they are no ground, and in a side view they are
// air.
#pragma once

#include "core/map_io/tiled/tiled_import.h"

namespace botscope::tiled {

struct VoidCells {
    /// It has a tile in each of them.
    Layer layer;
    std::size_t count = 0;
    /// Whether the map has a floor of tiles, and nobody stands off that.
    bool seemsSolid = false;
};

/// The roles tell which tiles are the floor. A map without tiles has no void.
VoidCells findVoid(const Document& document, std::span<const LayerRole> roles);

} // namespace botscope::tiled
