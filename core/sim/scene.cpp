#include "core/sim/scene.h"

namespace botscope {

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
