#include "core/analysis/agent_lookup.h"

#include "core/analysis/sweep.h"
#include "core/base/text.h"

#include <ranges>
#include <utility>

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

/// Calls `visit(scene, member)` for each agent of each roster of the run.
void forEachAgentEver(const Recording& recording, const auto& visit) {
    RosterPtr seen;
    forEachFrame(recording, {.parts = FrameParts::least()}, [&](const Frame& frame) {
        if (std::exchange(seen, frame.roster) == frame.roster) {
            return;
        }
        for (const std::uint32_t place : frame.agents()) {
            visit(*frame.scene, frame.members()[place]);
        }
    });
}

} // namespace

AgentId findCounterpart(const Recording& recording, const Member& agent) {
    if (agent.key.empty()) {
        return agent.agent();
    }
    const auto findIn = [&](FrameRun frames) {
        AgentId found;
        for (std::size_t i = 0; i < frames.size() && !found.valid(); ++i) {
            const bool isNew = i == 0 || frames[i]->roster != frames[i - 1]->roster;
            const AgentId twin = isNew ? frames[i]->counterpartOf(agent) : AgentId();
            found = frames[i]->memberOf(twin) != nullptr ? twin : AgentId();
        }
        return found;
    };
    AgentId twin(largestEntityId);
    sweepFrames(recording, {.parts = FrameParts::least()}, findIn, [&](AgentId found) {
        twin = found.valid() ? found : twin;
        return !found.valid();
    });
    return twin;
}

std::size_t countAgents(const Recording& recording) {
    std::set<EntityId> ids;
    forEachAgentEver(recording, [&](const Scene&, const Member& agent) { ids.insert(agent.id); });
    return ids.size();
}

Result<AgentId> findAgent(const Recording& recording, std::string_view words) {
    constexpr std::size_t mostSuggested = 1000;
    words = trimmed(words);
    const auto number = parseInteger(words);
    AgentId byKey;
    std::set<AgentId> byName;
    std::set<std::string> names;
    if (!number || recording.segments().back().scene->origin == Origin::JsonLog) {
        forEachAgentEver(recording, [&](const Scene& scene, const Member& agent) {
            byKey = agent.key == words && !words.empty() ? agent.agent() : byKey;
            std::string name = number && agent.name.empty() ? "" : scene.nameOf(agent).text();
            if (equalsIgnoringCase(name, words) || (!agent.key.empty() && equalsIgnoringCase(agent.key, words))) {
                byName.insert(agent.agent());
            }
            if (names.size() < mostSuggested) {
                names.insert(std::move(name));
            }
        });
        RETURN_IF_FAILED(recording.checkReads());
    }
    if (byKey.valid()) {
        return byKey;
    }
    if (number) {
        const auto frame = lastFrameWithAgent(recording, *number);
        if (frame) {
            return AgentId(*number);
        }
        if (byName.empty()) {
            return fail(frame);
        }
    }
    if (byName.size() > 1) {
        return fail(Message::tr("several agents are called \"%1\"; give a number, such as %2 or %3")
                        .arg(words)
                        .arg(byName.begin()->value)
                        .arg(std::next(byName.begin())->value));
    }
    if (byName.empty()) {
        return fail(
            withSuggestion(Message::tr("there is no agent \"%1\"").arg(words), words, {names.begin(), names.end()}));
    }
    return *byName.begin();
}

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

Result<AgentId> findAgentAt(const Recording& recording, const Frame& frame, std::string_view words) {
    // Most questions are about one who is there, and need no look at the rest of the run.
    std::vector<AgentId> named;
    for (const std::uint32_t place : frame.agents()) {
        const Member& member = frame.members()[place];
        if (member.key.empty() ? parseInteger(words) == member.id.value : member.key == words) {
            return member.agent();
        }
        if (!parseInteger(words) && equalsIgnoringCase(frame.scene->nameOf(member).text(), trimmed(words))) {
            named.push_back(member.agent());
        }
    }
    if (named.size() == 1) {
        return named.front();
    }
    const auto found = findAgent(recording, words);
    RETURN_IF_FAILED(found);
    return requireAgentAt(recording, frame, *found);
}

Result<AgentId> requireAgentAt(const Recording& recording, const Frame& frame, AgentId agent) {
    if (frame.memberOf(agent) != nullptr) {
        return agent;
    }
    const auto last = lastFrameWithAgent(recording, agent.value);
    RETURN_IF_FAILED(last);
    const Tick first = firstTickWith(recording, agent);
    const bool isAwayInBetween = first < frame.tick && frame.tick < (*last)->tick;
    const Message absence =
        isAwayInBetween ? Message::tr("%1 is away at tick %2; it first comes at tick %3, and is last there at %4")
                        : Message::tr("%1 is not there at tick %2; it is there from tick %3 to %4");
    return fail(
        Message(absence).arg((*last)->nameOf(agent)).arg(frame.tick.value).arg(first.value).arg((*last)->tick.value));
}

} // namespace botscope
