// Makes a map of an image, in which dark is solid, or of a ROS map, which is an image with a YAML file beside it. The
// image stays as the map's backdrop.
#pragma once

#include "core/map_io/map_file.h"

namespace botscope {

constexpr std::size_t largestRosMapFile = mebibyte;

struct RosMap {
    Path image;
    /// Metres a pixel.
    double resolution = 1;
    /// Of the bottom left corner, with y upward.
    Vec2 origin;
    bool negates = false;
    /// Whether a pixel's value is its occupancy in per cent.
    bool isRaw = false;
    double occupiedAbove = 0.65;
    double freeBelow = 0.196;
};

/// `path` is that of the text, which the image's is relative to.
Result<RosMap> parseRosMap(const std::string& text, const Path& path, Diagnostics& warnings);

Result<Map> importImage(std::string_view bytes, const Path& path, const ImportOptions& options, Diagnostics& warnings,
                        ImportReport& report);
/// y is negated, since it grows upward in ROS.
Result<Map> importRosMap(const RosMap& ros, const ImportOptions& options, ImportReport& report);

} // namespace botscope
