#include "core/map_io/tiled/element.h"

#include "core/map_io/map_file.h"
#include "core/map_io/object_count.h"
#include "core/map_io/tiled/xml_layout.h"

namespace botscope::tiled {
namespace {

/// How much of a bad value an error repeats.
constexpr std::size_t longestEcho = 40;

bool isInRange(std::optional<double> value) {
    return value && std::abs(*value) <= mostPixels;
}

/// The members of a class count as properties too, with the name of theirs and a dot before their own.
void addProperties(Properties& properties, const Json& json, const std::string& prefix) {
    constexpr std::size_t longestPrefix = 256;
    const auto add = [&](const std::string& name, const Json& value) {
        if (value.is_structured()) {
            addProperties(properties, value, (prefix + lowerCase(trimmed(name))).substr(0, longestPrefix) + ".");
        } else {
            properties.emplace(prefix + lowerCase(trimmed(name)), textOf(value));
        }
    };
    for (const auto& entry : json.items()) {
        const Json& value = entry.value();
        if (json.is_object()) {
            add(entry.key(), value);
        } else if (value.contains("name") && value.contains("value")) {
            add(textOf(value["name"]), value["value"]);
        }
    }
}

} // namespace

Result<Json> parseFile(const Path& path) {
    const auto text = readText(path, largestMapFile);
    RETURN_IF_FAILED(text);
    return parseFile(*text, path);
}

Result<Json> parseFile(std::string_view text, const Path& path) {
    const std::string_view content = trimmed(text);
    const bool isXml = content.starts_with('<');
    if (!isXml && !content.starts_with('{') && !content.empty()) {
        return failIn(path, Message::tr("this is not a file of Tiled's: it is neither XML nor a JSON object"));
    }
    if (isXml ? tagsTooManyObjects(content) : listsTooManyObjects(content)) {
        return failIn(path, tooManyObjects());
    }
    return inFile(isXml ? jsonOfXml(text) : parseJson(text), toUtf8(path));
}

std::string textOf(const Json& value) {
    return value.is_string() ? value.get<std::string>() : toJsonText(value);
}

std::optional<double> numberOf(const Json& value) {
    if (value.is_number()) {
        return value.get<double>();
    }
    return value.is_string() ? parseNumber(value.get_ref<const std::string&>()) : std::nullopt;
}

Properties propertiesOf(const Json& json) {
    Properties properties;
    addProperties(properties, json, "");
    return properties;
}

Element::Element(const Json& json, const Path& file, Diagnostics& errors)
    : json_(&json), file_(&file), errors_(&errors) {}

Element Element::inner(const Json& json) const {
    Element part = *this;
    part.json_ = &json;
    if (!json.is_object()) {
        reject(Message::tr("an object in braces was expected, not %1").arg(textOf(json).substr(0, longestEcho)));
    }
    return part;
}

Element Element::named(Message place) const {
    Element same = *this;
    same.place_ = std::move(place);
    return same;
}

const Json* Element::find(std::string_view key) const {
    if (json_->is_object()) {
        for (const auto& [name, value] : json_->get_ref<const Json::object_t&>()) {
            if (equalsIgnoringCase(name, key) && !value.is_null()) {
                return &value;
            }
        }
    }
    return nullptr;
}

std::string Element::text(std::string_view key) const {
    const Json* value = find(key);
    return value == nullptr ? "" : textOf(*value);
}

bool Element::flag(std::string_view key) const {
    const std::string value = text(key);
    return equalsIgnoringCase(trimmed(value), "true") || parseNumber(value) == 1;
}

double Element::number(std::string_view key, double fallback) const {
    const Json* value = find(key);
    const auto parsed = value == nullptr ? fallback : numberOf(*value);
    if (!isInRange(parsed)) {
        reject(Message::tr("\"%1\" must be a number within ±%2, not \"%3\"")
                   .arg(key)
                   .arg(mostPixels)
                   .arg(text(key).substr(0, longestEcho)));
        return fallback;
    }
    return *parsed;
}

std::int64_t Element::whole(std::string_view key, std::int64_t least, std::int64_t most,
                            std::optional<std::int64_t> fallback) const {
    const Json* value = find(key);
    if (value == nullptr) {
        if (!fallback) {
            reject(Message::tr("\"%1\" is missing").arg(key));
        }
        return fallback.value_or(least);
    }
    const auto parsed = numberOf(*value);
    if (!parsed || *parsed != std::floor(*parsed) || *parsed < static_cast<double>(least) ||
        *parsed > static_cast<double>(most)) {
        reject(Message::tr("\"%1\" must be a whole number from %2 to %3, not \"%4\"")
                   .arg(key)
                   .arg(least)
                   .arg(most)
                   .arg(text(key).substr(0, longestEcho)));
        return least;
    }
    return static_cast<std::int64_t>(*parsed);
}

const Json::array_t& Element::list(std::string_view key) const {
    static const Json::array_t none;
    const Json* value = find(key);
    if (value != nullptr && !value->is_array()) {
        reject(Message::tr("\"%1\" must be a list in square brackets").arg(key));
    }
    return value == nullptr || failed() ? none : value->get_ref<const Json::array_t&>();
}

Ring Element::points(std::string_view key) const {
    Ring ring;
    if (const Json* value = find(key); value == nullptr || !value->is_string()) {
        for (const Json& point : list(key)) {
            ring.push_back(inner(point).pair("x", "y"));
        }
        return ring;
    }
    const std::string all = text(key);
    for (const std::string_view word : split(all, ' ')) {
        const auto parts = split(word, ',');
        const auto x = parseNumber(parts.front());
        const auto y = parseNumber(parts.back());
        if (parts.size() == 2 && isInRange(x) && isInRange(y)) {
            ring.push_back({*x, *y});
        } else if (!word.empty()) {
            reject(Message::tr("\"%1\" is not a point such as 10.5,20").arg(word.substr(0, longestEcho)));
        }
    }
    return ring;
}

Properties Element::properties() const {
    const Json* value = find("properties");
    return value == nullptr ? Properties() : propertiesOf(*value);
}

Path Element::path(std::string_view key) const {
    std::string written = text(key);
    std::ranges::replace(written, '\\', '/');
    return file_->parent_path() / pathFromUtf8(written);
}

Diagnostic Element::remark(Severity severity, Message cause) const {
    Place place = place_;
    if (const Json* line = find(lineKey); line != nullptr && line->is_number_integer()) {
        place.line = line->get<int>();
    }
    return {.severity = severity, .cause = std::move(cause), .place = std::move(place), .file = toUtf8(*file_)};
}

void Element::reject(Message cause) const {
    if (!failed()) {
        errors_->push_back(remark(Severity::Error, std::move(cause)));
    }
}

void Element::adopt(const Diagnostics& errors) const {
    if (!failed()) {
        *errors_ = errors;
    }
}

} // namespace botscope::tiled
