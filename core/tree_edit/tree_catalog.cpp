#include "core/tree_edit/tree_catalog.h"

#include "core/tree_xml/tree_models.h"
#include "core/tree_xml/tree_spelling.h"

#include <algorithm>

namespace botscope {
namespace {

NodeRole roleOfKind(DeclaredKind kind, bool hasChildren = false) {
    using enum NodeRole;
    const std::array roles{hasChildren ? Control : Action, Action, Condition, Control, Decorator, SubTree};
    return roles[static_cast<std::size_t>(kind)];
}

PortEntry entryOf(const Port& port) {
    const PortModel model = modelOf(port);
    const bool truth = port.type == ValueType::Bool && !port.isFormula;
    return {.name = port.name,
            .direction = model.direction,
            .type = model.type,
            .description = port.description,
            .fallback = port.fallback,
            .choices = truth ? std::vector<std::string>{"true", "false"} : port.choices,
            .required = !port.fallback,
            .isScript = port.isFormula,
            .namesKey = port.namesKey};
}

std::vector<PortEntry> entriesOf(std::span<const Port> ports) {
    std::vector<PortEntry> entries;
    std::ranges::transform(ports, std::back_inserter(entries), entryOf);
    return entries;
}

} // namespace

const PortEntry* NodeEntry::port(std::string_view name) const {
    const auto found = std::ranges::find(ports, name, &PortEntry::name);
    return found == ports.end() ? nullptr : &*found;
}

std::string NodeEntry::xml() const {
    if (role == NodeRole::SubTree || !isXmlName(type)) {
        return "<" + std::string(kindTags[kindOf(role)]) + " ID=\"" + escapeXml(type) + "\"/>";
    }
    return "<" + type + "/>";
}

NodeCatalog::NodeCatalog(const TreeSource& source, const Vocabulary* vocabulary, std::span<const NodeModel> library)
    : format_(source.format) {
    const std::span<const LeafType> leaves = vocabulary != nullptr ? vocabulary->leaves : std::span<const LeafType>();
    addBuiltIns(source, leaves);
    for (const LeafType& leaf : leaves) {
        if (!leaf.isExtension || !hasOwnNode(source, leaf.name, botscope::roleOf(leaf), leaf.ports)) {
            add({leaf.name, botscope::roleOf(leaf), NodeEntry::Origin::Game, leaf.description, entriesOf(leaf.ports)});
        }
    }
    for (const SourceTree& tree : source.trees) {
        add({tree.id, NodeRole::SubTree, NodeEntry::Origin::Subtree,
             tree.file.empty() ? Message::tr("A tree of this file.") : Message::tr("A tree of %1.").arg(tree.file)});
    }
    for (const auto& models : {std::span(source.models), library}) {
        for (const NodeModel& model : models) {
            addModel(model);
        }
    }
    for (const SourceTree& tree : source.trees) {
        addUses(tree.root);
    }
    std::ranges::sort(keys_);
    keys_.erase(std::ranges::unique(keys_).begin(), keys_.end());
}

NodeEntry& NodeCatalog::add(NodeEntry entry) {
    const auto [index, isNew] =
        indices_.emplace(std::pair(entry.type, entry.role == NodeRole::SubTree), entries_.size());
    if (isNew) {
        entries_.push_back(std::move(entry));
    }
    return entries_[index->second];
}

void NodeCatalog::addBuiltIns(const TreeSource& source, std::span<const LeafType> leaves) {
    const auto givesWay = [&](const BuiltIn& builtIn) {
        return isAddedToLibrary(builtIn.type) && (std::ranges::count(leaves, builtIn.name, &LeafType::name) > 0 ||
                                                  hasOwnNode(source, builtIn.name, builtIn.role, allPortsOf(builtIn)));
    };
    for (const BuiltIn& builtIn : builtIns()) {
        if (builtIn.role == NodeRole::SubTree || givesWay(builtIn)) {
            continue;
        }
        NodeEntry& entry = add({std::string(builtIn.name), builtIn.role, NodeEntry::Origin::BuiltIn,
                                builtIn.description, entriesOf(builtIn.ports)});
        if (builtIn.script) {
            // A transition reads "to Attack if ...".
            const auto place = entry.ports.begin() + (builtIn.type == NodeType::Transition ? 1 : 0);
            entry.ports.insert(place, entryOf(*builtIn.script))->isScript = true;
        }
        for (PortEntry& port : entry.ports) {
            if (format_ == 3) {
                port.name = portNameInFormat3(entry.type, port.name);
            }
        }
    }
}

void NodeCatalog::addModel(const NodeModel& model) {
    NodeEntry& entry = add({model.id, roleOfKind(model.kind), NodeEntry::Origin::Model});
    if (entry.origin < NodeEntry::Origin::Subtree || !entry.ports.empty()) {
        return;
    }
    if (!model.description.empty()) {
        entry.description = Message::verbatim(model.description);
    }
    for (const PortModel& port : model.ports) {
        entry.ports.push_back(
            {port.name, port.direction, port.type, Message::verbatim(port.description), port.fallback,
             port.type == "bool" ? std::vector<std::string>{"true", "false"} : std::vector<std::string>()});
    }
}

void NodeCatalog::addUses(const SourceNode& node) {
    const bool callsTree =
        !node.subtree.empty() || (find(node.type, false) == nullptr && find(node.type, true) != nullptr);
    const std::string& type = node.subtree.empty() ? node.type : node.subtree;
    if (type.empty()) {
        return;
    }
    NodeEntry& entry = add({type, callsTree ? NodeRole::SubTree : roleOfKind(node.declared), NodeEntry::Origin::Use,
                            Message::tr("The file uses it, but no model describes it.")});
    if (entry.origin == NodeEntry::Origin::Use && !callsTree && node.declared == DeclaredKind::None &&
        !node.children.empty()) {
        entry.role = NodeRole::Control;
    }
    constexpr std::size_t mostGuessedPorts = 100;
    for (const Attribute& attribute : node.attributes) {
        addKeys(attribute);
        if ((entry.origin == NodeEntry::Origin::Use || callsTree) && entry.ports.size() < mostGuessedPorts &&
            !attribute.name.starts_with('_') && entry.port(attribute.name) == nullptr) {
            entry.ports.push_back({attribute.name, PortDirection::InOut});
        }
    }
    for (const SourceNode& child : node.children) {
        addUses(child);
    }
}

void NodeCatalog::addKeys(const Attribute& attribute) {
    const std::string_view value = trimmed(attribute.value);
    if (value.starts_with('{') && value.ends_with('}')) {
        const std::string_view key = trimmed(value.substr(1, value.size() - 2));
        keys_.emplace_back(key == "=" ? attribute.name : key);
    } else if (attribute.name == "output_key" && !value.empty()) {
        keys_.emplace_back(value);
    } else if (attribute.name == "code" || attribute.name.starts_with('_')) {
        for (const std::string_view statement : split(value, ';')) {
            const std::string_view target = trimmed(statement.substr(0, statement.find(":=")));
            if (statement.contains(":=") && !target.empty()) {
                keys_.emplace_back(target);
            }
        }
    }
}

std::vector<const NodeEntry*> NodeCatalog::offered() const {
    std::vector<const NodeEntry*> offered;
    for (const NodeEntry& entry : entries_) {
        if (!entry.type.empty() && (entry.origin != NodeEntry::Origin::BuiltIn || formatHasNode(format_, entry.type))) {
            offered.push_back(&entry);
        }
    }
    return offered;
}

const NodeEntry* NodeCatalog::find(const std::string& type, bool subtree) const {
    const auto found = indices_.find({type, subtree});
    return found == indices_.end() ? nullptr : &entries_[found->second];
}

const NodeEntry* NodeCatalog::entryFor(const MarkupElement& node) const {
    const std::string type = writtenTypeOf(node);
    const NodeEntry* entry = declaredKindOf(node) == DeclaredKind::SubTree ? nullptr : find(type, false);
    return entry != nullptr ? entry : find(type, true);
}

NodeRole NodeCatalog::roleOf(const MarkupElement& node) const {
    const NodeEntry* entry = entryFor(node);
    return entry != nullptr ? entry->role : roleOfKind(declaredKindOf(node), !node.children.empty());
}

NodeEntry NodeCatalog::describe(const MarkupElement& node) const {
    const NodeEntry* entry = entryFor(node);
    return entry != nullptr ? *entry : NodeEntry{writtenTypeOf(node), roleOf(node)};
}

} // namespace botscope
