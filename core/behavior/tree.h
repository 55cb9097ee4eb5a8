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
    /// Whether it has a hook, or is faulty. One flag keeps both out of the way of all other nodes.
    bool guarded = false;
    NodeId parent;
    /// The first node that is not below this one: its next sibling, if it has one.
    NodeId end;
    /// Where its state starts among an agent's cells.
    std::uint32_t cell = 0;
    Script script;
    const LeafType* leaf = nullptr;
    const BuiltIn* builtIn = nullptr;
    /// In the order of the type's ports. Of a foreign node, those that name keys.
    std::vector<Binding> ports;
    /// In the order of Hook.
    std::vector<std::pair<Hook, Script>> hooks;
    /// Of a leaf: one for each port that takes a formula. That of a port which is left out is empty.
    std::vector<Script> formulas;
    /// Of a Transition: the state that it leads to.
    NodeId target;
    /// Of an Option: the key that shows its score.
    Slot scoreSlot;

    /// Those of its type. A foreign node has none.
    std::span<const Port> declaredPorts() const;
    /// Null if it has none.
    const Script* hook(Hook wanted) const;
};

struct KeyUse {
    Slot slot;
    bool reads = false;
    bool writes = false;

    bool operator==(const KeyUse&) const = default;
};

/// What people need of a node.
struct NodeLabel {
    /// Its name, or else its type.
    std::string name;
    std::string type;
    Message description;
    std::vector<Attribute> attributes;
    int line = 0;
    /// The included file that it stands in, if any.
    std::string file;
    /// Why it fails whenever a dry run ticks it; empty if it is sound.
    Message fault;
    /// The attribute that the fault lies in; empty if it concerns the whole node.
    std::string faultyAttribute;
    /// In the order of the slots.
    std::vector<KeyUse> keys;
    /// Of a SubTree: what the keys of that call start with.
    std::string keyPrefix;
    /// What it was compiled from, in the tree's source.
    const SourceNode* source = nullptr;

    /// Null if it has none.
    const Attribute* attribute(std::string_view wanted) const;
};

/// An input port that the main tree declares with a default. Scripts read it by its name.
struct Parameter {
    std::string name;
    std::string description;
    Value fallback;
    /// The default, unless the run has set it.
    Value value;
};

/// One of the vocabulary's optional senses that a tree reads.
struct SenseUse {
    Slot slot;
    std::size_t index = 0;
};

/// The keys that the runtime and the game fill only for a tree that uses them.
struct FilledKeys {
    Slot time;
    std::vector<SenseUse> senses;
    /// One for each call that asks the world. It is named like the call, and is set only in a tick that makes it.
    std::vector<Slot> answers;
    /// One for each option of a Utility, named "score(Eat)".
    std::vector<Slot> scores;
};

/// The name of the key that shows an option's score.
inline std::string scoreKeyOf(std::string_view option) {
    return "score(" + std::string(option) + ")";
}

inline bool isScoreKey(std::string_view key) {
    return key.starts_with("score(");
}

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
    /// The constants that calls give to subtrees which change them. The first tick writes them, and sets the last cell.
    std::vector<std::pair<Slot, Value>> presets;
    /// As WriteCounters::cellOf.
    std::vector<std::uint32_t> writeCounters;
    std::vector<Parameter> parameters;
    FilledKeys filled;
    /// The leaves that have formulas.
    std::vector<NodeId> choosers;
    /// Why it cannot be run, if it cannot: unknown nodes and keys, which are warnings until a game is to run it, and
    /// errors of type and in the extensions.
    Diagnostics obstacles;

    const Node& operator[](NodeId id) const { return nodes[id.index()]; }
    const NodeLabel& label(NodeId id) const { return labels[id.index()]; }
    bool isWithin(NodeId node, NodeId ancestor) const { return ancestor <= node && node < (*this)[ancestor].end; }

    /// Through its ports, its script, and its pre- and post-conditions. A foreign node's port both reads and writes,
    /// unless a model says which.
    std::span<const KeyUse> keysUsedBy(NodeId id) const { return label(id).keys; }
    /// Whether it is a leaf that only a game or another program can run.
    bool needsMock(NodeId id) const {
        const Node& node = (*this)[id];
        return node.type == NodeType::Leaf || (node.type == NodeType::Foreign && node.end.index() == id.index() + 1);
    }
    /// Whether it is a parent of a type that Botscope does not know, even if it is declared to act like one that it
    /// does.
    bool isGuessed(NodeId id) const;
    /// Whether it has `_skipIf="true"`. The nodes below it do not count.
    bool isSwitchedOff(NodeId id) const;

    /// Whether the tree can only read the key.
    bool isReadOnly(Slot slot) const;
    /// The StateMachine that a State or a Transition belongs to.
    NodeId machineOf(NodeId id) const;

    /// Those of that type.
    std::vector<NodeId> childrenOf(NodeId id, NodeType type) const;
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
