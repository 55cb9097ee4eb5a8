#include "core/base/output_files.h"

#include "core/base/system_files.h"

#include <fcntl.h>

#include <random>

#ifndef _WIN32
#include <unistd.h>
#endif

namespace botscope {
namespace {

namespace fs = std::filesystem;

Errors stillGrowing(const Path& path) {
    return failIn(path, Message::tr("another program is still recording to it; wait for that, or choose another name"));
}

/// A new file on its way to a path. It is removed unless it gets there.
class Draft {
public:
    explicit Draft(const Path& path)
        : path_(path),
          destination_(destinationOf(path)),
          temporary_(destination_.parent_path() / (".botscope-" + std::to_string(std::random_device()()) + ".tmp")) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    ~Draft() {
        std::error_code ignored;
        fs::remove(temporary_, ignored);
    }

    Result<File> open() {
#ifdef O_TMPFILE
        // A file without a name goes with the process, however that ends. Not every file system has them.
        constexpr mode_t usualPermissions = 0666;
        const int nameless = ::open(destination_.parent_path().c_str(), O_TMPFILE | O_WRONLY, usualPermissions);
        if (nameless >= 0) {
            handle_ = "/proc/self/fd/" + std::to_string(nameless);
            if (std::error_code ignored; fs::exists(handle_, ignored)) {
                return File(fdopen(nameless, "wb"), path_);
            }
            close(nameless);
            handle_.clear();
        }
#endif
        const auto named = os::openStream(temporary_, File::Mode::Create);
        if (!named) {
            return cannotWrite(path_, named.error());
        }
        return File(*named, path_);
    }

    /// The file must still be open.
    Result<void> putInPlace() {
#ifdef O_TMPFILE
        if (!handle_.empty() &&
            linkat(AT_FDCWD, handle_.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) {
            return cannotWrite(path_);
        }
#endif
        std::error_code problem;
        if (const fs::file_status old = fs::status(destination_, problem); fs::exists(old)) {
            fs::permissions(temporary_, old.permissions(), problem);
        }
        problem = os::replaceFile(temporary_, destination_);
        if (problem) {
            return cannotWrite(path_, problem);
        }
        return {};
    }

private:
    /// As the user spelled it.
    Path path_;
    Path destination_;
    Path temporary_;
    /// What leads to the file while it has no name.
    Path handle_;
};

} // namespace

bool isWrittenDirectly(const Path& path) {
    const Path folder = path.parent_path();
    return isStream(path) || path == "/dev/stdout" || path == "/dev/stderr" || folder == "/dev/fd" ||
           folder == "/proc/self/fd";
}

Path destinationOf(const Path& path) {
    constexpr int mostLinks = 40;
    std::error_code problem;
    Path destination = fs::absolute(path, problem);
    // The library follows only links that lead to something.
    for (int links = 0; links < mostLinks && fs::is_symlink(destination, problem); ++links) {
        destination = destination.parent_path() / fs::read_symlink(destination, problem);
    }
    const Path canonical = fs::weakly_canonical(destination, problem);
    return problem ? destination : canonical;
}

Result<void> checkWritable(const Path& path) {
    if (isWrittenDirectly(path)) {
        return {};
    }
    std::error_code problem;
    const fs::file_status old = fs::status(path, problem);
    if (!fs::status_known(old)) {
        return cannotWrite(path, problem);
    }
    if (fs::is_directory(old)) {
        return failIn(path, Message::tr("this is a folder, not a file"));
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return failIn(path, Message::tr("cannot be written: the file is read-only"));
    }
    const Path folder = destinationOf(path).parent_path();
    if (!fs::is_directory(folder, problem)) {
        return cannotWrite(path, std::make_error_code(std::errc::no_such_file_or_directory));
    }
#ifndef _WIN32
    if (access(folder.c_str(), W_OK) != 0) {
        return cannotWrite(path);
    }
#endif
    return {};
}

Result<void> writeAtomically(const Path& path, const std::function<Result<void>(File&)>& write) {
    if (isWrittenDirectly(path)) {
        auto stream = File::open(path, File::Mode::Append);
        RETURN_IF_FAILED(stream);
        return write(*stream);
    }
    RETURN_IF_FAILED(checkWritable(path));
    Draft draft(path);
    auto file = draft.open();
    RETURN_IF_FAILED(file);
    RETURN_IF_FAILED(write(*file));
    RETURN_IF_FAILED(file->sync());
    return draft.putInPlace();
}

Result<void> writeAtomically(const Path& path, std::string_view bytes) {
    return writeAtomically(path, [&](File& file) { return file.write(bytes); });
}

Result<File> beginGrowingFile(const Path& path, std::string_view start) {
    if (isWrittenDirectly(path)) {
        auto stream = File::open(path, File::Mode::Append);
        RETURN_IF_FAILED(stream);
        RETURN_IF_FAILED(stream->write(start));
        return stream;
    }
    RETURN_IF_FAILED(checkWritable(path));
    Draft draft(path);
    auto file = draft.open();
    RETURN_IF_FAILED(file);
    RETURN_IF_FAILED(file->write(start));
    file->tryLock(); // Nobody else knows of it yet.

    // Of two programs that begin at once, only one gets the old file's lock while that file is still in its place.
    // Where there is no old file, opening makes an empty one to settle it with.
    auto old = File::open(path, File::Mode::Append);
    RETURN_IF_FAILED(old);
    if (!old->tryLock() || !old->isAt(path)) {
        return stillGrowing(path);
    }
    RETURN_IF_FAILED(draft.putInPlace());
    return file;
}

Result<void> checkNotGrowing(const Path& path) {
    if (isWrittenDirectly(path)) {
        return {};
    }
    if (auto file = File::open(path, File::Mode::Read); file && !file->tryLock()) {
        return stillGrowing(path);
    }
    return {};
}

} // namespace botscope
