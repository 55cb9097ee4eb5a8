#include "core/logs/log_line.h"

#include <charconv>

namespace botscope {

std::optional<Colour> parseColour(std::string_view text) {
    constexpr Names<Colour, 9> names{{"", "green", "red", "blue", "yellow", "orange", "violet", "teal", "grey"}};
    if (!text.starts_with('#')) {
        return names.find(text == "gray" ? "grey" : text);
    }
    std::string digits(text.substr(1));
    if (digits.size() == 3) {
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    }
    std::uint32_t code = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != 6 || std::from_chars(digits.data(), end, code, 16).ptr != end) {
        return std::nullopt;
    }
    return rgb(code);
}

} // namespace botscope
