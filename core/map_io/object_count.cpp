#include "core/map_io/object_count.h"

#include "core/base/text.h"
#include "core/map/validation.h"

namespace botscope {
namespace {

/// Of the text that opens at `quote`; the size if it never closes.
std::size_t closingQuote(std::string_view json, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < json.size() && json[at] != '"') {
        at += json[at] == '\\' ? 2 : 1;
    }
    return std::min(at, json.size());
}

} // namespace

bool listsTooManyObjects(std::string_view json) {
    std::size_t count = 0;
    int depth = 0;
    // The depth of the entries that are being counted. What an object holds is not looked into.
    std::optional<int> counted;
    std::string_view lastText;
    for (std::size_t i = 0; i < json.size() && count <= mostMapObjects; ++i) {
        switch (json[i]) {
        case '"': {
            const std::size_t end = closingQuote(json, i);
            lastText = json.substr(i + 1, end - i - 1);
            i = end;
            break;
        }
        case '[':
            ++depth;
            if (!counted && equalsIgnoringCase(lastText, "objects")) {
                counted = depth;
                const std::size_t next = json.find_first_not_of(" \t\r\n", i + 1);
                count += next != std::string_view::npos && json[next] != ']' ? 1 : 0;
            }
            break;
        case '{':
            ++depth;
            break;
        case ']':
        case '}':
            counted = counted == depth-- ? std::nullopt : counted;
            lastText = {};
            break;
        case ',':
            count += counted == depth ? 1 : 0;
            lastText = {};
            break;
        default:
            break;
        }
    }
    return count > mostMapObjects;
}

bool tagsTooManyObjects(std::string_view xml) {
    constexpr std::string_view tag = "<object";
    constexpr std::string_view endsOfAName = " \t\r\n/>";
    std::size_t count = 0;
    for (std::size_t at = xml.find(tag); at != std::string_view::npos && at + tag.size() < xml.size();
         at = xml.find(tag, at + 1)) {
        count += endsOfAName.contains(xml[at + tag.size()]) ? 1 : 0;
    }
    return count > mostMapObjects;
}

Message tooManyObjects() {
    return Message::tr("a map may have %1 objects at most").arg(mostMapObjects);
}

Message tooManyOutlines() {
    return Message::tr("the solid cells may make %1 outlines and holes at most").arg(mostMapObjects);
}

} // namespace botscope
