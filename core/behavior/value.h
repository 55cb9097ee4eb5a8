// What a blackboard holds: nothing, a truth value, a number, a point or a text.
#pragma once

#include "core/base/message.h"
#include "core/behavior/texts.h"
#include "core/behavior/thing.h"
#include "core/geometry/vec2.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
namespace botscope {

/// Recordings store these numbers: add to the end only. Only a note carries a Thing; no blackboard holds one.
enum class ValueType : std::uint8_t { Unset, Bool, Number, Point, Text, Thing };

/// Flat, so that a blackboard can be copied, hashed and stored in columns.
struct Value {
    ValueType type = ValueType::Unset;
    double x = 0;
    double y = 0;

    static constexpr Value boolean(bool truth) { return {ValueType::Bool, truth ? 1.0 : 0.0}; }
    static constexpr Value number(double number) { return {ValueType::Number, number}; }
    static constexpr Value point(Vec2 point) { return {ValueType::Point, point.x, point.y}; }
    static constexpr Value thing(Thing thing) { return {ValueType::Thing, static_cast<double>(thing.value)}; }
    /// A text is held as a hash of its letters, so equal texts are equal values in every tree, thread and recording.
    /// A Lexicon gives the letters back.
    static constexpr Value text(std::string_view letters, std::uint64_t hashBefore = hashOfNoLetters) {
        const std::uint64_t hash = hashOfLetters(letters, hashBefore);
        return {ValueType::Text, static_cast<double>(hash >> 32U), static_cast<double>(hash & 0xFFFFFFFFU)};
    }

    /// Truth values count as 0 and 1.
    constexpr bool isNumeric() const { return type == ValueType::Number || type == ValueType::Bool; }
    constexpr bool isTrue() const { return isNumeric() ? x != 0 : type != ValueType::Unset; }
    constexpr Vec2 asPoint() const { return {x, y}; }
    /// Empty unless it is one.
    constexpr Thing asThing() const { return type == ValueType::Thing ? Thing::fromNumber(x) : Thing(); }
    constexpr bool operator==(const Value&) const = default;

    static void fields(auto& self, auto& archive) { archive(self.type, self.x, self.y); }
};

/// Whether two numbers count as equal: as in BehaviorTree.CPP, within the precision of a float near 1.
constexpr bool isClose(double a, double b) {
    constexpr double tolerance = 0x1p-23;
    return a == b || (a - b <= tolerance && b - a <= tolerance);
}

/// The key under which Texts would hold the letters of a text. It is empty if the value carries them itself.
TextKey keyOfText(const Value& text);

/// "true" and "false" in any letter case.
std::optional<Value> parseTruthWord(std::string_view text);

/// The letters of the texts that a tree and its game can produce.
///
/// A text that a script makes, and that is not in it, carries its letters in the value's own bits. So state stays flat,
/// and a recording needs nothing more to show the text. One that is too long for that is known by its hash, and its
/// letters are kept beside the state, in Texts.
class Lexicon {
public:
    /// What a made text can carry. Each part of it that is in the lexicon counts as three.
    static constexpr std::size_t carriedBytes = 15;
    /// A script that adds to a text in every tick would otherwise fill a recording with ever longer copies of it.
    static constexpr std::size_t longestMadeText = 4096;

    Lexicon();
    Lexicon(const Lexicon& other);
    Lexicon(Lexicon&&) = default;
    Lexicon& operator=(const Lexicon& other);
    Lexicon& operator=(Lexicon&&) = default;
    ~Lexicon() = default;

    Value add(std::string_view letters);
    /// A number or a truth value if the letters spell one, else they are added as a text.
    Value addLiteral(std::string_view letters);
    /// Adds the items of each text that is a list, such as "a;b".
    void addListItems();
    /// Lets a text that spells the name count as the number.
    void addEnum(const std::string& name, double number);
    std::optional<double> enumNamed(std::string_view name) const;
    /// Empty for a text that is not in it.
    std::string_view lettersOf(const Value& text) const;
    /// Sees all that is added later too, and outlives this one.
    std::shared_ptr<const Lexicon> view() const;
    /// A view that can also spell those texts, and name things and places. Both may be null.
    Lexicon with(std::shared_ptr<const Texts> texts, std::shared_ptr<const Namer> namer = nullptr) const;

    /// The value for any letters. If they are too long to carry, it can still be compared but not spelled.
    Value make(std::string_view letters) const;
    /// As `make`, but it keeps the letters of a text that could not be spelled.
    Value make(std::string_view letters, Texts& kept) const;
    /// Any value as letters. Nothing if it is not set, or too long to carry.
    std::optional<std::string> spell(const Value& value) const;
    /// The script language's `..`. If `kept` is given, the letters of a long result go there, up to `longestMadeText`.
    Value join(const Value& first, const Value& second, Texts* kept = nullptr) const;
    /// A value that `other` made, as this one would have made it: for keeping a blackboard when its tree changes.
    Value adopt(const Value& value, const Lexicon& other) const;
    /// Of a number, a truth value, or a text that spells one or names an enum.
    std::optional<double> numberIn(const Value& value) const;

    /// A value as people read it, its numbers rounded to multiples of 1 / `steps`; unrounded if that is zero.
    Message describe(const Value& value, double steps = hundredths) const;

private:
    struct Table;

    Lexicon(std::shared_ptr<Table> table, std::shared_ptr<const Texts> texts, std::shared_ptr<const Namer> namer);

    Message describePoint(Vec2 exact, Vec2 shown) const;

    std::shared_ptr<Table> table_;
    // These are null unless it was made by `with`.
    std::shared_ptr<const Texts> texts_;
    std::shared_ptr<const Namer> namer_;
};

} // namespace botscope
