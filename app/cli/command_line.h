// Reads the command line, and runs a subcommand or opens the window.
#pragma once

namespace botscope::cli {

struct Graphics;

/// Gives the exit status. Without `graphics`, asking for the window or for a picture is an error.
int runCommandLine(int argc, char** argv, const Graphics* graphics);

} // namespace botscope::cli
