#include "core/recording/bookmarks.h"

#include "core/json/json.h"

namespace botscope {

std::string encodeBookmarks(const Bookmarks& bookmarks) {
    Json list = Json::array();
    for (const auto& [tick, bookmark] : bookmarks) {
        list.push_back({{"tick", tick.value}, {"note", bookmark.note}});
        if (bookmark.agent.valid()) {
            list.back()["agent"] = bookmark.agent.value;
        }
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
        Bookmark bookmark{fields.text("note")};
        const double agent = fields.find("agent") != nullptr ? fields.number("agent") : -1;
        if (agent >= 0 && agent < AgentId().value) {
            bookmark.agent = AgentId(static_cast<std::uint32_t>(agent));
        }
        if (!fields.failed() && tick >= 0 && tick <= lastPossibleTick.value) {
            bookmarks[Tick(static_cast<std::int32_t>(tick))] = std::move(bookmark);
        }
    }
    return bookmarks;
}

} // namespace botscope
