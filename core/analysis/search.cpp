#include "core/analysis/search.h"

namespace botscope {
namespace {

std::pair<std::size_t, std::size_t> agentsOf(const Watch& watch, const Scene& scene) {
    return watch.agent.valid() ? std::pair(watch.agent.index(), std::min(watch.agent.index() + 1, scene.agentCount()))
                               : std::pair(std::size_t{0}, scene.agentCount());
}

/// Joins matches that touch. Each agent's must come in order.
class Joiner {
public:
    void add(const Match& match) {
        latest_.resize(std::max(latest_.size(), match.agent.index() + 1));
        std::size_t& latest = latest_[match.agent.index()];
        if (latest > 0 && matches[latest - 1].ticks.to + 1 == match.ticks.from) {
            matches[latest - 1].ticks.to = match.ticks.to;
        } else {
            matches.push_back(match);
            latest = matches.size();
        }
    }

    void test(Condition& condition, const Watch& watch, const Frame& frame, const Frame* before) {
        const auto [first, end] = agentsOf(watch, *frame.scene);
        for (std::size_t agent = first; agent < end; ++agent) {
            if (condition.holds(frame, before, AgentId(agent))) {
                add({AgentId(agent), {frame.tick, frame.tick}});
            }
        }
    }

    std::vector<Match> matches;

private:
    /// For each agent, one more than the index of its last match.
    std::vector<std::size_t> latest_;
};

/// What a run of frames holds after its first, which can be judged only with the frame before.
struct Piece {
    Condition condition;
    FramePtr first;
    FramePtr last;
    std::vector<Match> matches;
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
        return Piece{std::move(condition), frames.front(), frames.back(), std::move(own.matches)};
    };
    Joiner all;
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
        before = piece.last;
        if (all.matches.size() >= mostMatches) {
            found.stoppedAt = before->tick;
        }
        return !found.stoppedAt;
    });
    found.all = std::move(all.matches);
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
    const auto [first, end] = agentsOf(watch_, *frame->scene);
    for (std::size_t i = first; i < end; ++i) {
        if (holds(frame, before, AgentId(i)) && !holds(before, earlier, AgentId(i))) {
            return AgentId(i);
        }
    }
    return {};
}

} // namespace botscope
