// A user's notes on the ticks of a recording, and how they are stored in it.
#pragma once

#include "core/base/id.h"
#include "core/base/tick.h"

#include <map>
#include <string>

namespace botscope {

struct Bookmark {
    std::string note;
    /// The one that was selected when the bookmark was made. It may be none.
    AgentId agent;

    bool operator==(const Bookmark&) const = default;
};

using Bookmarks = std::map<Tick, Bookmark>;

std::string encodeBookmarks(const Bookmarks& bookmarks);
/// Those that can be read.
Bookmarks decodeBookmarks(std::string_view text);

} // namespace botscope
