// Compiles the text of a script.
#pragma once

#include "core/base/diagnostic.h"
#include "core/behavior/script.h"

#include <functional>

namespace botscope {

constexpr std::size_t longestScript = 4000;

/// What a name or a port stands for: a key, or else a constant.
struct Binding {
    Slot slot;
    Value constant;

    const Value& read(std::span<const Value> values) const { return slot.valid() ? values[slot.index()] : constant; }
};

enum class Access : std::uint8_t { Read, Write };

/// Gives what a name stands for, or why it cannot be used in that way.
using NameLookup = std::function<std::expected<Binding, Message>(std::string_view name, Access access)>;

/// What a script can use besides names. What is left empty, it cannot.
struct ScriptReach {
    /// For the text of a call that asks the world, it gives the key that keeps the answer, if any. The binding's
    /// constant is a whole number that no other call has.
    std::function<std::expected<Binding, Message>(std::string_view call)> answer;
    /// For the word after `it.`, it gives the index of that fact. Only with this is `it` the candidate.
    std::function<std::expected<std::size_t, Message>(std::string_view name)> fact;
    /// Whether its statements may follow one another without a semicolon, as in BehaviorTree.CPP.
    bool statements = false;
};

struct ScriptError {
    /// In bytes from the start of the script.
    std::size_t offset = 0;
    Message cause;

    /// The cause, with the script and the character at which it lies.
    Message within(std::string_view text) const;
};

/// The script's texts are added to the lexicon.
std::expected<Script, ScriptError> compileScript(std::string_view text, const NameLookup& lookup, Lexicon& lexicon,
                                                 const ScriptReach& reach = {});

/// As compileScript, for a script that stands in no file. An error gives the cause and the character at which it lies.
std::expected<Script, Message> parseScript(std::string_view text, const NameLookup& lookup, Lexicon& lexicon);

} // namespace botscope
