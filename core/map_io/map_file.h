// Opens any file that can be a map, and saves maps.
#pragma once

#include "core/base/files.h"
#include "core/map_io/import_report.h"

namespace botscope {

constexpr std::size_t largestMapFile = 256 * mebibyte;
constexpr double usualCellSize = 2;

/// Whether the file is another program's map, or has the name of one, so that saving must not write over it.
bool isImported(const Path& path);

struct ImportOptions {
    /// The side of a grid's cell or of a pixel, or the width of a tile, in metres. A ROS map has its own by default.
    std::optional<double> cellSize;
    /// Layers or groups of Tiled or LDtk, by their role. Naming any replaces the whole guess.
    std::vector<std::string> solidLayers;
    std::vector<std::string> markedLayers;
    std::vector<std::string> walkableLayers;
    /// Whether objects with telling names become markers; and the layers whose objects do not.
    bool markers = true;
    std::vector<std::string> layersWithoutMarkers;
    /// Whether the cells in which no layer has a tile are solid. By default that is part of the guess.
    std::optional<bool> isVoidSolid;
    /// Of an LDtk project. Empty means the first.
    std::string level;
    /// Of a plain image.
    bool isLightSolid = false;

    bool namesLayers() const { return !solidLayers.empty() || !markedLayers.empty() || !walkableLayers.empty(); }
};

/// Any file that is no map is named for what it seems to be.
Result<Map> loadMap(const Path& path, Diagnostics& warnings, const ImportOptions& options = {},
                    ImportReport* report = nullptr);

/// The tilesets, levels and images that a map's file names. None if it cannot be read.
std::vector<Path> filesNamedByMap(const Path& path);

Result<void> saveMap(const Path& path, const Map& map);

/// Writes Tiled's JSON, which loadMap reads back as the same map.
Result<void> exportTmj(const Path& path, const Map& map);

} // namespace botscope
