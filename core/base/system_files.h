// The calls on files that differ between POSIX and Windows. On both, a file that is open can be renamed, replaced and
// removed, and whoever has it open goes on reading it.
#pragma once

#include "core/base/files.h"

namespace botscope::os {

/// Gives a binary stream, or the system's reason.
std::expected<std::FILE*, std::error_code> openStream(const Path& path, File::Mode mode);
/// Gives the file `from` the absolute path `to` in one step, in place of any file that has it.
std::error_code replaceFile(const Path& from, const Path& to);

/// After a failure of these two, `errno` has the reason.
bool seek(std::FILE* stream, std::uint64_t offset);
bool sync(std::FILE* stream);

/// 0 for a pipe or a device.
std::uint64_t sizeOf(std::FILE* stream);
/// Whether the path leads to the very file that the stream has open.
bool isAt(std::FILE* stream, const Path& path);

/// False only if another stream holds the lock: a file system without locks must not keep a file from being written.
/// The lock does not keep anybody from reading or writing.
bool tryLock(std::FILE* stream);
void unlock(std::FILE* stream);

} // namespace botscope::os
