#include "core/analysis/search.h"

#include <unordered_map>

namespace botscope {
namespace {

/// Calls `visit(agent)` for each of the frame's agents that the watch is about.
void forEachWatched(const Watch& watch, const Frame& frame, const auto& visit) {
    if (watch.agent.valid()) {
        visit(watch.agent);
        return;
    }
    for (const std::uint32_t place : frame.agents()) {
        visit(frame.members()[place].agent());
    }
}

/// Joins matches that touch. Each agent's must come in order.
class Joiner {
public:
    void add(const Match& match) {
        std::size_t& latest = latest_[match.agent.value];
        if (latest > 0 && matches[latest - 1].ticks.to + 1 == match.ticks.from) {
            matches[latest - 1].ticks.to = match.ticks.to;
        } else {
            matches.push_back(match);
            latest = matches.size();
        }
    }

    void test(Condition& condition, const Watch& watch, const Frame& frame, const Frame* before) {
        forEachWatched(watch, frame, [&](AgentId agent) {
            if (!condition.holds(frame, before, agent)) {
                return;
            }
            if (!latest_.contains(agent.value)) {
                names.try_emplace(agent, frame.nameOf(agent));
            }
            add({agent, {frame.tick, frame.tick}});
        });
    }

    std::vector<Match> matches;
    std::map<AgentId, Message> names;

private:
    /// For each agent, one more than the index of its last match.
    std::unordered_map<std::uint32_t, std::size_t> latest_;
};

/// What a run of frames holds after its first, which can be judged only with the frame before.
struct Piece {
    Condition condition;
    FramePtr first;
    FramePtr last;
    std::vector<Match> matches;
    std::map<AgentId, Message> names;
};

} // namespace

Result<void> checkCondition(std::string_view condition, const Recording& recording) {
    std::vector<std::shared_ptr<const Scene>> scenes;
    for (const Recording::Segment& segment : recording.segments()) {
        scenes.push_back(segment.scene);
    }
    return Condition::check(condition, scenes);
}

Result<Matches> findMatches(const Recording& recording, const Watch& watch, Sweep sweep, const Matches& earlier) {
    if (const auto checked = checkCondition(watch.condition, recording); !checked) {
        return fail(checked);
    }
    sweep.parts = FrameParts::least();
    Matches found;
    for (const Recording::Segment& segment : recording.segments()) {
        const Condition condition = Condition::compile(watch.condition, *segment.scene).value_or(Condition());
        found.restOnDecisions = found.restOnDecisions || condition.readsDecisions();
        const FrameParts read = condition.partsRead();
        sweep.parts.entities = sweep.parts.entities || read.entities;
        sweep.parts.values = sweep.parts.values || read.values;
        sweep.parts.steps = sweep.parts.steps || read.steps;
    }
    const auto search = [&](FrameRun frames) {
        Condition condition = Condition::compile(watch.condition, *frames.front()->scene).value_or(Condition());
        Joiner own;
        for (std::size_t i = 1; i < frames.size(); ++i) {
            own.test(condition, watch, *frames[i], frames[i - 1].get());
        }
        return Piece{std::move(condition), frames.front(), frames.back(), std::move(own.matches), std::move(own.names)};
    };
    Joiner all;
    all.names = earlier.names;
    for (const Match& match : earlier.all) {
        all.add(match);
    }
    FramePtr before = recording.frame(sweep.range.from - 1);
    sweepFrames(recording, sweep, search, [&](Piece piece) {
        all.test(piece.condition, watch, *piece.first,
                 before && before->tick + 1 == piece.first->tick ? before.get() : nullptr);
        for (const Match& match : piece.matches) {
            all.add(match);
        }
        all.names.merge(piece.names);
        before = piece.last;
        if (all.matches.size() >= mostMatches) {
            found.stoppedAt = before->tick;
        }
        return !found.stoppedAt;
    });
    found.all = std::move(all.matches);
    found.names = std::move(all.names);
    return found;
}

Condition* Tripwire::conditionFor(const std::shared_ptr<const Scene>& scene) {
    constexpr std::size_t plenty = 8;
    if (!compiled_.contains(scene) && compiled_.size() >= plenty) {
        compiled_.clear();
    }
    const auto [entry, isNew] = compiled_.try_emplace(scene);
    std::optional<Condition>& condition = entry->second;
    if (isNew) {
        if (auto compiled = Condition::compile(watch_.condition, *scene)) {
            condition = std::move(*compiled);
        }
    }
    return condition ? &*condition : nullptr;
}

AgentId Tripwire::trippedBy(const Recording& recording, Tick tick) {
    const FramePtr frame = recording.frame(tick);
    if (!frame) {
        return {};
    }
    const FramePtr before = recording.frame(tick - 1);
    const FramePtr earlier = recording.frame(tick - 2);
    const auto holds = [this](const FramePtr& now, const FramePtr& previous, AgentId agent) {
        Condition* condition = now ? conditionFor(now->scene) : nullptr;
        return condition != nullptr && condition->holds(*now, previous.get(), agent);
    };
    AgentId first;
    forEachWatched(watch_, *frame, [&](AgentId agent) {
        if (!first.valid() && holds(frame, before, agent) && !holds(before, earlier, agent)) {
            first = agent;
        }
    });
    return first;
}

} // namespace botscope
