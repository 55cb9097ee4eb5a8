// Finds an agent anywhere in a run, since agents may come and go.
#pragma once

#include "core/recording/recording.h"

namespace botscope {

/// The agent that a user means by its id in a log, its number, or its name in any letter case; in that order.
Result<AgentId> findAgent(const Recording& recording, std::string_view words);

/// The last frame that has the agent, without its lists. Explains which numbers there are, if no frame has it.
Result<FramePtr> lastFrameWithAgent(const Recording& recording, std::int64_t number);

/// The agent of that frame of the recording. If it is there only at other times, the error tells when.
Result<AgentId> findAgentAt(const Recording& recording, const Frame& frame, std::string_view words);

/// Fails in the same way unless the frame has the agent.
Result<AgentId> requireAgentAt(const Recording& recording, const Frame& frame, AgentId agent);

/// As Frame::counterpartOf, in the first frame that has it.
AgentId findCounterpart(const Recording& recording, const Member& agent);

/// How many there ever were.
std::size_t countAgents(const Recording& recording);

} // namespace botscope
