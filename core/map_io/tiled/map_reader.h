// Reads a Tiled map's header and layers, from XML or JSON.
#pragma once

#include "core/base/files.h"
#include "core/map_io/tiled/document.h"

namespace botscope::tiled {

/// Refuses any orientation but the orthogonal one.
Result<Document> readDocument(std::string text, const Path& path, Diagnostics& warnings);

} // namespace botscope::tiled
