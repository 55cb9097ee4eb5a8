// The ticks that a user has made special: bookmarks, and the changes made to the run.
#pragma once

#include "core/recording/recording.h"

#include <QString>

namespace botscope {

struct Mark {
    Tick tick;
    bool isBookmark = false;
    QString text;

    bool operator==(const Mark&) const = default;
};

/// In the order of their ticks.
std::vector<Mark> marksOf(const Recording& recording);

} // namespace botscope
