// What BehaviorTree.CPP would hold in a key, as far as the tree shows it.
//
// Botscope has one type of number, and reads "3" as a number wherever it stands. The library tells whole numbers from
// others, keeps what a port gave as a text, and lets no key change its type.
#pragma once

#include "core/behavior/key_table.h"

#include <bitset>

namespace botscope {

struct LibraryValue {
    enum class Kind : std::uint8_t {
        /// The program decides.
        Unknown,
        Whole,
        Real,
        /// A real number that is 0 or 1.
        Truth,
        Text,
    };

    Kind kind = Kind::Unknown;
    /// Of a number, if it is always the same. Of a text, the number that Botscope holds in its place, if it does.
    std::optional<double> number;
    /// Of a text, if it is always the same.
    std::optional<std::string> letters;
    bool mayHaveFraction = false;

    static LibraryValue ofNumber(Kind kind, double number);
    /// The text of a port, of which Botscope makes a number if it spells one.
    static LibraryValue ofPort(const std::string& text);
    /// What the call of a subtree gives to a port.
    static LibraryValue ofArgument(const Value& value, const Lexicon& lexicon);

    bool isText() const { return kind == Kind::Text; }
    bool isNumber() const { return kind != Kind::Text && kind != Kind::Unknown; }
    /// Whether it is a text in the library and a number in Botscope.
    bool isMistakenText() const { return isText() && number.has_value(); }
    bool operator==(const LibraryValue&) const = default;
};

/// All that something may be.
using LibraryValues = std::vector<LibraryValue>;

/// Adds the value unless it is there. Past a few dozen, further ones lose their numbers and letters.
void addValue(LibraryValues& values, LibraryValue value);

struct LibraryKey {
    /// The first gives the key its type.
    LibraryValues values;
    /// Whether a built-in node makes it, and nothing else is known to.
    bool isMadeByTree = false;
    bool isGivenByProgram = false;
    bool isWrittenBySetBlackboard = false;
    /// Of a key that only the program writes: whether a warning has told that it may be no truth value.
    bool isDoubted = false;
};

/// For each slot, whether it is sure to be set.
using SetKeys = std::bitset<mostKeys>;

} // namespace botscope
