#include "widgets/canvas/inspect_tool.h"

#include "core/recording/series.h"
#include "widgets/common/qt_text.h"

namespace botscope {

AgentId agentNear(const Frame* frame, Vec2 place, double reach) {
    if (frame == nullptr) {
        return {};
    }
    AgentId nearest;
    double least = reach;
    for (const std::uint32_t index : frame->agents()) {
        const Entity& body = frame->entities[index];
        const double gap = distance(place, body.position) - body.radius;
        if (gap < least && body.placed) {
            least = gap;
            nearest = frame->members()[index].agent();
        }
    }
    return nearest;
}

QString describeAgent(const Frame& frame, AgentId agent) {
    QStringList lines{toQt(frame.nameOf(agent))};
    if (!frame.bodyOf(agent)->present) {
        lines << InspectTool::tr("Dead");
    } else if (const std::string action = frame.actionOf(agent); !action.empty()) {
        lines << toQt(action);
    }
    for (const Gauge& stat : frame.scene->stats) {
        const Value value = valueOfKey(frame, agent, frame.squadOf(agent)->findKey(stat.key), &stat);
        if (value.type != ValueType::Unset) {
            lines << toQt(Message::tr("%1: %2").arg(stat.title).arg(frame.lexiconOf(agent).describe(value)));
        }
    }
    return lines.join(u'\n');
}

QString InspectTool::hint() const {
    return tr("Click an agent to ask why it acts as it does. Drag to move the view; the wheel zooms.");
}

void InspectTool::press(const Pointer& pointer) {
    if (const AgentId agent = agentNear(session_.shownFrame().get(), pointer.at, pointer.reach); agent.valid()) {
        session_.selection().setAgent(agent);
    }
}

} // namespace botscope
