// Writes series of a recording as a table of comma-separated values.
#pragma once

#include "core/recording/recording.h"
#include "core/recording/series.h"

namespace botscope {

/// A row for every tick of the range that the recording has, with exact values. A key that holds points gets two
/// columns, NAME_x and NAME_y. Names and texts are escaped, and never start a formula.
Result<void> writeCsv(const Recording& recording, std::span<const Series> series, TickRange range, const Path& path);

} // namespace botscope
