#include "app/cli/standard_streams.h"

#ifndef _WIN32
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#endif

namespace botscope::cli {

#ifdef _WIN32

void holdClosedStreams() {}

bool isStandardOutput(const Path& /*path*/) {
    return false;
}

void surviveFileSizeLimit() {}

void surviveBrokenPipe() {}

#else

void holdClosedStreams() {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY); // It gets the lowest free number, which is this one.
        }
    }
}

bool isStandardOutput(const Path& path) {
    struct stat output{};
    struct stat there{};
    return fstat(STDOUT_FILENO, &output) == 0 && !S_ISCHR(output.st_mode) && stat(path.c_str(), &there) == 0 &&
           output.st_dev == there.st_dev && output.st_ino == there.st_ino;
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void surviveBrokenPipe() {
    std::signal(SIGPIPE, SIG_IGN);
}

#endif

} // namespace botscope::cli
