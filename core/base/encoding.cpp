#include "core/base/encoding.h"

#include <boost/locale/encoding_utf.hpp>
#include <boost/locale/utf.hpp>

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

std::string fromWindows1252(std::string_view bytes) {
    // The code page equals Unicode but for these 32 places.
    constexpr std::size_t firstSpecial = 0x80;
    constexpr std::u16string_view specials = u"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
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
    for (auto next = bytes.begin(); next != bytes.end();) {
        const utf::code_point code = utf::utf_traits<char>::decode(next, bytes.end());
        if (code == utf::illegal || code == utf::incomplete) {
            return false;
        }
    }
    return true;
}

std::string decodeText(std::string_view bytes) {
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');
    }
    // Without a mark, UTF-16 shows in the zero half of its first letter.
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
        return fromUtf16(bytes, bytes[0] == 0);
    }
    while (bytes.starts_with(utf8Mark)) {
        bytes.remove_prefix(utf8Mark.size());
    }
    return isUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

} // namespace botscope
