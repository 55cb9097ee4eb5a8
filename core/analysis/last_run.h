// Finds the last tick in which a node ran, decoding a recording backward on all cores.
#pragma once

#include "core/analysis/sweep.h"

namespace botscope {

/// One answer for each of the nodes, which are those of `tree`. Where the agent has another, a node is the one
/// with the same path of names. The answers mean nothing once it has been stopped.
std::vector<LastRun> findLastRuns(const Recording& recording, const Tree& tree, AgentId agent,
                                  std::span<const NodeId> nodes, TickRange range, std::stop_token stop = {});

} // namespace botscope
