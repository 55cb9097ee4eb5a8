// Parses JSON that people wrote, and reads its objects field by field with errors that name the key.
//
// nlohmann/json is slow to compile: include this from source files only.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/names.h"
#include "core/geometry/vec2.h"

#include <nlohmann/json.hpp>

namespace botscope {

using Json = nlohmann::ordered_json;

constexpr int deepestJson = 64;

/// A syntax error names its line and column.
Result<Json> parseJson(std::string_view text);

/// Compact, with bytes that are not UTF-8 replaced.
std::string toJsonText(const Json& value);

/// A whole number without a decimal point.
Json jsonNumber(double value);

/// Keys match in any letter case, and null counts as absent. After a fault the getters give defaults and only the first
/// fault is kept, so a caller reads all that it wants and checks once.
class JsonFields {
public:
    explicit JsonFields(const Json& object);

    /// Null if absent.
    const Json* find(std::string_view key);
    /// Null, and a fault, if absent.
    const Json* require(std::string_view key);

    double number(std::string_view key, std::optional<double> fallback = {});
    double positive(std::string_view key, std::optional<double> fallback = {});
    std::string text(std::string_view key, const std::optional<std::string>& fallback = {});
    /// Exactly `count` numbers.
    std::vector<double> numbers(std::string_view key, std::size_t count);
    /// Empty if absent.
    const Json::array_t& list(std::string_view key);

    template <class Enum, std::size_t Count>
    std::optional<Enum> choice(std::string_view key, const Names<Enum, Count>& names) {
        if (find(key) == nullptr) {
            return std::nullopt;
        }
        const std::string word = text(key);
        const auto chosen = names.find(word);
        if (!chosen) {
            reject(withSuggestion(Message::tr("\"%1\" cannot be \"%2\"").arg(key).arg(word), word, names.all()));
        }
        return chosen;
    }

    void reject(Message cause);
    bool failed() const { return !fault_.empty(); }
    const Message& fault() const { return fault_; }

    /// The keys that nothing asked for, with their values as JSON text.
    std::vector<std::pair<std::string, std::string>> unknownKeys() const;
    /// A remark for each of those that looks like a misspelling of one that was asked for, or of one of `others`.
    std::vector<Message> misspellings(const std::vector<std::string>& others = {}) const;

private:
    const Json* object_;
    std::vector<std::string> asked_;
    std::vector<const Json*> used_;
    Message fault_;
};

/// The library's message without its error code, its position and its echo of the input.
std::string causeIn(const Json::exception& problem);

} // namespace botscope
