// One entry for each of the parsers, for libFuzzer and for the test that replays what it has found.
#pragma once

#include "core/base/bytes.h"

#include <span>
#include <vector>

namespace botscope::fuzz {

struct Target {
    std::string_view name;
    /// Tells whether the input was accepted. It aborts where what was accepted breaks a promise.
    bool (*run)(std::string_view input);
    /// Sound inputs to start from.
    std::vector<Bytes> (*samples)();
};

std::span<const Target> targets();

} // namespace botscope::fuzz
