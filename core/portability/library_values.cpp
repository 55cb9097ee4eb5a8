#include "core/portability/library_values.h"

#include "core/base/text.h"

namespace botscope {

LibraryValue LibraryValue::ofNumber(Kind kind, double number) {
    return {.kind = kind, .number = number, .mayHaveFraction = number != std::floor(number)};
}

LibraryValue LibraryValue::ofPort(const std::string& text) {
    const auto truth = parseTruthWord(trimmed(text));
    return {Kind::Text, truth ? std::optional(truth->x) : parseNumber(text), text};
}

LibraryValue LibraryValue::ofArgument(const Value& value, const Lexicon& lexicon) {
    if (value.type == ValueType::Number) {
        return ofNumber(value.x == std::floor(value.x) ? Kind::Whole : Kind::Real, value.x);
    }
    const auto letters = lexicon.spell(value);
    return letters ? ofPort(*letters) : LibraryValue();
}

void addValue(LibraryValues& values, LibraryValue value) {
    constexpr std::size_t mostExact = 24;
    if (values.size() >= mostExact) {
        value = {.kind = value.kind, .mayHaveFraction = value.mayHaveFraction};
    }
    if (std::ranges::count(values, value) == 0) {
        values.push_back(std::move(value));
    }
}

} // namespace botscope
