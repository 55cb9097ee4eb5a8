// Keeps standard input, output and error apart from the files that a command writes.
#pragma once

#include "core/base/files.h"

namespace botscope::cli {

/// The next file to be opened takes the place of a stream that is closed, and would get all that is printed. This fills
/// such places with something that cannot be written.
void holdClosedStreams();

/// Whether the path leads to the file or pipe that standard output goes to.
bool isStandardOutput(const Path& path);

/// Has a write past the limit on a file's size fail like any other, rather than end the program without a word.
void surviveFileSizeLimit();
/// Has a write to a pipe that nobody reads any more fail, rather than end the program without a word.
void surviveBrokenPipe();

} // namespace botscope::cli
