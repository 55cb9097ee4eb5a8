// Finds the files that other people wrote, which are never part of the project.
#pragma once

#include "core/base/files.h"

#include <cstdlib>

namespace botscope::test {

/// Empty where it is absent.
inline Path sharedData(const std::string& name) {
    const char* given = std::getenv("BOTSCOPE_TEST_DATA"); // NOLINT(concurrency-mt-unsafe)
    const Path path = (given != nullptr ? pathFromUtf8(given) : pathFromUtf8(SOURCE_ROOT) / "../shared/data") / name;
    return std::filesystem::exists(path) ? path : Path();
}

} // namespace botscope::test
