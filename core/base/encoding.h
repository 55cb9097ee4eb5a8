// Turns the bytes of a text file, as editors on any system save it, into UTF-8.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace botscope {

/// Reads UTF-8 with or without a byte order mark, and UTF-16. Anything else is taken to be Windows-1252.
std::string decodeText(std::string_view bytes);

bool isUtf8(std::string_view bytes);

/// Whether a byte of UTF-8 is other than the first of its character.
constexpr bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// How a file holds its text, so that it can be written in the same way again.
struct TextEncoding {
    enum class Kind : std::uint8_t { Utf8, Utf16Little, Utf16Big, Windows1252 };

    Kind kind = Kind::Utf8;
    /// The bytes of its byte order mark.
    std::string mark;

    static TextEncoding of(std::string_view bytes);
    /// `substitute` gives what is written for a character that the encoding lacks.
    std::string encode(std::string_view text, const std::function<std::string(char32_t)>& substitute) const;
};

} // namespace botscope
