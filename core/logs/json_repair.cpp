#include "core/logs/json_repair.h"

#include "core/base/encoding.h"
#include "core/base/text.h"

#include <charconv>

namespace botscope {

namespace {

constexpr std::size_t escapeSize = 6;

/// Of a \uXXXX at the start: 'h' for the high half of a pair, 'l' for the low half, and else 0.
char surrogateAt(std::string_view text) {
    unsigned unit = 0;
    if (text.size() < escapeSize || !text.starts_with("\\u")) {
        return 0;
    }
    std::from_chars(&text[2], text.data() + escapeSize, unit, 16);
    if (unit < 0xD800 || unit > 0xDFFF) {
        return 0;
    }
    return unit < 0xDC00 ? 'h' : 'l';
}

/// Takes the quoted text that `rest` starts with.
std::string takeQuoted(std::string_view& rest, std::vector<Message>& losses) {
    std::string quoted(1, rest.front());
    rest.remove_prefix(1);
    for (bool closed = false; !closed && !rest.empty();) {
        std::size_t size = std::min<std::size_t>(rest.front() == '\\' ? 2 : 1, rest.size());
        if (surrogateAt(rest) == 'h' && surrogateAt(rest.substr(escapeSize)) == 'l') {
            size = 2 * escapeSize;
        } else if (surrogateAt(rest) != 0) {
            losses.push_back(
                Message::tr("a text has half of a character, %1, which is replaced").arg(rest.substr(0, escapeSize)));
            quoted += "\\uFFFD";
            rest.remove_prefix(escapeSize);
            continue;
        }
        closed = rest.front() == '"';
        quoted += rest.substr(0, size);
        rest.remove_prefix(size);
    }
    return quoted;
}

std::string repairedWord(std::string_view word, bool isId, std::vector<Message>& losses) {
    constexpr std::size_t mostDigits = 18;
    const bool isNegative = word.starts_with('-');
    const std::string size = lowerCase(word.substr(isNegative || word.starts_with('+') ? 1 : 0));
    // Microsoft's C library prints nan(ind), 1.#QNAN, 1.#IND and 1.#INF.
    if (size == "inf" || size == "infinity" || size.starts_with("1.#inf")) {
        return isNegative ? R"({"number":"-inf"})" : R"({"number":"inf"})";
    }
    if (size == "nan" || size.starts_with("nan(") || size.starts_with("1.#")) {
        return R"({"number":"nan"})";
    }
    if (size.size() <= mostDigits || size.find_first_not_of("0123456789") != std::string::npos) {
        return std::string(word);
    }
    if (isId) {
        return '"' + std::string(word) + '"';
    }
    losses.push_back(
        Message::tr("%1 has more digits than a number can hold, and is rounded").arg(word.substr(0, 2 * mostDigits)));
    return std::string(word) + ".0";
}

} // namespace

std::string repairedJson(std::string_view text, std::vector<Message>& losses) {
    const std::string letters = decodeText(text);
    if (letters != text) {
        losses.push_back(Message::tr("it is not UTF-8, and is read as Windows-1252"));
    }
    std::string json;
    bool isId = false;
    for (std::string_view rest = letters; !rest.empty();) {
        const std::size_t size = std::min(rest.find_first_of(",:[]{} \t\""), rest.size());
        if (rest.front() == '"') {
            const std::string quoted = takeQuoted(rest, losses);
            isId = quoted == R"("agent")" || quoted == R"("id")" || quoted == R"("target")";
            json += quoted;
        } else if (size == 0) {
            json += rest.front();
            rest.remove_prefix(1);
        } else {
            json += repairedWord(rest.substr(0, size), isId, losses);
            rest.remove_prefix(size);
        }
    }
    return json;
}

} // namespace botscope
