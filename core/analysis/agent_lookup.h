// Finds an agent by its number anywhere in a run, since agents may come and go.
#pragma once

#include "core/recording/recording.h"

namespace botscope {

/// The last frame that has the agent, without its lists. Explains which numbers there are, if no frame has it.
Result<FramePtr> lastFrameWithAgent(const Recording& recording, std::int64_t number);

/// The agent of that frame of the recording. If it is there only at other times, the error tells when.
Result<AgentId> findAgentAt(const Recording& recording, const Frame& frame, std::int64_t number);

} // namespace botscope
