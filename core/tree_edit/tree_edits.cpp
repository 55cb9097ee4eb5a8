#include "core/tree_edit/tree_edits.h"

#include "core/tree_xml/tree_declarations.h"
#include "core/tree_xml/tree_models.h"
#include "core/tree_xml/tree_spelling.h"

#include <algorithm>

namespace botscope {
namespace {

constexpr std::string_view mainAttribute = "main_tree_to_execute";

/// A State, an Option or a Transition fits only under certain parents. This gives its place in the nearest one, after
/// the child that holds `near`. It gives nothing for any other type, or without such a parent.
std::optional<NodePath> placeUnderOwner(const TreeText& text, const NodePath& near, const std::string& type) {
    const auto owns = [&](const std::string& parent) {
        return (type == "Option" && parent == "Utility") || (type == "State" && parent == "StateMachine") ||
               (type == "Transition" && (parent == "State" || parent == "StateMachine"));
    };
    NodePath owner = near;
    while (owner.size() >= 2 && !owns(writtenTypeOf(text[owner]))) {
        owner.pop_back();
    }
    if (owner.size() < 2) {
        return std::nullopt;
    }
    const std::vector<MarkupElement>& children = text[owner].children;
    const auto isTransition = [](const MarkupElement& child) { return writtenTypeOf(child) == "Transition"; };
    const std::size_t last =
        type == "Transition" ? std::ranges::find_if_not(children, isTransition) - children.begin() : children.size();
    return childOf(owner, owner == near ? last : std::min<std::size_t>(near[owner.size()] + 1, last));
}

/// Empty if there is none.
NodePath findChild(const TreeText& text, const NodePath& parent,
                   const std::function<bool(const MarkupElement&)>& wanted) {
    const auto& children = text[parent].children;
    const auto found = std::ranges::find_if(children, wanted);
    return found == children.end() ? NodePath() : childOf(parent, found - children.begin());
}

NodePath findTagged(const TreeText& text, const NodePath& parent, std::string_view tag) {
    return findChild(text, parent, [&](const MarkupElement& one) { return one.tag == tag; });
}

NodePath endOf(const TreeText& text, const NodePath& parent) {
    return childOf(parent, text[parent].children.size());
}

NodePath findModel(const TreeText& text, const std::string& id, bool subtree) {
    const NodePath models = findTagged(text, {}, "TreeNodesModel");
    const auto describes = [&](const MarkupElement& one) {
        return one.valueOf("ID") == id && (declaredKindOf(one) == DeclaredKind::SubTree) == subtree;
    };
    return models.empty() ? models : findChild(text, models, describes);
}

void checkTreeId(TreeText& text, const NodeCatalog& catalog, const std::string& id) {
    const NodeEntry* same = catalog.find(id, true);
    if (trimmed(id).empty()) {
        text.refuse(Message::tr("a tree needs a name"));
    } else if (same != nullptr && same->origin == NodeEntry::Origin::Subtree) {
        text.refuse(Message::tr("there is a tree \"%1\" already").arg(id));
    }
}

void setOrRemove(TreeText& text, const NodePath& path, std::string_view name, const std::optional<std::string>& value) {
    if (value) {
        text.setAttribute(path, name, *value);
    } else {
        text.removeAttribute(path, name);
    }
}

void updatePorts(TreeText& text, const NodePath& entry, const std::vector<PortModel>& ports) {
    for (std::size_t index = text[entry].children.size(); index-- > 0;) {
        const MarkupElement& child = text[childOf(entry, index)];
        if (directionOf(child) && std::ranges::find(ports, child.valueOf("name"), &PortModel::name) == ports.end()) {
            text.remove(childOf(entry, index));
        }
    }
    std::size_t next = 0;
    for (const PortModel& port : ports) {
        const NodePath path = findChild(text, entry, [&](const MarkupElement& one) {
            return directionOf(one) && one.valueOf("name") == port.name;
        });
        if (path.empty()) {
            text.insert(childOf(entry, next++), formatPort(port));
            continue;
        }
        if (directionOf(text[path]) != port.direction) {
            text.setTag(path, portTags[port.direction]);
        }
        if (text[path].valueOf("type") != port.type) {
            setOrRemove(text, path, "type", port.type.empty() ? std::nullopt : std::optional(port.type));
        }
        setOrRemove(text, path, "default", port.fallback);
        text.setWords(path, port.description);
        next = path.back() + 1;
    }
}

void updateDescription(TreeText& text, const NodePath& entry, const std::string& description) {
    if (readModel(text[entry]).description == description) {
        return;
    }
    if (const NodePath own = findTagged(text, entry, "description"); !own.empty()) {
        return text.setWords(own, description);
    }
    if (findTagged(text, entry, "MetadataFields").empty()) {
        text.insert(endOf(text, entry), "<MetadataFields/>");
    }
    const NodePath fields = findTagged(text, entry, "MetadataFields");
    NodePath field =
        findChild(text, fields, [](const MarkupElement& one) { return one.attribute("description") != nullptr; });
    if (field.empty()) {
        field = endOf(text, fields);
        text.insert(field, "<Metadata/>");
    }
    text.setAttribute(field, "description", description);
}

void checkModel(TreeText& text, const std::string& oldId, const NodeModel& model) {
    const bool subtree = model.kind == DeclaredKind::SubTree;
    const auto refuseName = [&](const std::string& name) {
        text.refuse(Message::tr("\"%1\" cannot be the name of a node type or a port").arg(name));
    };
    if (model.id != oldId && (!isXmlName(model.id) || declaredKindOf({model.id}) != DeclaredKind::None)) {
        refuseName(model.id);
    }
    const BuiltIn* builtIn = findBuiltIn(model.id);
    if (model.id != oldId &&
        ((builtIn != nullptr && !isOfNav2(builtIn->type)) || !findModel(text, model.id, subtree).empty())) {
        text.refuse(Message::tr("there is a node type \"%1\" already").arg(model.id));
    }
    for (const PortModel& port : model.ports) {
        if (!isXmlName(port.name) || port.name == "name" || port.name == "ID" || port.name.starts_with('_')) {
            refuseName(port.name);
        } else if (std::ranges::count(model.ports, port.name, &PortModel::name) > 1) {
            text.refuse(Message::tr("two ports have the name \"%1\"").arg(port.name));
        }
    }
}

} // namespace

TreeText newTreeText() {
    return *TreeText::parse("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                            "<root BTCPP_format=\"4\" main_tree_to_execute=\"Main\">\n"
                            "  <BehaviorTree ID=\"Main\">\n"
                            "  </BehaviorTree>\n"
                            "</root>\n");
}

std::vector<NodePath> treesIn(const TreeText& text) {
    std::vector<NodePath> trees;
    for (std::size_t index = 0; index < text.root().children.size(); ++index) {
        if (text.root().children[index].tag == "BehaviorTree") {
            trees.push_back({index});
        }
    }
    return trees;
}

NodePath findTree(const TreeText& text, std::string_view id) {
    NodePath last;
    for (const NodePath& tree : treesIn(text)) {
        if (text[tree].valueOf("ID") == id) {
            last = tree;
        }
    }
    return last;
}

bool hasRoom(const TreeText& text, const NodeCatalog& catalog, const NodePath& parent) {
    const MarkupElement& element = text[parent];
    if (parent.size() < 2) {
        return element.tag == "BehaviorTree" && element.children.empty();
    }
    const NodeRole role = catalog.roleOf(element);
    return role == NodeRole::Control || (role == NodeRole::Decorator && element.children.empty());
}

std::optional<NodePath> placeBeside(const TreeText& text, const NodeCatalog& catalog, NodePath node, bool after) {
    for (; node.size() > 2; node.pop_back()) {
        if (hasRoom(text, catalog, parentOf(node))) {
            if (after) {
                ++node.back();
            }
            return node;
        }
    }
    return std::nullopt;
}

NodePath addNear(TreeText& text, const NodeCatalog& catalog, NodePath near, const NodeFragment& fragment, bool inside) {
    if (near.empty()) {
        text.refuse(Message::tr("add a tree first"));
        return near;
    }
    if (near.size() == 1 && !text[near].children.empty()) {
        near.push_back(0);
    }
    std::optional<NodePath> place =
        inside && hasRoom(text, catalog, near) ? endOf(text, near) : placeBeside(text, catalog, near, true);
    const auto owned =
        fragment.nodes.empty() ? std::nullopt : placeUnderOwner(text, near, writtenTypeOf(fragment.nodes.front()));
    if (owned) {
        place = owned;
    } else if (!place) {
        near.resize(2);
        text.wrap(near, "<Sequence/>");
        place = childOf(near, 1);
    } else if (fragment.nodes.size() > 1 &&
               (place->size() == 2 || catalog.roleOf(text[parentOf(*place)]) != NodeRole::Control)) {
        text.insert(*place, "<Sequence/>");
        place->push_back(0);
    }
    text.insert(*place, fragment.xml);
    return *place;
}

void changeType(TreeText& text, const NodePath& node, const NodeEntry& old, const NodeEntry& wanted) {
    const std::size_t children = text[node].children.size();
    if (wanted.role != NodeRole::Control && children > (wanted.isParent() ? 1 : 0)) {
        return text.refuse(Message::tr("%1 has no room for the children of this node").arg(wanted.type));
    }
    const bool wasCall = old.role == NodeRole::SubTree;
    const bool isCall = wanted.role == NodeRole::SubTree;
    const bool spelledOut = declaredKindOf(text[node]) != DeclaredKind::None;
    for (const PortEntry& port : old.ports) {
        if (wanted.port(port.name) == nullptr) {
            text.removeAttribute(node, port.name);
        }
    }
    if (wasCall && !isCall) {
        for (const char* name : {"_autoremap", "__autoremap", "__shared_blackboard"}) {
            text.removeAttribute(node, name);
        }
    }
    if (isCall || (spelledOut && !wasCall) || !isXmlName(wanted.type)) {
        if (declaredKindOf(text[node]) != kindOf(wanted.role)) {
            text.setTag(node, kindTags[kindOf(wanted.role)]);
        }
        text.setAttribute(node, "ID", wanted.type);
    } else {
        text.setTag(node, wanted.type);
        text.removeAttribute(node, "ID");
    }
}

bool isSwitchedOff(const MarkupElement& node) {
    return node.valueOf("_skipIf") == "true";
}

void switchBranch(TreeText& text, const NodePath& node, bool on) {
    if (isSwitchedOff(text[node]) != on) {
        return;
    }
    if (on) {
        text.removeAttribute(node, "_skipIf");
        text.renameAttribute(node, keptSkipIf, "_skipIf");
    } else {
        text.removeAttribute(node, keptSkipIf);
        text.renameAttribute(node, "_skipIf", keptSkipIf);
        text.setAttribute(node, "_skipIf", "true");
    }
}

NodePath addTree(TreeText& text, const NodeCatalog& catalog, const std::string& id, std::string_view content) {
    checkTreeId(text, catalog, id);
    const std::vector<NodePath> trees = treesIn(text);
    if (trees.size() == 1 && text.root().valueOf(mainAttribute).empty()) {
        // Only a file's one tree may go without an ID, and be run without being named.
        if (text[trees.front()].valueOf("ID").empty()) {
            text.setAttribute(trees.front(), "ID", id == "Main" ? "MainTree" : "Main");
        }
        text.setAttribute({}, mainAttribute, text[trees.front()].valueOf("ID"));
    }
    const NodePath tree{trees.empty() ? 0 : trees.back().front() + 1};
    text.insert(tree, "<BehaviorTree ID=\"" + escapeXml(id) + "\">\n</BehaviorTree>");
    if (!content.empty()) {
        text.insert(childOf(tree, 0), content);
    }
    return tree;
}

NodePath extractSubtree(TreeText& text, const NodeCatalog& catalog, const NodePath& node, const std::string& id) {
    const std::string sharing = formatOf(text.root(), text.text()) == 3 ? "__shared_blackboard" : "_autoremap";
    NodePath tree = addTree(text, catalog, id, text.copy(node));
    text.replace(node, "<SubTree ID=\"" + escapeXml(id) + "\" " + sharing + "=\"true\"/>");
    return tree;
}

void renameTree(TreeText& text, const NodeCatalog& catalog, const NodePath& tree, const std::string& id) {
    const std::string old = text[tree].valueOf("ID");
    if (id == old) {
        return;
    }
    checkTreeId(text, catalog, id);
    if (!old.empty()) {
        text.retypeAll(
            [&](const MarkupElement& one) {
                return writtenTypeOf(one) == old && catalog.roleOf(one) == NodeRole::SubTree;
            },
            id);
        if (text.root().valueOf(mainAttribute) == old) {
            text.setAttribute({}, mainAttribute, id);
        }
    }
    text.setAttribute(tree, "ID", id);
}

void removeTree(TreeText& text, const NodePath& tree) {
    const std::string id = text[tree].valueOf("ID");
    if (const NodePath model = findModel(text, id, true); !model.empty()) {
        text.remove(model);
    }
    text.remove(tree);
    if (text.root().valueOf(mainAttribute) == id && findTree(text, id).empty()) {
        const std::vector<NodePath> left = treesIn(text);
        setOrRemove(text, {}, mainAttribute,
                    left.empty() ? std::nullopt : std::optional(text[left.front()].valueOf("ID")));
    }
}

void setModel(TreeText& text, const std::string& oldId, const NodeModel& model) {
    checkModel(text, oldId, model);
    const bool subtree = model.kind == DeclaredKind::SubTree;
    const NodePath entry = oldId.empty() ? NodePath() : findModel(text, oldId, subtree);
    if (entry.empty()) {
        if (findTagged(text, {}, "TreeNodesModel").empty()) {
            text.insert(endOf(text, {}), "<TreeNodesModel/>");
        }
        text.insert(endOf(text, findTagged(text, {}, "TreeNodesModel")), formatModel(model, text.indentation()));
    } else {
        if (declaredKindOf(text[entry]) != model.kind) {
            text.setTag(entry, kindTags[model.kind]);
        }
        updatePorts(text, entry, model.ports);
        updateDescription(text, entry, model.description);
    }
    if (!oldId.empty() && oldId != model.id) {
        text.retypeAll(
            [&](const MarkupElement& one) {
                return writtenTypeOf(one) == oldId && declaredKindOf(one) != DeclaredKind::SubTree;
            },
            model.id);
    }
}

Declarations declarationsIn(const TreeText& text) {
    Declarations declarations;
    for (const MarkupElement& child : text.root().children) {
        if (isDeclaration(child)) {
            std::ignore = readDeclaration(child, declarations); // The file's problems tell of it.
        }
    }
    return declarations;
}

void setDeclarations(TreeText& text, const Declarations& declarations) {
    if (declarations == declarationsIn(text)) {
        return;
    }
    for (std::size_t index = text.root().children.size(); index > 0; --index) {
        if (isDeclaration(text[{index - 1}])) {
            text.remove({index - 1});
        }
    }
    if (const std::string xml = formatDeclarations(declarations); !xml.empty()) {
        text.insert(endOf(text, {}), trimmed(xml));
    }
}

} // namespace botscope
