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
    return origin == Origin::BtLog
               ? Message::tr("A .btlog holds only changes of status. It cannot tell where the agent was, what a "
                             "condition read, why a leaf "
                             "failed, or which nodes were skipped, and the ends of its ticks are inferred.")
               : Message();
}

std::size_t Scene::agentCount() const {
    std::size_t count = 0;
    for (const Squad& squad : squads) {
        count += squad.size;
    }
    return count;
}

const Squad& Scene::squadOf(AgentId agent) const {
    std::size_t end = 0;
    for (const Squad& squad : squads) {
        end += squad.size;
        if (agent.index() < end) {
            return squad;
        }
    }
    return squads.back();
}

Message Scene::nameOf(AgentId agent) const {
    const Team team = squadOf(agent).team;
    if (team == Team::None) {
        return Message::tr("Agent %1").arg(agent.value);
    }
    return Message::tr("%1 %2").arg(botscope::nameOf(team)).arg(agent.value);
}

Message Scene::describe(const Intervention& change) const {
    const Vec2 at = rounded(change.at, tenths);
    switch (change.kind) {
    case Intervention::Kind::Tree: {
        const Team team = squadOf(change.agent).team;
        return Message::tr("%1 runs %2")
            .arg(team == Team::None ? nameOf(change.agent) : botscope::nameOf(team))
            .arg(toUtf8(pathFromUtf8(change.tree->origin).filename()));
    }
    case Intervention::Kind::Rule:
        return Message::tr("%1 is %2").arg(change.name).arg(change.value);
    case Intervention::Kind::Stat:
        return Message::tr("%1 has %2 %3").arg(nameOf(change.agent)).arg(change.name).arg(change.value);
    case Intervention::Kind::Move:
        return Message::tr("%1 is moved to (%2, %3)").arg(nameOf(change.agent)).arg(at.x).arg(at.y);
    case Intervention::Kind::Enemy:
        return Message::tr("an enemy (%1) is placed at (%2, %3)").arg(change.name).arg(at.x).arg(at.y);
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

Result<AgentId> Scene::findAgent(std::int64_t number) const {
    if (number < 0 || static_cast<std::size_t>(number) >= agentCount()) {
        return fail(
            Message::tr("there is no agent %1; the agents are numbered 0 to %2").arg(number).arg(agentCount() - 1));
    }
    return AgentId(number);
}

Message nameOf(Team team) {
    if (team == Team::None) {
        return {};
    }
    return team == Team::Red ? Message::tr("Red") : Message::tr("Blue");
}

} // namespace botscope
