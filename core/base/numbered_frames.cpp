#include "core/base/numbered_frames.h"

#include "core/base/text.h"

#include <fmt/core.h>

namespace botscope {

Path numberedFrame(const Path& pattern, std::size_t number) {
    Path file = pattern.parent_path() / pattern.stem();
    file += fmt::format("-{:05}", number);
    file += pattern.extension();
    return file;
}

std::optional<std::size_t> frameNumberOf(const Path& file) {
    const std::string stem = toUtf8(file.stem());
    return parseInteger(split(stem, '-').back());
}

} // namespace botscope
