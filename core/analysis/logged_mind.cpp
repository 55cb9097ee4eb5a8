#include "core/analysis/logged_mind.h"

#include "core/analysis/sweep.h"
#include "core/base/text.h"
#include "core/explain/choice_facts.h"
#include "core/explain/step_facts.h"

#include <ranges>

namespace botscope {

namespace {

void addActionOf(const Frame& frame, const Activity* activity, Explanation& explanation) {
    if (activity == nullptr) {
        explanation.headline =
            explanation.choices.empty()
                ? Message::tr("No decision: the log gives this agent no tree, no state and no choice")
                : Message::tr("No action: no option has won");
        return;
    }
    explanation.action = frame.lettersOf(activity->name);
    explanation.decision.since = activity->since;
    const bool tellsBefore = !activity->before.empty() && !activity->isState;
    explanation.headline =
        (tellsBefore ? Message::tr("%1, since tick %2 (after %3)") : Message::tr("%1, since tick %2"))
            .arg(explanation.action)
            .arg(activity->since.value)
            .arg(frame.lettersOf(activity->before));
}

LastRun findLastActivity(const Recording& recording, AgentId agent, const std::string& name, Tick until) {
    const auto lastIn = [&](FrameRun frames) -> std::optional<Tick> {
        for (const FramePtr& frame : std::views::reverse(frames)) {
            const Activity* activity = frame->activityOf(agent);
            if (activity != nullptr && frame->lettersOf(activity->name) == name) {
                return frame->tick;
            }
        }
        return std::nullopt;
    };
    LastRun run{{}, recording.firstTick()};
    const Sweep sweep{.range = {Tick(), until}, .parts = FrameParts::least(), .backward = true};
    sweepFrames(recording, sweep, lastIn, [&](std::optional<Tick> tick) {
        run.tick = tick;
        return !tick;
    });
    return run;
}

WhyNotActivity whyNotState(const Repertoire& seen, const StateStay& stay, std::size_t wanted) {
    const std::string& name = seen.states[wanted];
    if (name == stay.name) {
        return {name, Message::tr("the machine is in %1 already").arg(name), Verdict::Ran};
    }
    std::vector<std::string> sources;
    for (const auto& [from, to] : seen.changes) {
        if (to == wanted) {
            sources.push_back(seen.states[from]);
        }
    }
    if (sources.empty() || std::ranges::count(sources, stay.name) > 0) {
        return {name,
                Message::tr("it stays in %1; the log does not say what a change to %2 needs").arg(stay.name).arg(name)};
    }
    return {name, Message::tr("it is in %1, and the log shows changes to %2 only from %3")
                      .arg(stay.name)
                      .arg(name)
                      .arg(Message::list(sources))};
}

std::optional<WhyNotActivity> whyNotLoggedOption(const Explanation& explanation, std::string_view name) {
    for (const Ranking& ranking : explanation.choices) {
        for (const RankedOption& option : ranking.options) {
            if (!equalsIgnoringCase(option.name.text(), name)) {
                continue;
            }
            if (option.chosen) {
                return WhyNotActivity{option.name.text(), withDetail(ranking.title, ranking.summary()), Verdict::Ran};
            }
            return WhyNotActivity{
                option.name.text(),
                Message::tr("%1; %2").arg(withDetail(ranking.title, option.verdict())).arg(ranking.summary()),
                option.rejected.empty() ? Verdict::Outranked : Verdict::Failed};
        }
    }
    return std::nullopt;
}

} // namespace

StateStay stayOf(const Frame& frame, const Activity& state) {
    StateStay stay{.since = state.since, .name = frame.lettersOf(state.name), .before = frame.lettersOf(state.before)};
    Message text =
        stay.before.empty() ? Message::tr("In %1 since tick %2") : Message::tr("In %1 since tick %2, from %3");
    stay.text = withDetail(std::move(text).arg(stay.name).arg(state.since.value).arg(stay.before),
                           Message::verbatim(frame.lettersOf(state.because)));
    return stay;
}

Repertoire repertoireOf(const Recording& recording, const Frame& frame, AgentId agent) {
    const std::shared_ptr<const Scene> last = recording.segments().back().scene;
    return (last->hasGrownFrom(*frame.scene) ? *last : *frame.scene).squad(frame.memberOf(agent)->squad).repertoire;
}

std::shared_ptr<const Tree> emptyTree() {
    return std::make_shared<const Tree>(
        Tree{std::make_shared<const TreeSource>(), std::make_shared<const Vocabulary>()});
}

void addLoggedMind(const Frame& frame, AgentId agent, Explanation& explanation) {
    const Mind* mind = frame.mindOf(agent);
    if (mind == nullptr) {
        return;
    }
    const std::shared_ptr<const Tree> tree = frame.sharedTreeOf(agent);
    const auto copy = [](auto span) { return std::vector(span.begin(), span.end()); };
    const Thought weighed{.tick = frame.tick,
                          .texts = frame.texts,
                          .choices = copy(frame.choices[mind->choices]),
                          .options = copy(frame.options[mind->options]),
                          .scoreParts = copy(frame.scoreParts[mind->scoreParts])};
    for (Ranking& ranking : standingRankings(tree ? *tree : *emptyTree(), weighed)) {
        const bool isShown = std::ranges::any_of(explanation.choices, [&](const Ranking& known) {
            return known.node == ranking.node && known.title == ranking.title;
        });
        const bool isBehindAction = !ranking.node.valid() || std::ranges::count(explanation.path, ranking.node) > 0 ||
                                    std::ranges::count(explanation.because, ranking.node, &Reason::cause) > 0;
        if (!isShown && isBehindAction) {
            explanation.choices.push_back(std::move(ranking));
        }
    }
    const Activity* activity = frame.activityOf(agent);
    if (activity != nullptr && activity->isState) {
        explanation.states.push_back(stayOf(frame, *activity));
    }
    if (!tree) {
        addActionOf(frame, activity, explanation);
    }
}

std::optional<WhyNotActivity> explainWhyNotActivity(const Recording& recording, const Frame& frame, AgentId agent,
                                                    const Explanation& explanation, std::string_view name) {
    const Repertoire seen = repertoireOf(recording, frame, agent);
    const auto state =
        std::ranges::find_if(seen.states, [&](const std::string& one) { return equalsIgnoringCase(one, name); });
    const Activity* activity = frame.activityOf(agent);
    std::optional<WhyNotActivity> answer;
    if (state != seen.states.end() && activity != nullptr && activity->isState) {
        answer = whyNotState(seen, stayOf(frame, *activity), state - seen.states.begin());
    } else {
        answer = whyNotLoggedOption(explanation, name);
    }
    const bool canBeActivity = answer && (state != seen.states.end() || (activity != nullptr && !activity->isState));
    if (canBeActivity) {
        answer->lastRun = findLastActivity(recording, agent, answer->name, frame.tick);
    }
    return answer;
}

std::shared_ptr<const Tree> machineOf(const Repertoire& repertoire) {
    Tree tree = *emptyTree();
    const auto add = [&](NodeType type, NodeId parent, const std::string& name) {
        const NodeId id(tree.nodes.size());
        tree.nodes.push_back({.type = type, .role = NodeRole::Control, .parent = parent, .end = NodeId(id.value + 1)});
        tree.labels.push_back({name});
        return id;
    };
    add(NodeType::StateMachine, {}, {});
    std::vector<NodeId> states;
    std::vector<std::pair<NodeId, std::size_t>> targets;
    for (const std::string& name : repertoire.states) {
        states.push_back(add(NodeType::State, Tree::root, name));
        for (const auto& [from, to] : repertoire.changes) {
            if (from == states.size() - 1) {
                targets.emplace_back(add(NodeType::Transition, states.back(), repertoire.states[to]), to);
                tree.nodes.back().ports.resize(TransitionOn + 1);
            }
        }
        tree.nodes[states.back().index()].end = NodeId(tree.nodes.size());
    }
    tree.nodes.front().end = NodeId(tree.nodes.size());
    for (const auto& [transition, to] : targets) {
        tree.nodes[transition.index()].target = states[to];
    }
    return std::make_shared<const Tree>(std::move(tree));
}

} // namespace botscope
