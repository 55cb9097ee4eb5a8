// What a blackboard holds: nothing, a truth value, a number, a point or a text.
#pragma once

#include "core/base/message.h"
#include "core/geometry/vec2.h"

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace botscope {

/// Recordings store these numbers: add to the end only.
enum class ValueType : std::uint8_t { Unset, Bool, Number, Point, Text };

/// Flat, so that a blackboard can be copied, hashed and stored in columns.
struct Value {
    ValueType type = ValueType::Unset;
    double x = 0;
    double y = 0;

    static constexpr Value boolean(bool truth) { return {ValueType::Bool, truth ? 1.0 : 0.0}; }
    static constexpr Value number(double number) { return {ValueType::Number, number}; }
    static constexpr Value point(Vec2 point) { return {ValueType::Point, point.x, point.y}; }
    /// A text is held as a hash of its letters, so equal texts are equal values in every tree, thread and recording.
    /// A Lexicon gives the letters back.
    static constexpr Value text(std::string_view letters) {
        std::uint64_t hash = 0xCBF29CE484222325U; // FNV-1a
        for (const char letter : letters) {
            hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
        }
        return {ValueType::Text, static_cast<double>(hash >> 32U), static_cast<double>(hash & 0xFFFFFFFFU)};
    }

    /// Truth values count as 0 and 1.
    constexpr bool isNumeric() const { return type == ValueType::Number || type == ValueType::Bool; }
    constexpr bool isTrue() const { return isNumeric() ? x != 0 : type != ValueType::Unset; }
    constexpr Vec2 asPoint() const { return {x, y}; }
    constexpr bool operator==(const Value&) const = default;

    static void fields(auto& self, auto& archive) { archive(self.type, self.x, self.y); }
};

/// The letters of the texts that a tree and its game can produce.
class Lexicon {
public:
    Value add(std::string_view letters);
    /// Empty for a text that is not in it.
    std::string_view lettersOf(const Value& text) const;

    /// A value as people read it, its numbers rounded to multiples of 1 / `steps`; unrounded if that is zero.
    Message describe(const Value& value, double steps = hundredths) const;

private:
    std::map<std::pair<double, double>, std::string> letters_;
};

} // namespace botscope
