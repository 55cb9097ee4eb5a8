#include "core/behavior/extensions.h"

namespace botscope {

DeclaredKind kindOf(NodeRole role) {
    using enum DeclaredKind;
    constexpr std::array kinds{Control, Decorator, SubTree, Action, Condition};
    return kinds[static_cast<std::size_t>(role)];
}

std::vector<Port> allPortsOf(const BuiltIn& builtIn) {
    std::vector<Port> ports = builtIn.ports;
    if (builtIn.script) {
        ports.insert(ports.begin(), *builtIn.script);
    }
    return ports;
}

bool hasOwnNode(const TreeSource& source, std::string_view type, NodeRole role, std::span<const Port> ports) {
    const NodeModel* model = source.model(type);
    const auto isOurs = [&](const PortModel& port) { return std::ranges::count(ports, port.name, &Port::name) > 0; };
    return std::ranges::count(source.trees, type, &SourceTree::id) > 0 ||
           (model != nullptr && (model->kind != kindOf(role) || !std::ranges::all_of(model->ports, isOurs)));
}

Message misfitOf(const SourceNode& node, NodeType type, std::span<const Port> ports, NodeType parent) {
    const auto lacksChild = [&](std::string_view wanted) {
        return std::ranges::count(node.children, wanted, &SourceNode::type) == 0;
    };
    if (type == NodeType::StateMachine && lacksChild("State")) {
        return Message::tr("%1 needs at least one %2").arg(node.type).arg("State");
    }
    if (type == NodeType::Utility && lacksChild("Option")) {
        return Message::tr("%1 needs at least one %2").arg(node.type).arg("Option");
    }
    if (type == NodeType::State && parent != NodeType::StateMachine) {
        return Message::tr("%1 must stand directly under a %2").arg(node.type).arg("StateMachine");
    }
    if (type == NodeType::Option && parent != NodeType::Utility) {
        return Message::tr("%1 must stand directly under a %2").arg(node.type).arg("Utility");
    }
    if (type == NodeType::Transition && parent != NodeType::StateMachine && parent != NodeType::State) {
        return Message::tr("Transition must stand directly under a StateMachine or a State");
    }
    if ((type == NodeType::Transition || type == NodeType::Leaf) && !node.children.empty()) {
        return Message::tr("%1 cannot have children").arg(node.type);
    }
    if (type == NodeType::RateController && node.children.size() != 1) {
        return Message::tr("%1 needs exactly one child").arg(node.type);
    }
    if (isOfNav2(type) && node.children.empty()) {
        return Message::tr("%1 needs at least one child").arg(node.type);
    }
    for (const Port& port : ports) {
        if (!port.fallback && node.attribute(port.name) == nullptr) {
            return Message::tr("%1 needs the port \"%2\"").arg(node.type).arg(port.name);
        }
    }
    return {};
}

} // namespace botscope
