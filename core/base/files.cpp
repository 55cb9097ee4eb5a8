#include "core/base/files.h"

#include "core/base/encoding.h"
#include "core/base/text.h"

#include <cerrno>
#include <random>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace botscope {
namespace {

namespace fs = std::filesystem;

Errors failIn(const Path& path, Message cause) {
    return Errors(inFile({error(std::move(cause))}, toUtf8(path)));
}

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

Errors cannotRead(const Path& path, std::error_code reason = lastSystemError()) {
    if (reason == std::errc::no_such_file_or_directory) {
        return failIn(path, Message::tr("there is no such file"));
    }
    return failIn(path, Message::tr("cannot be read: %1").arg(reason.message()));
}

Errors cannotWrite(const Path& path, std::error_code reason = lastSystemError()) {
    if (reason == std::errc::no_such_file_or_directory) {
        return failIn(path, Message::tr("cannot be written: its folder does not exist"));
    }
    return failIn(path, Message::tr("cannot be written: %1").arg(reason.message()));
}

Result<void> writeTo(const Path& path, File::Mode mode, const std::function<Result<void>(File&)>& write) {
    auto file = File::open(path, mode);
    if (!file) {
        return fail(file);
    }
    auto written = write(*file);
    return written && mode == File::Mode::CreateNew ? file->sync() : written;
}

} // namespace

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
    constexpr std::array flagsByMode{"rb", "wb", "wbx", "ab"};
    const std::string flags = flagsByMode[static_cast<std::size_t>(mode)];
#ifdef _WIN32
    std::FILE* handle = _wfopen(path.c_str(), std::wstring(flags.begin(), flags.end()).c_str());
#else
    std::FILE* handle = std::fopen(path.c_str(), flags.c_str());
#endif
    if (handle == nullptr) {
        return mode == Mode::Read ? cannotRead(path) : cannotWrite(path);
    }
    return File(handle, path);
}

Result<std::string> File::read(std::size_t count) {
    // In pieces, so that a large count costs no more memory than the file holds.
    std::string bytes;
    if (std::error_code unknown; count > mebibyte) {
        const std::uintmax_t size = fs::file_size(path_, unknown);
        bytes.reserve(unknown ? 0 : std::min<std::uintmax_t>(count, size + mebibyte));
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
#ifdef _WIN32
    const int status = _fseeki64(handle_.get(), static_cast<std::int64_t>(offset), SEEK_SET);
#else
    const int status = fseeko(handle_.get(), static_cast<off_t>(offset), SEEK_SET);
#endif
    return status == 0 ? Result<void>() : cannotRead(path_);
}

Result<void> File::write(std::string_view bytes) {
    const bool whole = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), handle_.get()) == bytes.size();
    return whole && std::fflush(handle_.get()) == 0 ? Result<void>() : cannotWrite(path_);
}

Result<void> File::sync() {
#ifdef _WIN32
    const int status = _commit(_fileno(handle_.get()));
#else
    const int status = fsync(fileno(handle_.get()));
#endif
    return status == 0 ? Result<void>() : cannotWrite(path_);
}

Result<std::string> readBytes(const Path& path, std::size_t limit) {
    auto file = File::open(path, File::Mode::Read);
    if (!file) {
        return fail(file);
    }
    const auto tooLarge = [&] {
        return failIn(path, Message::tr("the file is larger than the limit of %1 MiB").arg(limit / mebibyte));
    };
    std::error_code sizeUnknown;
    if (const auto size = fs::file_size(path, sizeUnknown); !sizeUnknown && size > limit) {
        return tooLarge();
    }
    auto bytes = file->read(limit + 1);
    if (bytes && bytes->size() > limit) {
        return tooLarge();
    }
    if (bytes && bytes->empty()) {
        return failIn(path, Message::tr("the file is empty"));
    }
    return bytes;
}

Result<std::string> readText(const Path& path, std::size_t limit) {
    auto bytes = readBytes(path, limit);
    if (!bytes) {
        return bytes;
    }
    // The usual case goes without a copy.
    if (const TextEncoding encoding = TextEncoding::of(*bytes); encoding.kind == TextEncoding::Kind::Utf8) {
        bytes->erase(0, encoding.mark.size());
        return bytes;
    }
    return decodeText(*bytes);
}

Result<void> writeAtomically(const Path& path, const std::function<Result<void>(File&)>& write) {
    std::error_code problem;
    const fs::file_status old = fs::status(path, problem);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return writeTo(path, File::Mode::Create, write); // A pipe or a device must not be replaced.
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return failIn(path, Message::tr("cannot be written: the file is read-only"));
    }

    const Path real = fs::exists(old) ? fs::canonical(path, problem) : path; // A link stays a link.
    const Path temporary = real.parent_path() / (".botscope-" + std::to_string(std::random_device()()) + ".tmp");
    Result<void> written = writeTo(temporary, File::Mode::CreateNew, write);
    if (written) {
        if (fs::exists(old)) {
            fs::permissions(temporary, old.permissions(), problem);
        }
        fs::rename(temporary, real, problem);
        if (!problem) {
            return {};
        }
        written = cannotWrite(path, problem);
    }
    fs::remove(temporary, problem);
    for (Diagnostic& diagnostic : written.error()) {
        if (diagnostic.file == toUtf8(temporary)) {
            diagnostic.file = toUtf8(path);
        }
    }
    return written;
}

Result<void> writeAtomically(const Path& path, std::string_view bytes) {
    return writeAtomically(path, [&](File& file) { return file.write(bytes); });
}

} // namespace botscope
