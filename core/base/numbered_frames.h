// The names of the images that a range of frames is exported to.
#pragma once

#include "core/base/files.h"

#include <optional>

namespace botscope {

/// "walk.png" gives walk-00000.png, walk-00001.png and so on.
Path numberedFrame(const Path& pattern, std::size_t number);
/// Nothing unless the name ends as that of a numbered frame does.
std::optional<std::size_t> frameNumberOf(const Path& file);

} // namespace botscope
