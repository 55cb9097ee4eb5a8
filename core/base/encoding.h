// Turns the bytes of a text file, as editors on any system save it, into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace botscope {

/// Reads UTF-8 with or without a byte order mark, and UTF-16. Anything else is taken to be Windows-1252.
std::string decodeText(std::string_view bytes);

bool isUtf8(std::string_view bytes);

} // namespace botscope
