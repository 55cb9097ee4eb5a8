// The colours of actions, in the timeline and in trails.
#pragma once

#include "core/recording/recording.h"
#include "widgets/common/theme.h"

#include <map>

namespace botscope {

/// Names get their colours in the order in which the trees have them. So an action has one colour for all agents of a
/// run, and keeps it in the run's branches.
class ActionColours {
public:
    /// Gives colours to the actions of its trees that have none yet.
    void add(const Recording& recording);

    /// Grey for a name that it does not know.
    QColor of(const std::string& action) const;

private:
    std::map<std::string, std::size_t> numbers_;
};

} // namespace botscope
