// A user's notes on the ticks of a recording, and how they are stored in it.
#pragma once

#include "core/base/tick.h"

#include <map>
#include <string>

namespace botscope {

using Bookmarks = std::map<Tick, std::string>;

std::string encodeBookmarks(const Bookmarks& bookmarks);
/// Those that can be read.
Bookmarks decodeBookmarks(std::string_view text);

} // namespace botscope
