// One agent's mind, cut out of a host's frames and put into a spectator's.
#pragma once

#include "core/base/bytes.h"
#include "core/frame/frame.h"

namespace botscope {

/// The most ticks of decisions that travel with one snapshot.
constexpr std::size_t mostDecisions = 240;

/// A frame that holds nothing but the agent's mind, as its first. Null if that is not available.
FramePtr cutOutMind(const Frame& frame, AgentId agent);
void pasteMind(const Frame& cutOut, AgentId agent, Frame& frame);

/// The cut-outs follow one another. `before` is one that the reader has, or null.
Bytes encodeDecisions(std::span<const FramePtr> cutOuts, const FramePtr& before);

/// Reads the decisions of one scene's agents.
class DecisionReader {
public:
    explicit DecisionReader(const Scene& scene);

    /// Empty if the bytes are malformed. The last is of the tick `last`.
    std::vector<FramePtr> read(std::string_view bytes, AgentId agent, const FramePtr& before, Tick last) const;

private:
    /// For each squad, the number of the first agent after it, and a scene with one of its agents and nothing else.
    std::vector<std::pair<std::size_t, std::shared_ptr<const Scene>>> solos_;
};

} // namespace botscope
