#include "core/map_io/object_count.h"

#include "core/base/text.h"
#include "core/map/validation.h"

namespace botscope {
namespace {

/// Where the string that opens at `quote` closes; the size of the JSON if it never does.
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
    constexpr int noList = std::numeric_limits<int>::min();
    int listDepth = noList;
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
            if (listDepth == noList && equalsIgnoringCase(lastText, "objects")) {
                listDepth = depth;
                const std::size_t next = json.find_first_not_of(" \t\r\n", i + 1);
                if (next != std::string_view::npos && json[next] != ']') {
                    ++count; // The first entry; each further one follows a comma.
                }
            }
            break;
        case '{':
            ++depth;
            break;
        case ']':
        case '}':
            if (listDepth == depth) {
                listDepth = noList;
            }
            --depth;
            lastText = {};
            break;
        case ',':
            if (listDepth == depth) {
                ++count;
            }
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
        if (endsOfAName.contains(xml[at + tag.size()])) {
            ++count;
        }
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
