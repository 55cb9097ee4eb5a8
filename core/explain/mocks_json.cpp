#include "core/explain/mocks_json.h"

#include "core/json/json.h"

namespace botscope {
namespace {

Result<std::string> readLetters(const std::string& leaf, const Json& json) {
    const Message place = Message::tr("leaf \"%1\"").arg(leaf);
    std::string letters = json.is_string() ? std::string(trimmed(json.get_ref<const std::string&>())) : "";
    std::ranges::transform(letters, letters.begin(), [](char letter) {
        return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    });
    if (letters.empty() || letters.find_first_not_of(Mocks::letters) != std::string::npos) {
        return fail(Message::tr("it needs a text with one letter for each tick, S, F or R, such as \"RRS\""), place);
    }
    return letters;
}

Result<std::vector<MockValue>> readValues(const std::string& key, const Json& json) {
    std::vector<MockValue> values;
    for (const Json& entry : json.is_array() ? json : Json::array({json})) {
        if (entry.is_boolean()) {
            values.emplace_back(entry.get<bool>());
        } else if (entry.is_number()) {
            values.emplace_back(entry.get<double>());
        } else if (entry.is_string()) {
            values.emplace_back(entry.get<std::string>());
        } else if (entry.is_array() && entry.size() == 2 && entry[0].is_number() && entry[1].is_number()) {
            values.emplace_back(Vec2{entry[0].get<double>(), entry[1].get<double>()});
        } else if (entry.is_null()) {
            values.emplace_back();
        } else {
            return fail(Message::tr("value %1 must be a number, a text, a point such as [3, 4], true, false or null")
                            .arg(values.size() + 1),
                        Message::tr("key \"%1\"").arg(key));
        }
    }
    return values;
}

/// `section` may be null.
Result<void> readSection(const Json* section, std::string_view name, auto& entries, const auto& read) {
    if (section == nullptr) {
        return {};
    }
    if (!section->is_object()) {
        return fail(Message::tr("\"%1\" must be an object, with an entry for each name").arg(name));
    }
    for (const auto& item : section->items()) {
        auto entry = read(item.key(), item.value());
        if (!entry) {
            return fail(entry);
        }
        entries[item.key()] = std::move(*entry);
    }
    return {};
}

std::string formatValue(const MockValue& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return formatNumber(*number);
    }
    if (const auto* truth = std::get_if<bool>(&value)) {
        return toJsonText(*truth);
    }
    if (const auto* point = std::get_if<Vec2>(&value)) {
        return "[" + formatNumber(point->x) + ", " + formatNumber(point->y) + "]";
    }
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? toJsonText(*text) : "null";
}

std::string formatSection(const auto& entries, const auto& format) {
    std::string text;
    for (const auto& [name, entry] : entries) {
        text += (text.empty() ? "\n    " : ",\n    ") + toJsonText(name) + ": " + format(entry);
    }
    return "{" + text + (text.empty() ? "}" : "\n  }");
}

} // namespace

Result<Mocks> parseMocks(std::string_view text, Diagnostics& warnings) {
    const auto json = parseJson(text);
    if (!json) {
        return fail(json);
    }
    const Message shape = Message::tr("mocks are an object with \"leaves\", \"blackboard\" or both");
    if (!json->is_object()) {
        return fail(shape);
    }
    JsonFields fields(*json);
    const Json* leaves = fields.find("leaves");
    const Json* blackboard = fields.find("blackboard");
    if (leaves == nullptr && blackboard == nullptr && !fields.unknownKeys().empty()) {
        return fail(shape);
    }
    Mocks mocks;
    auto read = readSection(leaves, "leaves", mocks.leaves, readLetters);
    if (read) {
        read = readSection(blackboard, "blackboard", mocks.blackboard, readValues);
    }
    if (!read) {
        return fail(read);
    }
    for (Message& remark : fields.misspellings()) {
        warnings.push_back(warning(std::move(remark)));
    }
    return mocks;
}

Result<Mocks> loadMocks(const Path& path, Diagnostics& warnings) {
    return namingFile(toUtf8(path), warnings, [&](Diagnostics& own) {
        const auto text = readText(path, largestMocksFile);
        return text ? parseMocks(*text, own) : fail(text);
    });
}

std::string formatMocks(const Mocks& mocks) {
    const auto formatLetters = [](const std::string& letters) { return toJsonText(letters); };
    const auto formatValues = [](const std::vector<MockValue>& values) {
        std::string text;
        for (const MockValue& value : values) {
            text += (text.empty() ? "" : ", ") + formatValue(value);
        }
        return "[" + text + "]";
    };
    return "{\n  \"leaves\": " + formatSection(mocks.leaves, formatLetters) +
           ",\n  \"blackboard\": " + formatSection(mocks.blackboard, formatValues) + "\n}\n";
}

} // namespace botscope
