#include "core/behavior/value.h"

namespace botscope {

Value Lexicon::add(std::string_view letters) {
    const Value text = Value::text(letters);
    letters_.emplace(std::pair(text.x, text.y), letters);
    return text;
}

std::string_view Lexicon::lettersOf(const Value& text) const {
    const auto found = letters_.find({text.x, text.y});
    return found == letters_.end() ? std::string_view() : found->second;
}

Message Lexicon::describe(const Value& value, double steps) const {
    const auto shown = [&](double number) { return steps > 0 ? rounded(number, steps) : number; };
    switch (value.type) {
    case ValueType::Bool:
        return value.isTrue() ? Message::tr("true") : Message::tr("false");
    case ValueType::Number:
        return value.x == infinity ? Message::tr("infinite") : Message::number(shown(value.x));
    case ValueType::Point:
        return Message::tr("(%1, %2)").arg(shown(value.x)).arg(shown(value.y));
    case ValueType::Text:
        return Message::tr("'%1'").arg(lettersOf(value));
    case ValueType::Unset:
        break;
    }
    return Message::tr("not set");
}

} // namespace botscope
