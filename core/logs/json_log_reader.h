// Reads the JSON Lines log that any game can print.
#pragma once

#include "core/base/files.h"
#include "core/logs/log_reader.h"

namespace botscope {

/// `start` is the first part of the file, from which it learns the agents and keys. It is then given to `read` too.
std::unique_ptr<LogReader> openJsonLog(std::string_view start, const Path& file, FrameSink sink);

} // namespace botscope
