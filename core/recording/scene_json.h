// What the parts of a scene's JSON have in common. The decoding functions throw Json::exception.
#pragma once

#include "core/frame/tables.h"
#include "core/json/json.h"

namespace botscope {

Json encodeAll(const auto& elements, const auto& encode) {
    Json list = Json::array();
    for (const auto& element : elements) {
        list.push_back(encode(element));
    }
    return list;
}

auto decodeAll(const Json& list, const auto& decode) {
    std::vector<decltype(decode(list))> elements;
    for (const Json& element : list.get_ref<const Json::array_t&>()) {
        elements.push_back(decode(element));
    }
    return elements;
}

// Messages are stored untranslated, so that a recording shows in the language of whoever opens it. A user's own
// words stand in a list, and are never translated.
inline Json encodeMessage(const Message& message) {
    const bool isOwn = !message.empty() && message == Message::verbatim(message.pattern());
    return isOwn ? Json::array({message.pattern()}) : Json(message.pattern());
}
inline Message decodeMessage(const Json& json) {
    return json.is_array() ? Message::verbatim(json.at(0).get<std::string>())
                           : Message::fromPattern(json.get<std::string>());
}

/// All but the labels, the stats and the totals, which have keys of their own in a scene.
Json encodeTables(const Tables& tables);
/// A key that is absent takes its default, and one that a later version has added is skipped.
void decodeTables(const Json& json, Tables& tables);

} // namespace botscope
