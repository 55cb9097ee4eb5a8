// Text in a table of comma-separated values.
#pragma once

#include <string>

namespace botscope {

/// Quoted if need be, and never the start of a formula.
inline std::string csvCell(std::string text) {
    if (text.find_first_of("=+-@\t\r") == 0) {
        text.insert(0, 1, '\'');
    }
    if (text.find_first_of(",\"\r\n") == std::string::npos) {
        return text;
    }
    std::string quoted = "\"";
    for (const char letter : text) {
        quoted.append(letter == '"' ? 2 : 1, letter);
    }
    return quoted + "\"";
}

} // namespace botscope
