#include "widgets/tree/tree_outline.h"

#include "widgets/common/qt_text.h"

#include <QStringList>

using namespace Qt::StringLiterals;

namespace botscope {

TreeOutline TreeOutline::of(const Tree& tree) {
    TreeOutline outline;
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        const NodeLabel& label = tree.labels[i];

        outline.add({toQt(label.name), summarise(label.attributes), label.type, tree.nodes[i].role,
                     tree.nodes[i].parent, tree.isSwitchedOff(NodeId(i))});
    }
    return outline;
}

QString TreeOutline::summarise(std::span<const Attribute> attributes) {
    QStringList parts;
    for (const Attribute& attribute : attributes) {
        parts << (attribute.name == "code" ? toQt(attribute.value)
                                           : u"%1=%2"_s.arg(toQt(attribute.name), toQt(attribute.value)));
    }
    return parts.join(u' ').simplified();
}

NodeId TreeOutline::add(Entry entry) {
    const NodeId added(entries.size());
    entries.push_back(std::move(entry));
    for (NodeId node = added; node.valid(); node = (*this)[node].parent) {
        entries[node.index()].end = NodeId(entries.size());
    }
    return added;
}

std::vector<NodeId> TreeOutline::childrenOf(NodeId node) const {
    std::vector<NodeId> children;
    for (NodeId child(node.index() + 1); child < (*this)[node].end; child = (*this)[child].end) {
        children.push_back(child);
    }
    return children;
}

std::vector<NodeId> TreeOutline::search(const QString& text) const {
    std::vector<NodeId> found;
    for (std::size_t i = 0; i < entries.size() && !text.isEmpty(); ++i) {
        const Entry& entry = entries[i];
        if (entry.title.contains(text, Qt::CaseInsensitive) || entry.subtitle.contains(text, Qt::CaseInsensitive) ||
            toQt(entry.type).contains(text, Qt::CaseInsensitive)) {
            found.emplace_back(i);
        }
    }
    return found;
}

} // namespace botscope
