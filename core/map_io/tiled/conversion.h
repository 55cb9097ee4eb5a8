// Builds our map from a Tiled document, once each layer has its role.
#pragma once

#include "core/map_io/tiled/document.h"
#include "core/map_io/tiled/tiled_import.h"

namespace botscope::tiled {

/// `source` is the map that the document was exported from, if any; its name goes before `name`.
Result<Map> convertDocument(const Document& document, const std::optional<Map>& source, const std::string& name,
                            const TiledChoices& choices, Diagnostics& warnings, ImportReport& report);

} // namespace botscope::tiled
