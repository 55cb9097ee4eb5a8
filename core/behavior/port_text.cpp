#include "core/behavior/port_text.h"

#include "core/base/names.h"

namespace botscope {

std::optional<std::string_view> keyIn(const Attribute& attribute) {
    const std::string_view text = trimmed(attribute.value);
    if (text.size() < 3 || text.front() != '{' || text.back() != '}') {
        return std::nullopt;
    }
    const std::string_view key = trimmed(text.substr(1, text.size() - 2));
    return key == "=" ? std::string_view(attribute.name) : key;
}

bool looksLikeEnum(std::string_view name) {
    return name.size() > 1 && name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == std::string_view::npos;
}

std::optional<Value> parseTruth(std::string_view text) {
    return text == "0" || text == "1" ? Value::boolean(text == "1") : parseTruthWord(text);
}

std::expected<Value, Message> parseLiteral(const Port& port, std::string_view text, Lexicon& lexicon) {
    if (port.type == ValueType::Unset) {
        return lexicon.addLiteral(text);
    }
    if (port.type == ValueType::Text) {
        if (port.choices.empty()) {
            return lexicon.add(text);
        }
        const auto choice =
            std::ranges::find_if(port.choices, [&](const std::string& one) { return equalsIgnoringCase(one, text); });
        if (choice != port.choices.end()) {
            return lexicon.add(*choice);
        }
        return std::unexpected(withSuggestion(Message::tr("\"%1\" is not known").arg(text), text, port.choices));
    }
    if (port.type == ValueType::Point) {
        const auto parts = split(text, ';');
        if (parts.size() == 2 && parseNumber(parts[0]) && parseNumber(parts[1])) {
            return Value::point({*parseNumber(parts[0]), *parseNumber(parts[1])});
        }
        return std::unexpected(
            Message::tr("\"%1\" is not a point such as 10;20, or a key in braces such as {enemy}").arg(text));
    }
    if (const Value value = parseItem(text, port.type, lexicon); value.type != ValueType::Unset) {
        return value;
    }
    return std::unexpected((port.type == ValueType::Bool ? Message::tr("\"%1\" is not true or false")
                                                         : Message::tr("\"%1\" is not a number, or a key in braces"))
                               .arg(text));
}

std::vector<std::string_view> itemsOf(std::string_view list) {
    std::vector<std::string_view> items = split(list, ';');
    std::ranges::transform(items, items.begin(), trimmed);
    if (!items.empty() && items.back().empty()) {
        items.pop_back();
    }
    return items;
}

Value parseItem(std::string_view item, ValueType type, const Lexicon& lexicon) {
    if (type == ValueType::Text) {
        return lexicon.make(item);
    }
    if (type == ValueType::Bool) {
        return parseTruth(item).value_or(Value());
    }
    const auto number = parseNumber(item);
    return number ? Value::number(*number) : Value();
}

bool matches(const Value& a, const Value& b, const Lexicon& lexicon) {
    return compareValues(Op::Equal, a, b, lexicon);
}

Status resultNamed(const Value& text, const Lexicon& lexicon) {
    constexpr Names<Status, 5> names{{"idle", "running", "success", "failure", "skipped"}};
    return names.find(lexicon.spell(text).value_or("")).value_or(Status::Idle);
}

} // namespace botscope
