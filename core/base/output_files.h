// Writes files so that nothing is lost: a new file takes the old one's place in one step, and whoever has the old one
// open goes on reading that.
#pragma once

#include "core/base/files.h"

namespace botscope {

/// A pipe, a device, or a file that the shell has opened for the program, as with `-o /dev/stdout >> log`. Such an
/// output is added to, and never replaced.
bool isWrittenDirectly(const Path& path);

/// Where the path leads, through all links, whether or not there is a file yet.
Path destinationOf(const Path& path);

/// Why no file could be written there, as far as that can be told without trying.
Result<void> checkWritable(const Path& path);

/// A failure, and even a kill, leaves the old file as it was.
Result<void> writeAtomically(const Path& path, const std::function<Result<void>(File&)>& write);
Result<void> writeAtomically(const Path& path, std::string_view bytes);

/// Puts a file that holds `start` in the path's place at once, and gives it open for more. While it is locked, nobody
/// else can begin one at that path.
Result<File> beginGrowingFile(const Path& path, std::string_view start);
/// Fails while another program holds the lock of a growing file at the path.
Result<void> checkNotGrowing(const Path& path);

} // namespace botscope
