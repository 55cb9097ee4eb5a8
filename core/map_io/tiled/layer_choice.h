// Imports a map of Tiled or LDtk without a dialog: with the layers that the user names, or else with the guesses, which
// it reports.
#pragma once

#include "core/map_io/map_file.h"

namespace botscope::tiled {

Result<Map> importWithOptions(std::string text, const Path& path, const ImportOptions& options, Diagnostics& warnings,
                              ImportReport& report);

} // namespace botscope::tiled
