#include "core/analysis/story.h"

namespace botscope {

Message Story::Happening::describe(const Scene& scene) const {
    const auto nameOfEntity = [&](EntityId id) {
        if (id.index() < scene.agentCount()) {
            return scene.nameOf(AgentId(id.value));
        }
        return label != 0 && label < scene.labels.size() ? scene.labels[label] : Message::tr("an enemy");
    };
    const Message who = nameOfEntity(actor);
    const Message whom = nameOfEntity(target);
    const double much = rounded(amount, hundredths);
    switch (kind) {
    case EventKind::Shot:
        if (amount > 0) {
            return Message::tr("%1 hits %2 for %3").arg(who).arg(whom).arg(much);
        }
        return target.valid() ? Message::tr("%1 misses %2").arg(who).arg(whom) : Message::tr("%1 misses").arg(who);
    case EventKind::Bite:
        return Message::tr("%2 is bitten (%1) for %3").arg(who).arg(whom).arg(much);
    case EventKind::PickUp:
        return Message::tr("%1 picks up: %2 (%3)").arg(who).arg(whom).arg(much);
    case EventKind::Use:
        return Message::tr("%1 uses: %2 (%3)").arg(who).arg(whom).arg(much);
    case EventKind::Remove:
        return Message::tr("%1 destroys: %2").arg(who).arg(whom);
    case EventKind::Drop:
        return Message::tr("%1 drops: %2").arg(who).arg(whom);
    case EventKind::Death:
        return target.valid() ? Message::tr("%2 kills: %1").arg(who).arg(whom) : Message::tr("%1 dies").arg(who);
    case EventKind::Checkpoint:
        return Message::tr("%1 reaches the checkpoint").arg(who);
    case EventKind::Capture:
        return Message::tr("%1 captures a point").arg(who);
    case EventKind::Resupply:
        return Message::tr("%1 resupplies").arg(who);
    case EventKind::Other:
        return Message::tr("%1: %2").arg(who).arg(label < scene.labels.size() ? scene.labels[label] : Message());
    case EventKind::Respawn:
        break;
    }
    return Message::tr("%1 respawns").arg(who);
}

void Story::addSpan(TickRange ticks, const std::string& action, bool joins) {
    if (joins && !spans.empty() && spans.back().ticks.to + 1 == ticks.from && actions[spans.back().action] == action) {
        spans.back().ticks.to = ticks.to;
        return;
    }
    beginsMidway_ = spans.empty() ? joins : beginsMidway_;
    const auto index = static_cast<std::size_t>(std::ranges::find(actions, action) - actions.begin());
    if (index == actions.size()) {
        actions.push_back(action);
    }
    spans.push_back({ticks, static_cast<std::uint32_t>(index)});
}

void Story::append(const Story& later) {
    for (const Span& span : later.spans) {
        addSpan(span.ticks, later.actions[span.action], later.beginsMidway_ && &span == later.spans.data());
    }
    events.insert(events.end(), later.events.begin(), later.events.end());
}

Story Story::read(const Recording& recording, Sweep sweep, AgentId agent) {
    const auto tell = [agent](FrameRun frames) {
        const Scene& scene = *frames.front()->scene;
        const bool keepsAll = scene.agentCount() <= mostAgentsWithAllEvents;
        Story part;
        for (const FramePtr& frame : frames) {
            const Decision decision =
                agent.index() < frame->minds.size() ? frame->minds[agent.index()].decision : Decision();
            if (decision.action.valid()) {
                part.addSpan({frame->tick, frame->tick}, scene.treeOf(agent).label(decision.action).name,
                             decision.since < frame->tick);
            }
            for (const Event& event : frame->events) {
                const Happening one{frame->tick, event.kind,   event.label,
                                    event.actor, event.target, static_cast<float>(event.amount)};
                if (keepsAll || one.concerns(agent) || event.kind == EventKind::Capture) {
                    part.events.push_back(one);
                }
            }
        }
        return part;
    };
    Story story;
    sweep.parts = FrameParts::least();
    sweepFrames(recording, sweep, tell, [&](const Story& part) {
        story.append(part);
        return true;
    });
    return story;
}

const Story::Span* Story::spanAt(Tick tick) const {
    const auto span = std::ranges::lower_bound(spans, tick, {}, [](const Span& one) { return one.ticks.to; });
    return span != spans.end() && span->ticks.contains(tick) ? &*span : nullptr;
}

std::optional<Tick> Story::changeNear(Tick tick, bool forward) const {
    const auto start = [](const Span& span) { return span.ticks.from; };
    if (forward) {
        const auto next = std::ranges::upper_bound(spans, tick, {}, start);
        return next == spans.end() ? std::nullopt : std::optional(next->ticks.from);
    }
    const auto next = std::ranges::lower_bound(spans, tick, {}, start);
    return next == spans.begin() ? std::nullopt : std::optional(std::prev(next)->ticks.from);
}

} // namespace botscope
