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
    void addObstacle(Diagnostic obstacle);
    /// Marks the node as one that cannot run: an obstacle for a game, and a failure in a dry run.
    void addFault(Node& node, NodeLabel& label, Severity severity, Place place, Message cause);
    /// Whether it would keep another obstacle. Finding a suggestion for one is slow.
    bool wantsObstacles() const;

private:
    void report(Diagnostics& list, Diagnostic problem);

    std::set<std::string> told_;
};

/// Where a byte of an attribute's value stands. `line` is that of its node.
Place placeIn(const Attribute& attribute, std::size_t offset, int line);

struct NodeBinder {
    const Vocabulary& vocabulary;
    const SourceNode& source;
    std::string_view file;
    const Scope& scope;
    KeyTable& keys;
    Lexicon& lexicon;
    CompileLog& log;
    Node& node;
    NodeLabel& label;
    /// How many calls in the node's formulas have asked the world so far.
    int formulaCalls = 0;

    void bindHooks();
    void bindLeaf(const LeafType& leaf);
    void bindBuiltIn(const BuiltIn& builtIn);
    /// `model` may be null.
    void bindForeign(const NodeModel* model);

    /// As CompileLog::addFault.
    void markFaulty(Message cause, std::string_view attribute = {});

private:
    void noteUse(Slot slot, bool reads, bool writes, std::string_view attribute);
    bool isExtension() const {
        return node.leaf != nullptr ? node.leaf->isExtension : botscope::isExtension(node.type);
    }
    std::expected<Binding, Message> answerFor(std::string_view call, bool takesKey);
    std::expected<std::size_t, Message> findFact(std::string_view name) const;
    /// What a script is for. Only statements can change keys, and only a formula is about a candidate.
    enum class Purpose : std::uint8_t { Statements, Expression, Formula };
    Script compile(const Attribute& code, Purpose purpose = Purpose::Statements);
    /// The script of a built-in node, whose port may name a key in place of holding the script.
    Script compileCode(const Attribute& code);
    void rejectScript(Place place, Message cause);
    void noteUses(const Script& script, const Attribute& code);
    /// Empty if the attribute is missing or blank.
    Script compileIfGiven(const Port& port, Purpose purpose);
    std::expected<Binding, Message> bind(const Port& port, const Attribute& given);
    void bindPorts(std::span<const Port> ports);
    void checkPortsAreKnown(std::span<const Port> ports, std::string_view scriptPort);
    void checkLiterals(const BuiltIn& builtIn);
    void bindExtension(const BuiltIn& builtIn);
};

} // namespace botscope
