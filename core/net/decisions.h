// One agent's mind, cut out of a host's frames and put into a spectator's.
#pragma once

#include "core/base/bytes.h"
#include "core/frame/frame.h"

namespace botscope {

/// The most ticks of decisions that travel with one snapshot.
constexpr std::size_t mostDecisions = 240;

/// A frame that holds nothing but the agent and its mind. Null if that is not available.
FramePtr cutOutMind(const Frame& frame, AgentId agent);
/// Does nothing if the frame lacks the agent.
void pasteMind(const Frame& cutOut, Frame& frame);

/// The cut-outs follow one another. `before` is one that the reader has, or null.
Bytes encodeDecisions(std::span<const FramePtr> cutOuts, const FramePtr& before);

/// Empty if the bytes are malformed. The last is of the tick `last`.
std::vector<FramePtr> decodeDecisions(std::string_view bytes, const std::shared_ptr<const Scene>& scene, AgentId agent,
                                      const FramePtr& before, Tick last);

} // namespace botscope
