// Writes a recording as a JSON Lines log, from which the same explanations can be had.
#pragma once

#include "core/base/tick_range.h"
#include "core/recording/recording.h"

namespace botscope {

/// A failure leaves an old file as it was.
Result<void> writeJsonLog(const Recording& recording, TickRange range, const Path& path);

} // namespace botscope
