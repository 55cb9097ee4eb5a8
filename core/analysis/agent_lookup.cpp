#include "core/analysis/agent_lookup.h"

#include <ranges>

namespace botscope {
namespace {

/// The last possible tick if it is in no frame.
Tick firstTickWith(const Recording& recording, AgentId agent) {
    const auto hasIt = [&](const FramePtr& frame) { return frame->memberOf(agent) != nullptr; };
    const Recording::Stretch all = recording.stretch(Tick(), lastPossibleTick);
    for (const Recording::Block& block : all.blocks) {
        const std::vector<FramePtr> frames = recording.decode(block, FrameParts::least());
        if (const auto found = std::ranges::find_if(frames, hasIt); found != frames.end()) {
            return (*found)->tick;
        }
    }
    const auto found = std::ranges::find_if(all.loose, hasIt);
    return found != all.loose.end() ? (*found)->tick : lastPossibleTick;
}

} // namespace

Result<FramePtr> lastFrameWithAgent(const Recording& recording, std::int64_t number) {
    // A simulation plans all its agents, so a wrong number is known without reading a frame.
    if (const auto scene = recording.segments().back().scene;
        scene->origin == Origin::Simulation && scene->plannedAgentCount() > 0) {
        RETURN_IF_FAILED(scene->findPlannedAgent(number));
    }
    AgentId lowest;
    AgentId highest{0};
    RosterPtr seen;
    const auto searchBackward = [&](const std::vector<FramePtr>& frames) -> FramePtr {
        for (const FramePtr& frame : std::views::reverse(frames)) {
            if (frame->agents().empty() || frame->roster == seen) {
                continue;
            }
            seen = frame->roster;
            if (frame->hasAgent(number)) {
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

Result<AgentId> findAgentAt(const Recording& recording, const Frame& frame, std::int64_t number) {
    if (frame.hasAgent(number)) {
        return AgentId(number);
    }
    const auto last = lastFrameWithAgent(recording, number);
    RETURN_IF_FAILED(last);
    const AgentId agent(number);
    const Tick first = firstTickWith(recording, agent);
    const bool isAwayInBetween = first < frame.tick && frame.tick < (*last)->tick;
    const Message absence =
        isAwayInBetween ? Message::tr("%1 is away at tick %2; it first comes at tick %3, and is last there at %4")
                        : Message::tr("%1 is not there at tick %2; it is there from tick %3 to %4");
    return fail(
        Message(absence).arg((*last)->nameOf(agent)).arg(frame.tick.value).arg(first.value).arg((*last)->tick.value));
}

} // namespace botscope
