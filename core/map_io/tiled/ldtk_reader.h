// Reads one level of an LDtk project in the form of a Tiled map, so that the same code guesses its roles and markers.
//
// An IntGrid becomes a group with a layer for each of its values. Entities become objects.
#pragma once

#include "core/map_io/tiled/document.h"

namespace botscope::tiled {

/// `level` is a level's name, or "World/Level". Empty means the first.
Result<Document> readLdtk(std::string_view text, const Path& path, const std::string& level);

} // namespace botscope::tiled
