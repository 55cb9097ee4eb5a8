// Opens any file that can be a map, and saves maps.
#pragma once

#include "core/base/files.h"
#include "core/map/map.h"

namespace botscope {

constexpr std::size_t largestMapFile = 256 * mebibyte;

/// Whether the file is another program's, so that saving must not write over it.
bool isImported(const Path& path);

bool isGridFile(const Path& path);

struct ImportOptions {
    /// The side of a grid's cell, in metres.
    double cellSize = 2;
};

/// Chooses the reader by the extension; any that it does not know is read as a .botmap.
Result<Map> loadMap(const Path& path, Diagnostics& warnings, const ImportOptions& options = {});

Result<void> saveMap(const Path& path, const Map& map);

} // namespace botscope
