// Parses the command line and runs what it asks for.
#pragma once

#include "core/base/files.h"

namespace botscope::cli {

/// Gives the exit status: 0 done, 1 bad input or failure, 2 bad usage. Without a subcommand it calls `openWindow`,
/// with the file that was named or an empty path.
int runCommandLine(int argc, char** argv, const std::function<Result<void>(const Path&)>& openWindow);

} // namespace botscope::cli
