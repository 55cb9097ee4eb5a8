// Runs another program, without a shell.
#pragma once

#include "core/base/files.h"

#include <stop_token>

namespace botscope {

/// Splits at spaces, except within single or double quotes. A backslash is an ordinary letter, unless a double quote
/// follows it.
Result<std::vector<std::string>> splitCommand(std::string_view command);

struct ChildProcess {
    /// The program, which is looked for on the PATH, and its arguments.
    std::vector<std::string> words;
    /// The files that get its standard output and its standard error. It has no input.
    Path output;
    Path errors;
    double mostSeconds = 0;

    /// Waits for it. It fails unless the program ends by itself with the status 0. One that is stopped, or takes too
    /// long, is killed with all that it has started.
    Result<void> run(const std::stop_token& stop) const;
};

} // namespace botscope
