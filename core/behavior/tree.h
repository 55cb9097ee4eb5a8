// A compiled tree. It is immutable, and shared by all agents that run it.
#pragma once

#include "core/behavior/node_types.h"
#include "core/behavior/tree_source.h"
#include "core/behavior/vocabulary.h"

#include <memory>

namespace botscope {

/// What the runtime needs of a node.
struct Node {
    NodeType type = NodeType::Foreign;
    NodeRole role = NodeRole::Action;
    NodeId parent;
    /// The first node that is not below this one: its next sibling, if it has one.
    NodeId end;
    /// Where its state starts among an agent's cells.
    std::uint32_t cell = 0;
    const LeafType* leaf = nullptr;
    /// In the order of the type's ports.
    std::vector<Binding> ports;
    Script script;
};

/// What people need of a node.
struct NodeLabel {
    /// Its name, or else its type.
    std::string name;
    std::string type;
    Message description;
    std::vector<Attribute> attributes;
    int line = 0;
};

struct Tree {
    static constexpr NodeId root{0};

    std::shared_ptr<const TreeSource> source;
    std::shared_ptr<const Vocabulary> vocabulary;
    std::vector<Node> nodes;
    std::vector<NodeLabel> labels;
    /// The name of each slot. A subtree's own keys carry its path: "Attack/target".
    std::vector<std::string> keys;
    Lexicon lexicon;
    std::size_t cellCount = 0;
    /// Why it cannot be run, if it cannot: unknown nodes and keys. These are warnings until a game is to run it.
    Diagnostics obstacles;

    const Node& operator[](NodeId id) const { return nodes[id.index()]; }
    const NodeLabel& label(NodeId id) const { return labels[id.index()]; }
    bool isWithin(NodeId node, NodeId ancestor) const { return ancestor <= node && node < (*this)[ancestor].end; }

    std::vector<NodeId> childrenOf(NodeId id) const;
    /// From the root down to the node.
    std::vector<NodeId> pathTo(NodeId id) const;
    /// The names from the root down, joined by "/".
    std::string pathName(NodeId id) const;
    Slot findKey(std::string_view name) const;
    /// The nodes whose path of names ends in `name`, in any letter case. Of a branch and a node of the same name
    /// inside it, only the branch.
    std::vector<NodeId> findNodes(std::string_view name) const;
};

} // namespace botscope
