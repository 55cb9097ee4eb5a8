// The map file, *.botmap: JSON with one object a line.
#pragma once

#include "core/map/map.h"

namespace botscope {

constexpr int botmapVersion = 1;

/// Reads what the file says. Whether its shapes make sense is for checkShapes, so that an editor can open and mend
/// them.
Result<Map> parseBotmap(std::string_view text, Diagnostics& warnings);

/// The same map always gives the same bytes.
std::string formatBotmap(const Map& map);

} // namespace botscope
