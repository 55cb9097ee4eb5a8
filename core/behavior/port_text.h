// What the text of a port means: a key in braces, or a literal of the port's type.
#pragma once

#include "core/behavior/leaf.h"
#include "core/behavior/tree_source.h"

namespace botscope {

/// The key in "{key}". "{=}" is the key named like the port.
std::optional<std::string_view> keyIn(const Attribute& attribute);

/// Whether a name is all in capitals, as those of enums usually are.
bool looksLikeEnum(std::string_view name);

/// 0, 1, true or false.
std::optional<Value> parseTruth(std::string_view text);

/// A text is added to the lexicon.
std::expected<Value, Message> parseLiteral(const Port& port, std::string_view text, Lexicon& lexicon);

/// The items of "a;b;c". An empty text has none, and a last ";" adds none.
std::vector<std::string_view> itemsOf(std::string_view list);
/// Not set if it is not of that type.
Value parseItem(std::string_view item, ValueType type, const Lexicon& lexicon);

/// Whether a Switch's variable matches a case, or the values of a BlackboardCheck each other. What is not set never
/// does.
bool matches(const Value& a, const Value& b, const Lexicon& lexicon);

/// What a port such as `else` stands for. Idle if it is no result's name.
Status resultNamed(const Value& text, const Lexicon& lexicon);

} // namespace botscope
