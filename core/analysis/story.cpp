#include "core/analysis/story.h"

namespace botscope {

Message Story::Entry::describe() const {
    const Scene& scene = *cast->scene;
    const auto nameOfEntity = [&](EntityId id) {
        if (const auto place = placeIn(cast->roster, id)) {
            const Member& member = cast->roster->members()[*place];
            if (member.isAgent() || !member.name.empty()) {
                return scene.nameOf(member);
            }
        }
        return label != 0 ? scene.labels[label] : scene.stranger;
    };
    return Message(kind().sentenceFor(target.valid(), amount))
        .arg(nameOfEntity(actor))
        .arg(nameOfEntity(target))
        .arg(rounded(amount, hundredths))
        .arg(scene.labels[label]);
}

void Story::addSpan(TickRange ticks, const std::string& action, bool joins) {
    if (joins && !spans.empty() && spans.back().ticks.to + 1 == ticks.from && actions[spans.back().action] == action) {
        spans.back().ticks.to = ticks.to;
        return;
    }
    if (spans.empty()) {
        beginsMidway_ = joins;
    }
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
        Story part;
        std::shared_ptr<const Cast> cast;
        for (const FramePtr& frame : frames) {
            if (const Mind* mind = frame->mindOf(agent); mind != nullptr && mind->decision.action.valid()) {
                part.addSpan({frame->tick, frame->tick}, frame->treeOf(agent)->label(mind->decision.action).name,
                             mind->decision.since < frame->tick);
            }
            if (!cast || cast->roster != frame->roster) {
                cast = std::make_shared<const Cast>(Cast{frame->scene, frame->roster});
            }
            const bool keepsAll = frame->agents().size() <= mostAgentsWithAllEvents;
            for (const Event& event : frame->events) {
                Entry entry{frame->tick, event.kind,   event.label,
                            event.actor, event.target, static_cast<float>(event.amount)};
                if (keepsAll || entry.concerns(agent) || frame->scene->eventKind(event.kind).concernsAll) {
                    entry.subject = frame->subjectOf(event);
                    entry.seconds = frame->seconds;
                    entry.cast = cast;
                    part.events.push_back(std::move(entry));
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
