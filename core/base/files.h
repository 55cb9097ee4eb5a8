// Open files, and reading whole ones within a limit.
#pragma once

#include "core/base/diagnostic.h"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace botscope {

using Path = std::filesystem::path;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// The path of the device that throws away what is written to it.
#ifdef _WIN32
constexpr const char* nullDevice = "NUL";
#else
constexpr const char* nullDevice = "/dev/null";
#endif

Path pathFromUtf8(std::string_view text);
std::string toUtf8(const Path& path);
/// In lower case and with its dot: ".botmap".
std::string extensionOf(const Path& path);

/// An open file whose errors name it and give the system's reason.
class File {
public:
    /// Append makes the file if there is none. Create fails if there is one.
    enum class Mode : std::uint8_t { Read, Append, Create };

    static Result<File> open(const Path& path, Mode mode);
    /// Takes over an open stream. Errors name `path`.
    File(std::FILE* handle, Path path);

    /// Gives fewer than `count` bytes at the end of the file. A later call sees what has been added since.
    Result<std::string> read(std::size_t count);
    Result<void> seek(std::uint64_t offset);
    /// Hands the bytes to the system, so that they outlive this process.
    Result<void> write(std::string_view bytes);
    /// Waits until what was written is on the disk.
    Result<void> sync();

    /// 0 for a pipe or a device.
    std::uint64_t size() const;
    /// Whether the path leads to this very file, which it no longer does once that is replaced or removed.
    bool isAt(const Path& path) const;
    /// Tells other programs that this one is writing the file, until it is unlocked or closed. False if another has
    /// said so first.
    bool tryLock();
    void unlock();

private:
    struct Closer {
        void operator()(std::FILE* handle) const { std::fclose(handle); }
    };

    std::unique_ptr<std::FILE, Closer> handle_;
    Path path_;
};

/// Whether the path leads to something that can be read only once and cannot be replaced: a pipe or a device.
bool isStream(const Path& path);
/// The first bytes of a file, to tell what it holds. None of a stream, since looking would use them up.
std::string peek(const Path& path, std::size_t count);

/// An empty file, and one of more than `limit` bytes, is an error.
Result<std::string> readBytes(const Path& path, std::size_t limit);
/// Reads a whole file as readBytes does, and decodes it to UTF-8.
Result<std::string> readText(const Path& path, std::size_t limit);

Errors failIn(const Path& path, Message cause);
/// The reason is that of the last call to the system, unless one is given.
Errors cannotWrite(const Path& path, std::error_code reason = {errno, std::generic_category()});

} // namespace botscope
