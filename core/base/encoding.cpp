#include "core/base/encoding.h"

#include <boost/locale/encoding_utf.hpp>
#include <boost/locale/utf.hpp>

#include <algorithm>

namespace botscope {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const auto high = static_cast<unsigned char>(bytes[bigEndian ? i : i + 1]);
        const auto low = static_cast<unsigned char>(bytes[bigEndian ? i + 1 : i]);
        units += static_cast<char16_t>(high << 8U | low);
    }
    return boost::locale::conv::utf_to_utf<char>(units);
}

// The code page equals Unicode but for these 32 places. The five that it leaves open keep their numbers, so that any
// bytes can be written back as they were.
constexpr std::size_t firstSpecial = 0x80;
constexpr std::u16string_view specials = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

std::string fromWindows1252(std::string_view bytes) {
    std::u16string units;
    for (const char byte : bytes) {
        const std::size_t code = static_cast<unsigned char>(byte);
        const bool special = code >= firstSpecial && code < firstSpecial + specials.size();
        units += special ? specials[code - firstSpecial] : static_cast<char16_t>(code);
    }
    return boost::locale::conv::utf_to_utf<char>(units);
}

} // namespace

bool isUtf8(std::string_view bytes) {
    namespace utf = boost::locale::utf;
    // This first pass is many times as fast as decoding, and settles most files.
    unsigned char bits = 0;
    for (const char byte : bytes) {
        bits |= static_cast<unsigned char>(byte);
    }
    if (bits < firstSpecial) {
        return true;
    }
    for (auto next = bytes.begin(); next != bytes.end();) {
        const utf::code_point code = utf::utf_traits<char>::decode(next, bytes.end());
        if (code == utf::illegal || code == utf::incomplete) {
            return false;
        }
    }
    return true;
}

TextEncoding TextEncoding::of(std::string_view bytes) {
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return {bytes[0] == '\xFE' ? Kind::Utf16Big : Kind::Utf16Little, std::string(bytes.substr(0, 2))};
    }
    // Without a mark, UTF-16 shows in the zero half of its first letter.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return {bytes[0] == 0 ? Kind::Utf16Big : Kind::Utf16Little};
    }
    std::string mark;
    for (; bytes.starts_with(utf8Mark); bytes.remove_prefix(utf8Mark.size())) {
        mark += utf8Mark;
    }
    return {isUtf8(bytes) ? Kind::Utf8 : Kind::Windows1252, mark};
}

std::string TextEncoding::encode(std::string_view text, const std::function<std::string(char32_t)>& substitute) const {
    using boost::locale::conv::utf_to_utf;
    constexpr char32_t lastByte = 0xFF;
    std::string bytes = mark;
    if (kind == Kind::Utf8) {
        return bytes.append(text);
    }
    if (kind != Kind::Windows1252) {
        for (const char16_t unit : utf_to_utf<char16_t>(text.data(), text.data() + text.size())) {
            bytes += static_cast<char>(kind == Kind::Utf16Big ? unit >> 8U : unit);
            bytes += static_cast<char>(kind == Kind::Utf16Big ? unit : unit >> 8U);
        }
        return bytes;
    }
    for (const char32_t code : utf_to_utf<char32_t>(text.data(), text.data() + text.size())) {
        if (const auto special = std::ranges::find(specials, code); special != specials.end()) {
            bytes += static_cast<char>(firstSpecial + (special - specials.begin()));
        } else if (code < firstSpecial || (code >= firstSpecial + specials.size() && code <= lastByte)) {
            bytes += static_cast<char>(code);
        } else {
            bytes += substitute(code);
        }
    }
    return bytes;
}

std::string decodeText(std::string_view bytes) {
    using enum TextEncoding::Kind;
    const TextEncoding encoding = TextEncoding::of(bytes);
    bytes.remove_prefix(encoding.mark.size());
    if (encoding.kind == Utf16Little || encoding.kind == Utf16Big) {
        return fromUtf16(bytes, encoding.kind == Utf16Big);
    }
    return encoding.kind == Utf8 ? std::string(bytes) : fromWindows1252(bytes);
}

} // namespace botscope
