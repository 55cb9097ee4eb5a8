// Keeps the outputs of a piece of work off its inputs and off each other, however their paths are spelled.
#pragma once

#include "core/base/files.h"

namespace botscope {

struct Output {
    Path path;
    /// The inputs that it may replace, since it is their new version.
    std::vector<Path> updates;
};

/// Whether both lead to one file, or will once it is written.
bool isSameFile(const Path& a, const Path& b);

/// To be asked before the work starts. It also fails for an output that cannot be written.
Result<void> checkOutputs(const std::vector<Output>& outputs, const std::vector<Path>& inputs);

} // namespace botscope
