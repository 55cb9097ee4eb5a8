// Reads the levels of the original survival game, *.gppl.
#pragma once

#include "core/map/map.h"

namespace botscope {

/// y is negated, since it grows upward in those files. The gaps between a house's walls become its doors; walls that
/// fit no side of their house become obstacles.
Result<Map> parseGppl(std::string_view bytes, Diagnostics& warnings);

} // namespace botscope
