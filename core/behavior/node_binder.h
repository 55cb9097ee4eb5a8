// Compiles the attributes of one node: its ports, its script, and its pre- and post-conditions.
#pragma once

#include "core/behavior/key_table.h"
#include "core/behavior/tree.h"

namespace botscope {

/// What is wrong with a tree. A subtree that is called twice is compiled twice, but its faults are told once.
class CompileLog {
public:
    Diagnostics errors;
    Diagnostics obstacles;

    void addError(std::string_view file, Place place, Message cause);
    /// An obstacle keeps a game from running the tree, but not a dry run.
    void addObstacle(SourcePlace place, Message cause);
    /// Whether it would keep another obstacle. Finding a suggestion for one is slow.
    bool wantsObstacles() const;

private:
    void report(Diagnostics& list, Diagnostic problem);

    std::set<std::string> told_;
};

struct NodeBinder {
    const SourceNode& source;
    std::string_view file;
    const Scope& scope;
    KeyTable& keys;
    Lexicon& lexicon;
    CompileLog& log;
    Node& node;
    NodeLabel& label;

    void bindHooks();
    void bindLeaf(const LeafType& leaf);
    void bindBuiltIn(const BuiltIn& builtIn);
    /// `model` may be null.
    void bindForeign(const NodeModel* model);

    /// Marks the node as one that cannot run: an obstacle for a game, and a failure in a dry run.
    void markFaulty(Message cause, std::string_view attribute = {});

private:
    void noteUse(Slot slot, bool reads, bool writes, std::string_view attribute);
    Script compile(const Attribute& code);
    std::expected<Binding, Message> bind(const Port& port, const Attribute& given);
    void bindPorts(std::span<const Port> ports, std::string_view scriptPort);
    void checkLiterals(const BuiltIn& builtIn);
};

} // namespace botscope
