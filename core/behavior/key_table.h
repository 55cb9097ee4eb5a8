// Resolves the names in a tree to blackboard slots and constants while it is compiled.
#pragma once

#include "core/behavior/tree.h"

#include <map>
#include <set>

namespace botscope {

constexpr std::size_t mostKeys = 4096;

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

    /// What only shows once the whole tree has been read. If there is any, the tree is compiled again with it.
    struct Written {
        /// The constants of subtrees that something writes. Only these take a slot.
        Names variables;
        /// The names of parameters and optional senses that the tree writes, and so has as keys of its own.
        Names ownNames;

        bool empty() const { return variables.empty() && ownNames.empty(); }
    };

    /// `layout` fixes the first slots, for a tree whose values were recorded; else the senses come first.
    KeyTable(const Vocabulary& vocabulary, std::span<const std::string> layout, Written written);

    /// It is left out if a sense or a key of the tree has its name.
    void declare(Parameter parameter);
    /// Makes the name the tree's own, if it is that of a parameter or an optional sense.
    void claim(std::string_view name);
    /// A key of its own for a call that asks the world, or for an option's score.
    std::expected<Binding, Message> addAnswer(const std::string& name);
    std::expected<Binding, Message> addScore(const std::string& name);

    std::expected<Binding, Message> resolve(const Scope& scope, std::string_view name, Access access);
    void noteRead(Slot slot, SourcePlace place);
    void noteWritten(Slot slot) { uses_[slot.index()].written = true; }

    /// By an assignment that needs it to exist.
    void noteChanged(Slot slot) { uses_[slot.index()].changed = true; }

    const std::vector<std::string>& keys() const { return keys_; }
    const Written& written() const { return written_; }
    const std::vector<Parameter>& parameters() const { return parameters_; }
    const FilledKeys& filled() const { return filled_; }
    const std::map<Slot, Value>& presets() const { return presets_; }
    /// A warning for each key that is read, but is no sense and is never written.
    Diagnostics neverWritten() const;

private:
    struct Use {
        bool sense = false;
        bool filled = false;
        bool written = false;
        bool changed = false;
        std::optional<SourcePlace> firstRead;
    };

    std::expected<Binding, Message> locate(const Scope& scope, std::string_view name, Access access);
    std::expected<Binding, Message> bindingOf(const std::string& key);
    /// Nothing unless the name is that of a parameter, an optional sense or the time.
    std::optional<std::expected<Binding, Message>> readExtension(std::string_view name);
    bool isExtension(std::string_view name) const;
    std::expected<Binding, Message> addFilled(const std::string& name, std::vector<Slot>& list);
    Slot slotOf(const std::string& key);

    const Vocabulary* vocabulary_;
    std::vector<std::string> keys_;
    std::vector<Use> uses_;
    std::map<std::string, Slot, std::less<>> slots_;
    Written written_;
    std::vector<Parameter> parameters_;
    std::map<std::string, Value, std::less<>> parameterValues_;
    FilledKeys filled_;
    /// How many filled keys have wanted each name.
    std::map<std::string, int> namesakes_;
    std::map<Slot, Value> presets_;
};

} // namespace botscope
