#include "core/analysis/story.h"

#include "core/frame/naming.h"

namespace botscope {

namespace {

bool hasMachine(const Squad& squad) {
    return squad.tree && std::ranges::count(squad.tree->nodes, NodeType::StateMachine, &Node::type) > 0;
}

/// Empty if no machine is running.
std::string stateOf(const Frame& frame, AgentId agent) {
    if (const Activity* activity = frame.activityOf(agent); activity != nullptr && activity->isState) {
        // Without a tree it is the action, and one lane is enough.
        return frame.treeOf(agent) != nullptr ? frame.lettersOf(activity->name) : "";
    }
    const Tree* tree = frame.treeOf(agent);
    std::vector<NodeId> running;
    for (const Step& step : frame.stepsOf(agent)) {
        if ((*tree)[step.node].type == NodeType::State) {
            std::erase(running, step.node);
            if (step.status == Status::Running) {
                running.push_back(step.node);
            }
        }
    }
    std::ranges::sort(running);
    std::string name;
    for (std::size_t i = 0; i < running.size() && (i == 0 || tree->isWithin(running[i], running[i - 1])); ++i) {
        name += (i == 0 ? "" : " / ") + tree->label(running[i]).name;
    }
    return name;
}

} // namespace

Message Story::Entry::describe() const {
    const Scene& scene = *cast->scene;
    const auto plainNameOf = [&](EntityId id) {
        if (const auto place = placeIn(cast->roster, id)) {
            const Member& member = cast->roster->members()[*place];
            if (member.isAgent() || !member.name.empty()) {
                return scene.nameOf(member);
            }
        }
        if (label == 0) {
            return Message(scene.stranger).arg(id.value);
        }
        return id.valid() ? Message::tr("%1 %2").arg(scene.labels[label]).arg(id.value) : scene.labels[label];
    };
    const auto nameOfEntity = [&](EntityId id) {
        return id.valid() ? Message::link(plainNameOf(id), Thing::entity(id.value).value) : plainNameOf(id);
    };
    if (kind().namedByLabel && label != 0) {
        const Message name = scene.titleOf(kindId, label);
        Message text = actor.valid() ? Message::tr("%1: %2").arg(nameOfEntity(actor)).arg(name) : name;
        std::vector<Message> details;
        if (target.valid()) {
            details.push_back(nameOfEntity(target));
        }
        if (amount != 0) {
            details.push_back(Message::number(rounded(amount, hundredths)));
        }
        return details.empty() ? text : Message::tr("%1 (%2)").arg(std::move(text)).arg(Message::list(details));
    }
    const auto markerKind = objectKindNames.find(kind().marker);
    const Message nameless = markerKind ? nameOf(*markerKind) : Message();
    return Message(kind().sentenceFor(target.valid(), amount))
        .arg(nameOfEntity(actor))
        .arg(nameOfEntity(target))
        .arg(rounded(amount, hundredths))
        .arg(scene.labels[label])
        .arg(marker != nullptr ? Message::link(titleOf(*marker, scene.map), Thing::object(marker->id.value).value)
                               : nameless);
}

void Story::append(const Story& later) {
    actions.append(later.actions);
    states.append(later.states);
    events.insert(events.end(), later.events.begin(), later.events.end());
}

Story Story::read(const Recording& recording, Sweep sweep, AgentId agent) {
    const bool hasStates = std::ranges::any_of(recording.segments(), [](const Recording::Segment& segment) {
        return std::ranges::any_of(segment.scene->squads, hasMachine);
    });
    const auto tell = [agent, hasStates](FrameRun frames) {
        Story part;
        std::shared_ptr<const Cast> cast;
        for (const FramePtr& frame : frames) {
            if (const std::string action = frame->actionOf(agent); !action.empty()) {
                part.actions.add({frame->tick, frame->tick}, action,
                                 frame->mindOf(agent)->decision.since < frame->tick);
            }
            if (const std::string state =
                    hasStates || frame->activityOf(agent) != nullptr ? stateOf(*frame, agent) : "";
                !state.empty()) {
                part.states.add({frame->tick, frame->tick}, state, true);
            }
            if (!cast || cast->roster != frame->roster) {
                cast = std::make_shared<const Cast>(Cast{frame->scene, frame->roster});
            }
            const bool keepsAll = frame->agents().size() <= mostAgentsWithAllEvents;
            for (const Event& event : frame->events) {
                Entry entry{frame->tick, event.kind,   event.label,
                            event.actor, event.target, static_cast<float>(event.amount)};
                if (keepsAll || entry.concerns(agent) || event.isOfNobody() ||
                    frame->scene->eventKind(event.kind).concernsAll) {
                    entry.subject = frame->subjectOf(event);
                    if (const EventKind& kind = frame->scene->eventKind(event.kind); !kind.marker.empty()) {
                        entry.marker = markerNear(frame->scene->map, kind.marker, event.at, kind.markerReach);
                    }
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
    sweep.parts.steps = hasStates;
    sweepFrames(recording, sweep, tell, [&](const Story& part) {
        story.append(part);
        return true;
    });
    return story;
}

} // namespace botscope
