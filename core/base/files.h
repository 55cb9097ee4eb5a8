// Reading whole files within a limit, and replacing them so that a failure leaves the old one intact.
#pragma once

#include "core/base/diagnostic.h"

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace botscope {

using Path = std::filesystem::path;

constexpr std::size_t mebibyte = std::size_t{1} << 20U;

Path pathFromUtf8(std::string_view text);
std::string toUtf8(const Path& path);
/// In lower case and with its dot: ".botmap".
std::string extensionOf(const Path& path);

/// An open file whose errors name it and give the system's reason.
class File {
public:
    enum class Mode : std::uint8_t { Read, Create, CreateNew, Append };

    static Result<File> open(const Path& path, Mode mode);

    /// Gives fewer than `count` bytes at the end of the file.
    Result<std::string> read(std::size_t count);
    Result<void> seek(std::uint64_t offset);
    /// Hands the bytes to the system, so that they outlive this process.
    Result<void> write(std::string_view bytes);
    /// Waits until what was written is on the disk.
    Result<void> sync();

private:
    struct Closer {
        void operator()(std::FILE* handle) const { std::fclose(handle); }
    };

    File(std::FILE* handle, Path path) : handle_(handle), path_(std::move(path)) {}

    std::unique_ptr<std::FILE, Closer> handle_;
    Path path_;
};

/// An empty file, and one of more than `limit` bytes, is an error.
Result<std::string> readBytes(const Path& path, std::size_t limit);
/// As readBytes, decoded to UTF-8.
Result<std::string> readText(const Path& path, std::size_t limit);

Result<void> writeAtomically(const Path& path, const std::function<Result<void>(File&)>& write);
Result<void> writeAtomically(const Path& path, std::string_view bytes);

} // namespace botscope
