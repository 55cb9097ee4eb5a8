// Decodes the cells of a tile layer: CSV, or base64 with any of Tiled's compressions.
#pragma once

#include "core/map_io/tiled/document.h"

namespace botscope::tiled {

/// Each of these gives exactly `count` cells, and never holds more than that in memory.
Result<std::vector<Gid>> decodeCsv(std::string_view text, std::size_t count);
Result<std::vector<Gid>> decodeBase64(std::string_view text, std::string_view compression, std::size_t count);

Message wrongCellCount(std::size_t found, std::size_t expected);
Message notAGid(std::string_view text, std::size_t index);

} // namespace botscope::tiled
