#include "core/base/files.h"

#include "core/base/encoding.h"
#include "core/base/system_files.h"
#include "core/base/text.h"

#include <cassert>
#include <system_error>

namespace botscope {
namespace {

namespace fs = std::filesystem;

Errors cannotRead(const Path& path, std::error_code reason = {errno, std::generic_category()}) {
    if (reason == std::errc::no_such_file_or_directory) {
        return failIn(path, Message::tr("there is no such file"));
    }
    return failIn(path, Message::tr("cannot be read: %1").arg(reason.message()));
}

} // namespace

Errors failIn(const Path& path, Message cause) {
    return Errors(inFile({error(std::move(cause))}, toUtf8(path)));
}

Errors cannotWrite(const Path& path, std::error_code reason) {
    if (reason == std::errc::no_such_file_or_directory) {
        return failIn(path, Message::tr("cannot be written: its folder does not exist"));
    }
    return failIn(path, Message::tr("cannot be written: %1").arg(reason.message()));
}

Path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toUtf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string extensionOf(const Path& path) {
    return lowerCase(toUtf8(path.extension()));
}

Result<File> File::open(const Path& path, Mode mode) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        return failIn(path, Message::tr("this is a folder, not a file"));
    }
    const auto stream = os::openStream(path, mode);
    if (!stream) {
        return mode == Mode::Read ? cannotRead(path, stream.error()) : cannotWrite(path, stream.error());
    }
    return File(*stream, path);
}

File::File(std::FILE* handle, Path path) : handle_(handle), path_(std::move(path)) {
    assert(handle != nullptr);
    // All reads and writes are large, and a buffer could hide that another program has changed the file.
    std::setvbuf(handle, nullptr, _IONBF, 0);
}

Result<std::string> File::read(std::size_t count) {
    std::clearerr(handle_.get());
    // In pieces, so that a large count costs no more memory than the file holds.
    std::string bytes;
    if (count > mebibyte) {
        bytes.reserve(std::min<std::uint64_t>(count, size() + mebibyte));
    }
    while (bytes.size() < count) {
        const std::size_t before = bytes.size();
        const std::size_t wanted = std::min(count - before, mebibyte);
        bytes.resize(before + wanted);
        const std::size_t got = std::fread(&bytes[before], 1, wanted, handle_.get());
        bytes.resize(before + got);
        if (std::ferror(handle_.get()) != 0) {
            return cannotRead(path_);
        }
        if (got < wanted) {
            break;
        }
    }
    return bytes;
}

Result<void> File::seek(std::uint64_t offset) {
    if (!os::seek(handle_.get(), offset)) {
        return cannotRead(path_);
    }
    return {};
}

Result<void> File::write(std::string_view bytes) {
    const bool whole = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), handle_.get()) == bytes.size();
    if (!whole || std::fflush(handle_.get()) != 0) {
        return cannotWrite(path_);
    }
    return {};
}

Result<void> File::sync() {
    if (!os::sync(handle_.get())) {
        return cannotWrite(path_);
    }
    return {};
}

std::uint64_t File::size() const {
    return os::sizeOf(handle_.get());
}

bool File::isAt(const Path& path) const {
    return os::isAt(handle_.get(), path);
}

bool File::tryLock() {
    return os::tryLock(handle_.get());
}

void File::unlock() {
    os::unlock(handle_.get());
}

bool isStream(const Path& path) {
    std::error_code ignored;
    return path == nullDevice || fs::is_other(path, ignored);
}

std::string peek(const Path& path, std::size_t count) {
    if (isStream(path)) {
        return {};
    }
    auto file = File::open(path, File::Mode::Read);
    return file ? file->read(count).value_or("") : "";
}

Result<std::string> readBytes(const Path& path, std::size_t limit) {
    auto file = File::open(path, File::Mode::Read);
    RETURN_IF_FAILED(file);
    const auto tooLarge = [&] {
        return failIn(path, Message::tr("the file is larger than the limit of %1 MiB").arg(limit / mebibyte));
    };
    if (file->size() > limit) {
        return tooLarge();
    }
    auto bytes = file->read(limit + 1);
    RETURN_IF_FAILED(bytes);
    if (bytes->size() > limit) {
        return tooLarge();
    }
    if (bytes->empty()) {
        return failIn(path, Message::tr("the file is empty"));
    }
    return bytes;
}

Result<std::string> readText(const Path& path, std::size_t limit) {
    auto bytes = readBytes(path, limit);
    RETURN_IF_FAILED(bytes);
    // The usual case goes without a copy.
    if (const TextEncoding encoding = TextEncoding::of(*bytes); encoding.kind == TextEncoding::Kind::Utf8) {
        bytes->erase(0, encoding.mark.size());
        return bytes;
    }
    return decodeText(*bytes);
}

} // namespace botscope
