#include "core/json/json.h"

namespace botscope {
namespace {

/// Looking a key up in an ordered object is linear, so a huge one would take quadratic time to parse.
constexpr int mostKeysInAnObject = 5000;

/// Checked before parsing, because copying and printing a value recurse.
Result<void> checkShape(std::string_view text) {
    std::vector<int> keysAtDepth;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (inString) {
            if (letter == '\\') {
                ++i; // What it escapes cannot end the string.
            }
            inString = letter != '"';
        } else if (letter == '"') {
            inString = true;
        } else if (letter == '[' || letter == '{') {
            keysAtDepth.push_back(0);
            if (keysAtDepth.size() > deepestJson) {
                return fail(Message::tr("values may be nested %1 deep at most").arg(deepestJson),
                            LineIndex(text).place(i));
            }
        } else if ((letter == ']' || letter == '}') && !keysAtDepth.empty()) {
            keysAtDepth.pop_back();
        } else if (letter == ':' && !keysAtDepth.empty() && ++keysAtDepth.back() > mostKeysInAnObject) {
            return fail(Message::tr("an object may have %1 keys at most").arg(mostKeysInAnObject),
                        LineIndex(text).place(i));
        }
    }
    return {};
}

} // namespace

std::string causeIn(const Json::exception& problem) {
    std::string_view what = problem.what();
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
    return std::string(what.substr(0, what.find("; last read")));
}

Result<Json> parseJson(std::string_view text) {
    if (trimmed(text).empty()) {
        return fail(Message::tr("the file is empty"));
    }
    RETURN_IF_FAILED(checkShape(text));
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& problem) {
        const Place place = LineIndex(text).place(std::clamp<std::size_t>(problem.byte, 1, text.size()) - 1);
        if (problem.byte > trimmed(text).size() + text.find_first_not_of(" \t\r\n")) {
            return fail(Message::tr("the file is cut off: it ends in the middle of its JSON"), place);
        }
        return fail(Message::tr("this is not valid JSON: %1").arg(causeIn(problem)), place);
    } catch (const Json::exception& problem) {
        return fail(Message::tr("this is not valid JSON: %1").arg(causeIn(problem)));
    }
}

Json jsonNumber(double value) {
    constexpr double largestExact = 0x1p53;
    return value == std::floor(value) && std::abs(value) < largestExact ? Json(static_cast<std::int64_t>(value))
                                                                        : Json(value);
}

std::string toJsonText(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

JsonFields::JsonFields(const Json& object) : object_(&object) {
    if (!object.is_object()) {
        reject(Message::tr("an object in braces was expected"));
    }
}

const Json* JsonFields::find(std::string_view key) {
    if (!object_->is_object()) {
        return nullptr;
    }
    asked_.emplace_back(key);
    const Json* found = nullptr;
    for (const auto& [name, value] : object_->get_ref<const Json::object_t&>()) {
        if (name == key || (found == nullptr && equalsIgnoringCase(name, key))) {
            found = &value;
        }
    }
    used_.push_back(found);
    return found == nullptr || found->is_null() ? nullptr : found;
}

const Json* JsonFields::require(std::string_view key) {
    const Json* value = find(key);
    if (value != nullptr) {
        return value;
    }
    std::vector<std::string> others;
    for (const auto& [name, text] : unknownKeys()) {
        others.push_back(name);
    }
    if (const auto similar = likelyMeant(key, others)) {
        reject(Message::tr("\"%1\" is missing; is \"%2\" a misspelling of it?").arg(key).arg(*similar));
    }
    reject(Message::tr("\"%1\" is missing").arg(key));
    return nullptr;
}

double JsonFields::number(std::string_view key, std::optional<double> fallback) {
    const Json* value = fallback ? find(key) : require(key);
    if (value != nullptr && value->is_number()) {
        return value->get<double>();
    }
    if (value != nullptr) {
        reject(Message::tr("\"%1\" must be a number").arg(key));
    }
    return fallback.value_or(0);
}

double JsonFields::positive(std::string_view key, std::optional<double> fallback) {
    const double value = number(key, fallback);
    if (value <= 0) {
        reject(Message::tr("\"%1\" must be above zero").arg(key));
    }
    return value;
}

std::string JsonFields::text(std::string_view key, const std::optional<std::string>& fallback) {
    const Json* value = fallback ? find(key) : require(key);
    if (value != nullptr && value->is_string()) {
        return value->get<std::string>();
    }
    if (value != nullptr) {
        reject(Message::tr("\"%1\" must be a text in quotes").arg(key));
    }
    return fallback.value_or("");
}

std::vector<double> JsonFields::numbers(std::string_view key, std::size_t count) {
    const Json* value = require(key);
    if (value != nullptr && value->is_array() && value->size() == count &&
        std::ranges::all_of(*value, &Json::is_number)) {
        return value->get<std::vector<double>>();
    }
    reject(Message::tr("\"%1\" must be a list of %2 numbers").arg(key).arg(count));
    return std::vector<double>(count);
}

const Json::array_t& JsonFields::list(std::string_view key) {
    static const Json::array_t none;
    const Json* value = find(key);
    if (value != nullptr && value->is_array()) {
        return value->get_ref<const Json::array_t&>();
    }
    if (value != nullptr) {
        reject(Message::tr("\"%1\" must be a list in square brackets").arg(key));
    }
    return none;
}

void JsonFields::reject(Message cause) {
    if (fault_.empty()) {
        fault_ = std::move(cause);
    }
}

std::vector<std::pair<std::string, std::string>> JsonFields::unknownKeys() const {
    std::vector<std::pair<std::string, std::string>> unknown;
    if (!object_->is_object()) {
        return unknown;
    }
    for (const auto& [name, value] : object_->get_ref<const Json::object_t&>()) {
        if (std::ranges::find(used_, &value) == used_.end()) {
            unknown.emplace_back(name, toJsonText(value));
        }
    }
    return unknown;
}

std::vector<Message> JsonFields::misspellings(const std::vector<std::string>& others) const {
    std::vector<std::string> known = others;
    known.insert(known.end(), asked_.begin(), asked_.end());
    std::vector<Message> remarks;
    for (const auto& [name, value] : unknownKeys()) {
        const auto isMeant = [&key = name](const std::string& other) { return equalsIgnoringCase(key, other); };
        if (const auto meant = likelyMeant(name, known); meant && std::ranges::none_of(others, isMeant)) {
            remarks.push_back(Message::tr("the key \"%1\" is not known; did you mean \"%2\"?").arg(name).arg(*meant));
        }
    }
    return remarks;
}

} // namespace botscope
