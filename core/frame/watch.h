// What a search looks for, and a breakpoint waits for.
#pragma once

#include "core/base/id.h"

#include <string>

namespace botscope {

struct Watch {
    std::string condition;
    /// None stands for any.
    AgentId agent;

    bool operator==(const Watch&) const = default;
};

} // namespace botscope
