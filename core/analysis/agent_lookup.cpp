#include "core/analysis/agent_lookup.h"

#include <ranges>

namespace botscope {

Result<FramePtr> lastFrameWithAgent(const Recording& recording, std::int64_t number) {
    AgentId lowest;
    AgentId highest{0};
    RosterPtr seen;
    const auto searchBackward = [&](const std::vector<FramePtr>& frames) -> FramePtr {
        for (const FramePtr& frame : std::views::reverse(frames)) {
            if (frame->agents().empty() || frame->roster == seen) {
                continue;
            }
            seen = frame->roster;
            if (frame->findAgent(number)) {
                return frame;
            }
            lowest = std::min(lowest, frame->members()[frame->agents().front()].agent());
            highest = std::max(highest, frame->members()[frame->agents().back()].agent());
        }
        return nullptr;
    };
    const Recording::Stretch all = recording.stretch(Tick(), lastPossibleTick);
    FramePtr found = searchBackward(all.loose);
    for (auto block = all.blocks.rbegin(); !found && block != all.blocks.rend(); ++block) {
        found = searchBackward(recording.decode(*block, FrameParts::least()));
    }
    if (found) {
        return found;
    }
    RETURN_IF_FAILED(recording.checkReads());
    if (!lowest.valid()) {
        return fail(Message::tr("there is no agent in this run"));
    }
    return fail(Message::tr("there is no agent %1; the agents are numbered %2 to %3")
                    .arg(number)
                    .arg(lowest.value)
                    .arg(highest.value));
}

} // namespace botscope
