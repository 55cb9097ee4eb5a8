#include "core/frame/scene.h"

#include "core/base/files.h"

namespace botscope {

Message whyNoBranch(Origin origin) {
    if (origin == Origin::Network) {
        return Message::tr("This run was watched over the network. It holds what was seen, and not the simulation's "
                           "state, so it cannot be continued here.");
    }
    return origin == Origin::Simulation
               ? Message()
               : Message::tr("This run comes from a log, which holds no simulation, so it cannot be continued here.");
}

Message blindSpotsOf(Origin origin) {
    if (origin == Origin::GrootPort) {
        return Message::tr("The program tells only its changes of status, and the ends of its ticks are inferred. Its "
                           "blackboard is sampled a moment after a tick, so it is not what a condition read.");
    }
    return origin == Origin::BtLog
               ? Message::tr(
                     "A log of BehaviorTree.CPP holds only changes of status. It cannot tell where the agent "
                     "was, what a condition read, why a leaf failed, or which leaves were skipped, and the ends "
                     "of its ticks are inferred.")
               : Message();
}

Slot Squad::findKey(std::string_view name) const {
    const auto found = std::ranges::find(keys(), name);
    return found == keys().end() ? Slot() : Slot(found - keys().begin());
}

Holdings Scene::holds() const {
    switch (origin) {
    case Origin::Network:
        return {.allMinds = false, .exactPositions = false, .numericStats = false};
    case Origin::JsonLog:
        return {.numericStats = false};
    case Origin::BtLog:
        return {.valuesThatNodesRead = false, .positions = false, .numericStats = false};
    case Origin::GrootPort:
        return {.valuesThatNodesRead = false, .sampledValues = true, .positions = false, .numericStats = false};
    case Origin::Simulation:
        break;
    }
    return {};
}

bool Scene::hasGrownFrom(const Scene& earlier) const {
    const auto hasSameTree = [](const Squad& own, const Squad& old) {
        return own.tree && old.tree ? own.tree->source->text == old.tree->source->text : own.tree == old.tree;
    };
    return isOtherProgram(origin) && earlier.origin == origin && squads.size() >= earlier.squads.size() &&
           std::ranges::equal(std::span(squads).first(earlier.squads.size()), earlier.squads, hasSameTree);
}

Message Scene::titleOf(EventKindId kind, Label label) const {
    const EventKind& own = eventKind(kind);
    if (!own.namedByLabel || label == 0) {
        return own.title;
    }
    return own.key == "other" ? labels[label] : Message::tr("%1, %2").arg(own.title).arg(labels[label]);
}

Message Scene::nameOf(const Member& agent) const {
    if (!agent.name.empty()) {
        return Message::verbatim(agent.name);
    }
    const TeamId team = agent.squad.valid() ? squad(agent.squad).team : TeamId();
    if (!team.valid()) {
        return Message::tr("Agent %1").arg(agent.id.value);
    }
    return Message::tr("%1 %2").arg(titleOf(team)).arg(agent.id.value);
}

std::size_t Scene::plannedAgentCount() const {
    std::size_t count = 0;
    for (const Squad& one : squads) {
        count += one.size;
    }
    return count;
}

SquadId Scene::plannedSquadOf(AgentId agent) const {
    std::size_t end = 0;
    for (std::size_t i = 0; i < squads.size(); ++i) {
        end += squads[i].size;
        if (agent.index() < end) {
            return SquadId(i);
        }
    }
    return SquadId(squads.size() - 1);
}

Message Scene::describe(const Intervention& change) const {
    const Vec2 at = rounded(change.at, tenths);
    switch (change.kind) {
    case Intervention::Kind::Tree: {
        const TeamId team = squad(plannedSquadOf(change.agent)).team;
        return Message::tr("%1 runs %2")
            .arg(team.valid() ? titleOf(team) : plannedNameOf(change.agent))
            .arg(toUtf8(pathFromUtf8(change.tree->origin).filename()));
    }
    case Intervention::Kind::Rule:
        return Message::tr("%1 is %2").arg(change.name).arg(change.value);
    case Intervention::Kind::Stat:
        return Message::tr("%1 has %2 %3").arg(plannedNameOf(change.agent)).arg(change.name).arg(change.value);
    case Intervention::Kind::Move:
        return Message::tr("%1 is moved to (%2, %3)").arg(plannedNameOf(change.agent)).arg(at.x).arg(at.y);
    case Intervention::Kind::Enemy:
        return Message::tr("an enemy (%1) is placed at (%2, %3)").arg(change.name).arg(at.x).arg(at.y);
    case Intervention::Kind::Hold:
        return Message::tr("%1: %2 is held back for %3 s")
            .arg(plannedNameOf(change.agent))
            .arg(change.name)
            .arg(change.value);
    case Intervention::Kind::Force:
        return Message::tr("%1: %2 is forced for %3 s")
            .arg(plannedNameOf(change.agent))
            .arg(change.name)
            .arg(change.value);
    case Intervention::Kind::RunnerUp:
        return Message::tr("%1: %2 takes its runner-up for %3 s")
            .arg(plannedNameOf(change.agent))
            .arg(change.name)
            .arg(change.value);
    case Intervention::Kind::Item:
        break;
    }
    return Message::tr("an item (%1) is placed at (%2, %3)").arg(change.name).arg(at.x).arg(at.y);
}

Message Scene::describeInterventions() const {
    std::vector<Message> parts;
    parts.reserve(interventions.size());
    for (const Intervention& change : interventions) {
        parts.push_back(describe(change));
    }
    return Message::list(parts);
}

Result<AgentId> Scene::findPlannedAgent(std::int64_t number) const {
    if (number < 0 || static_cast<std::size_t>(number) >= plannedAgentCount()) {
        return fail(Message::tr("there is no agent %1; the agents are numbered 0 to %2")
                        .arg(number)
                        .arg(plannedAgentCount() - 1));
    }
    return AgentId(number);
}

} // namespace botscope
