// The path of a map's reference image. It is absolute in memory and relative in a file, so that it survives both saving
// the map elsewhere and moving the folder that holds the two.
#pragma once

#include "core/base/files.h"
#include "core/map/map.h"

namespace botscope {

/// For a map that has just been read from the file.
void resolveImagePath(Map& map, const Path& mapFile);

/// For a map that is about to be written to the file.
Map withRelativeImagePath(Map map, const Path& mapFile);

/// How a map holds the path of an image that the user has chosen.
std::string imagePathOf(const Path& image);

/// A warning if the map's reference image is not there.
Diagnostics checkImagePath(const Map& map);

} // namespace botscope
