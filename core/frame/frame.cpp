#include "core/frame/frame.h"

#include <numeric>

namespace botscope {

Message nameOf(Phase phase) {
    switch (phase) {
    case Phase::Senses:
        return Message::tr("Senses");
    case Phase::Trees:
        return Message::tr("Trees");
    case Phase::Paths:
        return Message::tr("Paths");
    case Phase::Steering:
        return Message::tr("Steering");
    case Phase::Rules:
        return Message::tr("Rules");
    case Phase::Recording:
        break;
    }
    return Message::tr("Recording");
}

Message nameOf(EventKind kind) {
    const std::array<Message, eventKindCount> names{
        Message::tr("Shot"),    Message::tr("Bite"),     Message::tr("Pickup"),  Message::tr("Use"),
        Message::tr("Removal"), Message::tr("Drop"),     Message::tr("Death"),   Message::tr("Checkpoint"),
        Message::tr("Capture"), Message::tr("Resupply"), Message::tr("Respawn"), Message::tr("Other")};
    return names[static_cast<std::size_t>(kind)];
}

double Timings::total() const {
    return std::accumulate(microseconds.begin(), microseconds.end(), 0.0);
}

const Mind* Frame::mindOf(AgentId agent) const {
    return agent.index() < minds.size() && minds[agent.index()].values.count > 0 ? &minds[agent.index()] : nullptr;
}

std::optional<Thought> Frame::thoughtOf(AgentId agent) const {
    const Mind* mind = mindOf(agent);
    if (mind == nullptr) {
        return std::nullopt;
    }
    const auto copy = [](auto span) { return std::vector(span.begin(), span.end()); };
    // The values of a .btlog are its timings, and nothing that a node could have read.
    const Slice<Value> read = scene->origin == Origin::BtLog ? Slice<Value>() : mind->values;
    return Thought{tick, copy(steps[mind->steps]), copy(writes[mind->writes]), copy(values[read]), mind->decision};
}

Value Frame::valueOf(AgentId agent, std::string_view key) const {
    const Mind* mind = mindOf(agent);
    const Slot slot = mind != nullptr ? scene->treeOf(agent).findKey(key) : Slot();
    return slot.valid() ? values[mind->values][slot.index()] : Value();
}

void Frame::roundDrawnValues() {
    for (Entity& entity : entities) {
        entity.position = rounded(entity.position, hundredths);
        entity.heading = nearestWhole(entity.heading);
        for (double* amount : {&entity.radius, &entity.health, &entity.ammo, &entity.aim}) {
            *amount = rounded(*amount, hundredths);
        }
    }
    for (Event& event : events) {
        event.from = rounded(event.from, hundredths);
        event.at = rounded(event.at, hundredths);
    }
    for (Force& force : forces.elements) {
        force.acceleration = rounded(force.acceleration, tenths);
    }
    for (double& time : timings.microseconds) {
        time = rounded(time, tenths);
    }
    for (Belief& belief : beliefs.elements) {
        belief.at = rounded(belief.at, hundredths);
    }
}

} // namespace botscope
