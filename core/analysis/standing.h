// Who is ahead in a game of teams.
#pragma once

#include "core/frame/frame.h"

namespace botscope {

/// As if the match ended with this frame: "Red wins, 612 to 288." Empty unless two teams or more have a score.
Message resultOf(const Frame& frame);

/// "Red plays classic, and Blue plays rookie." Empty unless there are two teams with a tree each.
Message opponentsOf(const Scene& scene);

} // namespace botscope
