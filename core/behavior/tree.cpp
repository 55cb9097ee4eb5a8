#include "core/behavior/tree.h"

#include "core/base/text.h"

namespace botscope {

std::span<const Port> Node::declaredPorts() const {
    if (leaf != nullptr) {
        return leaf->ports;
    }
    return builtIn != nullptr ? builtIn->ports : std::span<const Port>();
}

const Script* Node::hook(Hook wanted) const {
    const auto found = std::ranges::find(hooks, wanted, &std::pair<Hook, Script>::first);
    return found == hooks.end() ? nullptr : &found->second;
}

const Attribute* NodeLabel::attribute(std::string_view wanted) const {
    const auto found = std::ranges::find(attributes, wanted, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

bool Tree::isGuessed(NodeId id) const {
    const Node& node = (*this)[id];
    const bool isParent = node.role == NodeRole::Control || node.role == NodeRole::Decorator;
    return isParent && (node.builtIn == nullptr || node.builtIn->name != label(id).type);
}

bool Tree::isSwitchedOff(NodeId id) const {
    const Script* skip = (*this)[id].hook(Hook::SkipIf);
    return skip != nullptr && equalsIgnoringCase(trimmed(skip->text()), "true");
}

std::vector<NodeId> Tree::childrenOf(NodeId id) const {
    std::vector<NodeId> children;
    for (NodeId child(id.value + 1); child < (*this)[id].end; child = (*this)[child].end) {
        children.push_back(child);
    }
    return children;
}

std::vector<NodeId> Tree::childrenOf(NodeId id, NodeType type) const {
    std::vector<NodeId> children = childrenOf(id);
    std::erase_if(children, [&](NodeId child) { return (*this)[child].type != type; });
    return children;
}

bool Tree::isReadOnly(Slot slot) const {
    return slot.index() < vocabulary->senses.size() || slot == filled.time ||
           std::ranges::count(filled.senses, slot, &SenseUse::slot) > 0 ||
           std::ranges::count(filled.answers, slot) > 0 || std::ranges::count(filled.scores, slot) > 0;
}

NodeId Tree::machineOf(NodeId id) const {
    const NodeId parent = (*this)[id].parent;
    return (*this)[parent].type == NodeType::StateMachine ? parent : (*this)[parent].parent;
}

std::vector<NodeId> Tree::pathTo(NodeId id) const {
    std::vector<NodeId> path;
    for (; id.valid(); id = (*this)[id].parent) {
        path.push_back(id);
    }
    std::ranges::reverse(path);
    return path;
}

std::string Tree::pathName(NodeId id) const {
    std::string path;
    for (const NodeId step : pathTo(id)) {
        path += step == root ? "" : "/";
        path += label(step).name;
    }
    return path;
}

Slot Tree::findKey(std::string_view name) const {
    const auto found = std::ranges::find(keys, name);
    return found == keys.end() ? Slot() : Slot(found - keys.begin());
}

std::vector<NodeId> Tree::findNodes(std::string_view name) const {
    const std::string ending = "/" + lowerCase(name);
    std::vector<NodeId> found;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const NodeId id(i);
        const bool insideMatch = !found.empty() && isWithin(id, found.back());
        if (!insideMatch && ("/" + lowerCase(pathName(id))).ends_with(ending)) {
            found.push_back(id);
        }
    }
    return found;
}

} // namespace botscope
