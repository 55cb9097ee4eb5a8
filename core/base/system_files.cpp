#include "core/base/system_files.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstring>
#else
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace botscope::os {

#ifdef _WIN32

namespace {

/// fopen leaves FILE_SHARE_DELETE out, and then nobody can rename, replace or remove the file.
constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// Null after a failure.
Handle openHandle(const Path& path, DWORD access, DWORD disposition) {
    const HANDLE handle =
        CreateFileW(path.c_str(), access, shareAll, nullptr, disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// Windows keeps others from reading the bytes that are locked, so the lock is on one far past the end of any file.
OVERLAPPED lockedByte() {
    OVERLAPPED place{};
    place.OffsetHigh = MAXLONG;
    return place;
}

} // namespace

std::expected<std::FILE*, std::error_code> openStream(const Path& path, File::Mode mode) {
    const bool reads = mode == File::Mode::Read;
    const DWORD writingDisposition = mode == File::Mode::Create ? CREATE_NEW : OPEN_ALWAYS;
    Handle handle =
        reads ? openHandle(path, GENERIC_READ, OPEN_EXISTING) : openHandle(path, GENERIC_WRITE, writingDisposition);
    if (!handle) {
        return std::unexpected(lastError());
    }
    const int descriptor =
        _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.get()), reads ? _O_RDONLY : _O_APPEND);
    if (descriptor < 0) {
        return std::unexpected(std::make_error_code(std::errc::too_many_files_open));
    }
    std::ignore = handle.release(); // The descriptor owns it now.
    std::FILE* stream = _fdopen(descriptor, reads ? "rb" : "ab");
    if (stream == nullptr) {
        _close(descriptor);
        return std::unexpected(std::make_error_code(std::errc::too_many_files_open));
    }
    return stream;
}

// MoveFileEx, which std::filesystem::rename calls, refuses to replace a file that is open.
std::error_code replaceFile(const Path& from, const Path& to) {
    const Handle handle = openHandle(from, DELETE, OPEN_EXISTING);
    if (!handle) {
        return lastError();
    }
    const std::size_t nameBytes = to.native().size() * sizeof(wchar_t);
    std::vector<std::byte> request(sizeof(FILE_RENAME_INFO) + nameBytes);
    auto* info = reinterpret_cast<FILE_RENAME_INFO*>(request.data());
    info->Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
    info->FileNameLength = static_cast<DWORD>(nameBytes);
    std::memcpy(request.data() + offsetof(FILE_RENAME_INFO, FileName), to.c_str(), nameBytes);
    if (SetFileInformationByHandle(handle.get(), FileRenameInfoEx, info, static_cast<DWORD>(request.size())) == 0) {
        return lastError();
    }
    return {};
}

bool seek(std::FILE* stream, std::uint64_t offset) {
    return _fseeki64(stream, static_cast<std::int64_t>(offset), SEEK_SET) == 0;
}

bool sync(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}

std::uint64_t sizeOf(std::FILE* stream) {
    LARGE_INTEGER size{};
    const bool isOnDisk = GetFileType(handleOf(stream)) == FILE_TYPE_DISK;
    return isOnDisk && GetFileSizeEx(handleOf(stream), &size) != 0 ? size.QuadPart : 0;
}

bool isAt(std::FILE* stream, const Path& path) {
    const Handle other = openHandle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING);
    BY_HANDLE_FILE_INFORMATION own{};
    BY_HANDLE_FILE_INFORMATION there{};
    return other && GetFileInformationByHandle(handleOf(stream), &own) != 0 &&
           GetFileInformationByHandle(other.get(), &there) != 0 &&
           own.dwVolumeSerialNumber == there.dwVolumeSerialNumber && own.nFileIndexHigh == there.nFileIndexHigh &&
           own.nFileIndexLow == there.nFileIndexLow;
}

bool tryLock(std::FILE* stream) {
    OVERLAPPED place = lockedByte();
    return LockFileEx(handleOf(stream), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void unlock(std::FILE* stream) {
    OVERLAPPED place = lockedByte();
    UnlockFileEx(handleOf(stream), 0, 1, 0, &place);
}

#else

std::expected<std::FILE*, std::error_code> openStream(const Path& path, File::Mode mode) {
    const char* writingFlags = mode == File::Mode::Create ? "wbx" : "ab";
    std::FILE* stream = std::fopen(path.c_str(), mode == File::Mode::Read ? "rb" : writingFlags);
    if (stream == nullptr) {
        return std::unexpected(std::error_code(errno, std::generic_category()));
    }
    return stream;
}

std::error_code replaceFile(const Path& from, const Path& to) {
    std::error_code problem;
    std::filesystem::rename(from, to, problem);
    return problem;
}

bool seek(std::FILE* stream, std::uint64_t offset) {
    return fseeko(stream, static_cast<off_t>(offset), SEEK_SET) == 0;
}

bool sync(std::FILE* stream) {
    return fsync(fileno(stream)) == 0;
}

std::uint64_t sizeOf(std::FILE* stream) {
    struct stat facts{};
    return fstat(fileno(stream), &facts) == 0 ? facts.st_size : 0;
}

bool isAt(std::FILE* stream, const Path& path) {
    struct stat own{};
    struct stat there{};
    return fstat(fileno(stream), &own) == 0 && stat(path.c_str(), &there) == 0 && own.st_dev == there.st_dev &&
           own.st_ino == there.st_ino;
}

bool tryLock(std::FILE* stream) {
    return flock(fileno(stream), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void unlock(std::FILE* stream) {
    flock(fileno(stream), LOCK_UN);
}

#endif

} // namespace botscope::os
