// Reads the command line, and runs a subcommand or opens the window.
#pragma once

#include "core/base/files.h"
#include "core/behavior/vocabulary.h"

#include <functional>

namespace botscope::cli {

/// The path may be empty.
using WindowOpener = std::function<Result<void>(const Path& file, const PluginLeaves& plugins)>;

/// Gives the exit status.
int runCommandLine(int argc, char** argv, const WindowOpener& openWindow);

} // namespace botscope::cli
