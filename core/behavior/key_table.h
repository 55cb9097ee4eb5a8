// Resolves the names in a tree to blackboard slots and constants while it is compiled.
#pragma once

#include "core/behavior/vocabulary.h"

#include <map>
#include <set>

namespace botscope {

/// The names of one subtree instance.
struct Scope {
    /// Null for the main tree.
    const Scope* parent = nullptr;
    /// What its own keys start with: "Attack/".
    std::string prefix;
    /// The ports that stand for a key of the parent, and those that were given a value.
    std::map<std::string, std::string, std::less<>> aliases;
    std::map<std::string, Value, std::less<>> constants;
    /// Whether other names are the parent's.
    bool autoremap = false;
};

/// Where in which file something stands. The file is empty unless it is an included one.
struct SourcePlace {
    std::string_view file;
    int line = 0;
    /// Empty if the whole node is meant.
    std::string_view attribute;

    Place place() const { return atLine(line).inAttribute(attribute); }
};

class KeyTable {
public:
    using Names = std::set<std::string>;

    /// `layout` fixes the first slots, for a tree whose values were recorded; else the senses come first. The constants
    /// of subtrees take no slot, apart from `variables`.
    KeyTable(const Vocabulary& vocabulary, std::span<const std::string> layout, Names variables);

    std::expected<Binding, Message> resolve(const Scope& scope, std::string_view name, Access access);
    void noteRead(Slot slot, SourcePlace place);
    void noteWritten(Slot slot) { uses_[slot.index()].written = true; }

    /// By an assignment that needs it to exist.
    void noteChanged(Slot slot) { uses_[slot.index()].changed = true; }

    const std::vector<std::string>& keys() const { return keys_; }
    /// The constants of subtrees that something writes. If this has grown, the tree must be compiled again with them.
    const Names& variables() const { return variables_; }
    const std::map<Slot, Value>& presets() const { return presets_; }
    /// A warning for each key that is read, but is no sense and is never written.
    Diagnostics neverWritten() const;

private:
    struct Use {
        bool sense = false;
        bool written = false;
        bool changed = false;
        std::optional<SourcePlace> firstRead;
    };

    std::expected<Binding, Message> locate(const Scope& scope, std::string_view name, Access access);
    std::expected<Binding, Message> bindingOf(const std::string& key);
    Slot slotOf(const std::string& key);

    const Vocabulary* vocabulary_;
    std::vector<std::string> keys_;
    std::vector<Use> uses_;
    std::map<std::string, Slot, std::less<>> slots_;
    Names variables_;
    std::map<Slot, Value> presets_;
};

} // namespace botscope
