// Reads the lines of a JSON Lines log. What it cannot use is left out, with a warning.
#pragma once

#include "core/logs/log_line.h"
#include "core/logs/log_warnings.h"

namespace botscope {

/// What a header says about how its lines are to be read.
struct LogDialect {
    Axes axes;
    /// Whether it declares its own tables, as an export does. Only then do lines hold the rest of a frame.
    bool hasTables = false;
    /// Whether it says which axes are the ground, so that nothing is guessed about a third number.
    bool namesGround = false;
};

class LogLineParser {
public:
    LogLineParser();
    ~LogLineParser();

    /// Null if the text is not one JSON object. The line holds until the next call.
    const LogLine* parse(std::string_view text, const LogDialect& dialect, LogWarnings& warnings);

private:
    struct State;

    std::unique_ptr<State> state_;
};

} // namespace botscope
