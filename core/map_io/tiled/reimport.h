// Brings back the map that a file was exported from, with what has been changed in Tiled since.
#pragma once

#include "core/map_io/tiled/document.h"
#include "core/map_io/tiled/tiled_import.h"

#include <set>

namespace botscope::tiled {

struct Restored {
    Map map;
    /// The objects of the document that it accounts for. The others are imported as any map's are.
    std::set<const Object*> used;
};

/// Nothing if the document was not exported by us.
std::optional<Map> sourceOf(const Document& document, Diagnostics& warnings);

/// An object whose parts have all moved or turned alike follows them; one whose parts are gone is gone.
Restored restore(const Map& source, const Document& document, const TiledChoices& choices, Diagnostics& warnings);

} // namespace botscope::tiled
