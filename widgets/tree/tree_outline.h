// A tree as plain boxes: all that laying it out and drawing it need, whether it is compiled or only written.
#pragma once

#include "core/behavior/tree.h"

#include <QString>

namespace botscope {

struct TreeOutline {
    struct Entry {
        QString title;
        /// A second line, where the layout has room: its script or its ports.
        QString subtitle;
        std::string type;
        NodeRole role = NodeRole::Action;
        /// None for the root.
        NodeId parent;
        bool switchedOff = false;
        /// The first node that is not below this one. `add` keeps it.
        NodeId end;

        bool operator==(const Entry&) const = default;
    };

    /// Depth-first.
    std::vector<Entry> entries;

    bool operator==(const TreeOutline&) const = default;

    static TreeOutline of(const Tree& tree);
    /// The script of a node, or else its ports, on one line.
    static QString summarise(std::span<const Attribute> attributes);

    /// Nodes are added depth-first.
    NodeId add(Entry entry);

    const Entry& operator[](NodeId node) const { return entries[node.index()]; }
    bool isWithin(NodeId node, NodeId ancestor) const { return ancestor <= node && node < (*this)[ancestor].end; }
    bool hasChildren(NodeId node) const { return (*this)[node].end.index() > node.index() + 1; }
    std::vector<NodeId> childrenOf(NodeId node) const;
    /// The nodes whose title, subtitle or type holds the text, in any letter case.
    std::vector<NodeId> search(const QString& text) const;
};

} // namespace botscope
