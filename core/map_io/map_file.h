// Opens any file that can be a map, and saves maps.
#pragma once

#include "core/base/files.h"
#include "core/map/map.h"

namespace botscope {

constexpr std::size_t largestMapFile = 256 * mebibyte;

/// Whether the file is another program's, so that saving must not write over it.
bool isImported(const Path& path);

bool isGridFile(const Path& path);

/// By its extension: .tmx, .tmj or .json. A .json file may still hold a Botscope map.
bool isTiledFile(const Path& path);
/// Whether it has such an extension and also the content of one of Tiled's files.
bool holdsTiledMap(const Path& path);

struct ImportOptions {
    /// The side of a grid's cell, or the width of a tile, in metres.
    double cellSize = 2;
    /// Layers or groups of a Tiled map, by their role. Naming any replaces the whole guess.
    std::vector<std::string> solidLayers;
    std::vector<std::string> markedLayers;
    std::vector<std::string> walkableLayers;
    /// Whether a Tiled map's objects with telling names become markers.
    bool markers = true;

    bool namesLayers() const { return !solidLayers.empty() || !markedLayers.empty() || !walkableLayers.empty(); }
};

/// Chooses the reader by the extension; any that it does not know is read as a .botmap.
Result<Map> loadMap(const Path& path, Diagnostics& warnings, const ImportOptions& options = {});

Result<void> saveMap(const Path& path, const Map& map);

/// Writes Tiled's JSON, which loadMap reads back as the same map.
Result<void> exportTmj(const Path& path, const Map& map);

} // namespace botscope
