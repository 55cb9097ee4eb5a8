// Resolves the names in a tree to blackboard slots and constants while it is compiled.
#pragma once

#include "core/behavior/vocabulary.h"

#include <map>

namespace botscope {

/// The names of one subtree instance.
struct Scope {
    /// Null for the main tree.
    const Scope* parent = nullptr;
    /// What its own keys start with: "Attack/".
    std::string prefix;
    std::map<std::string, Binding, std::less<>> remapped;
    /// Whether other names are the parent's.
    bool autoremap = false;
};

class KeyTable {
public:
    /// `layout` fixes the first slots, for a tree whose values were recorded; else the senses come first.
    KeyTable(const Vocabulary& vocabulary, std::span<const std::string> layout);

    /// `line` is where the name stands, for the report of keys that nothing writes.
    std::expected<Binding, Message> resolve(const Scope& scope, std::string_view name, Access access, int line);
    /// Counts a key as written without knowing that it is: a foreign node's port may be an output.
    void assumeWritten(Slot slot) { uses_[slot.index()].written = true; }

    const std::vector<std::string>& keys() const { return keys_; }
    /// A warning for each key that is read, but is no sense and is never written.
    Diagnostics neverWritten() const;

private:
    struct Use {
        bool sense = false;
        bool written = false;
        int firstRead = 0;
    };

    std::expected<Binding, Message> locate(const Scope& scope, std::string_view name);
    Slot slotOf(const std::string& key);

    const Vocabulary* vocabulary_;
    std::vector<std::string> keys_;
    std::vector<Use> uses_;
    std::map<std::string, Slot, std::less<>> slots_;
};

} // namespace botscope
