#include "core/recording/bookmarks.h"

#include "core/json/json.h"

namespace botscope {

std::string encodeBookmarks(const Bookmarks& bookmarks) {
    Json list = Json::array();
    for (const auto& [tick, note] : bookmarks) {
        list.push_back({{"tick", tick.value}, {"note", note}});
    }
    return toJsonText(list);
}

Bookmarks decodeBookmarks(std::string_view text) {
    Bookmarks bookmarks;
    for (const Json& entry : parseJson(text).value_or(Json::array())) {
        if (!entry.is_object()) {
            continue;
        }
        JsonFields fields(entry);
        const double tick = fields.number("tick");
        std::string note = fields.text("note");
        if (!fields.failed() && tick >= 0 && tick <= lastPossibleTick.value) {
            bookmarks[Tick(static_cast<std::int32_t>(tick))] = std::move(note);
        }
    }
    return bookmarks;
}

} // namespace botscope
