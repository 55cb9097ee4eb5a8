// The ticks that are special whatever the agents do: bookmarks, changes made to the run, the starts of its gaps, and
// the changes that would have prevented an outcome.
#pragma once

#include "core/recording/recording.h"

#include <QString>

namespace botscope {

class Session;

struct Mark {
    enum class Kind : std::uint8_t { Bookmark, Change, Gap, Answer };

    Tick tick;
    Kind kind = Kind::Bookmark;
    QString text;
    /// Whom a bookmark or an answer is about. It may be none.
    AgentId agent;
    double seconds = 0;

    QString glyph() const;
    bool operator==(const Mark&) const = default;
};

/// In the order of their ticks.
std::vector<Mark> marksOf(const Recording& recording);
/// Those of the run on show, with the answers of the session's search if that is about this run.
std::vector<Mark> marksOf(Session& session);

} // namespace botscope
