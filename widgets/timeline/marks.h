// The ticks that are special whatever the agents do: bookmarks, changes made to the run, and the starts of its gaps.
#pragma once

#include "core/recording/recording.h"

#include <QString>

namespace botscope {

struct Mark {
    enum class Kind : std::uint8_t { Bookmark, Change, Gap };

    Tick tick;
    Kind kind = Kind::Bookmark;
    QString text;
    /// Whom a bookmark is about. It may be none.
    AgentId agent;
    double seconds = 0;

    QString glyph() const;
    bool operator==(const Mark&) const = default;
};

/// In the order of their ticks.
std::vector<Mark> marksOf(const Recording& recording);

} // namespace botscope
