// Rewrites Tiled's XML in the layout of its JSON, so that one reader serves maps, tilesets and templates of both kinds.
#pragma once

#include "core/json/json.h"

namespace botscope::tiled {

/// The key under which an element keeps its line. No attribute can have this name.
constexpr std::string_view lineKey = "#line";

/// Attributes stay text, as do a polygon's points and a layer's cells.
Result<Json> jsonOfXml(std::string_view text);

} // namespace botscope::tiled
