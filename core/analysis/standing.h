// Who is ahead in a game of teams.
#pragma once

#include "core/frame/frame.h"

namespace botscope {

/// As if the match ended with this frame: "Red wins, 612 to 288." Empty unless two teams or more have a score.
Message resultOf(const Frame& frame);

} // namespace botscope
