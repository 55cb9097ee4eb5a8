// All that Why says of one agent in one tick of a recording.
#pragma once

#include "core/analysis/perception.h"

namespace botscope {

struct Account {
    /// It has no nodes if the agent has none.
    std::shared_ptr<const Tree> tree;
    /// The agent's last, which may be of an earlier tick.
    Thought thought;
    Explanation explanation;
    /// Whom it lost sight of as its action began. The explanation's changes tell of them too.
    std::vector<SightReport> lost;
};

/// Says whether an earlier tick may be read. One that may not counts as missing.
using ReadLimit = std::function<bool(Tick)>;

/// Nothing unless the agent's mind is in the frame. The recording must outlive the result. Its
/// thought's history keeps to the limit, if there is one.
std::optional<Account> accountFor(const Recording& recording, const FramePtr& frame, AgentId agent,
                                  const ReadLimit& mayRead = {});

} // namespace botscope
