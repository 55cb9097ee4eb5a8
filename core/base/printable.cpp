#include "core/base/printable.h"

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

namespace botscope {
namespace {

namespace utf = boost::locale::utf;

bool isUnprintable(utf::code_point code) {
    const bool isControl = code < 0x20 || (code >= 0x7F && code <= 0x9F);
    const bool breaksLines = code == 0x2028 || code == 0x2029;
    const bool changesDirection = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    const bool isForbiddenInXml = code == 0xFFFE || code == 0xFFFF;
    return isControl || breaksLines || changesDirection || isForbiddenInXml;
}

std::string spelledOut(std::string_view text, bool keepsLayout) {
    std::string shown;
    shown.reserve(text.size());
    for (auto next = text.begin(); next != text.end();) {
        const auto start = next;
        const utf::code_point code = utf::utf_traits<char>::decode(next, text.end());
        const bool isLayout = code == '\n' || code == '\t';
        if (code == utf::illegal || code == utf::incomplete) {
            shown += fmt::format("\\x{:02X}", static_cast<unsigned char>(*start));
            next = start + 1;
        } else if (isUnprintable(code) && !(isLayout && keepsLayout)) {
            shown += fmt::format("\\u{:04X}", code);
        } else {
            shown.append(start, next);
        }
    }
    return shown;
}

} // namespace

std::string printable(std::string_view text) {
    return spelledOut(text, true);
}

std::string printableName(std::string_view name) {
    return spelledOut(name, false);
}

} // namespace botscope
