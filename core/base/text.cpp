#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <cmath>

namespace botscope {
namespace {

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

template <class T>
std::optional<T> parseWhole(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    T value{};
    const char* end = text.data() + text.size();
    const auto parsed = std::from_chars(std::to_address(text.begin()), end, value);
    if (parsed.ec != std::errc() || parsed.ptr != end) {
        return std::nullopt;
    }
    return value;
}

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const std::size_t replace = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, replace});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.size()][b.size()];
}

} // namespace

std::string formatNumber(double value) {
    constexpr double smallestPlain = 1e-6;
    constexpr double largestPlain = 1e16;
    if (value == 0) {
        return "0";
    }
    const bool plain = std::abs(value) >= smallestPlain && std::abs(value) < largestPlain;
    std::array<char, 48> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       plain ? std::chars_format::fixed : std::chars_format::general);
    assert(written.ec == std::errc());
    return {digits.data(), written.ptr};
}

std::optional<double> parseNumber(std::string_view text) {
    const auto value = parseWhole<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    return parseWhole<std::int64_t>(text);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), lower);
    return lowered;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::optional<std::string> likelyMeant(std::string_view word, const std::vector<std::string>& known) {
    constexpr std::size_t longWord = 6;
    const std::size_t allowed = word.size() >= longWord ? 2 : 1;
    std::size_t fewest = allowed + 1;
    std::optional<std::string> best;
    for (const std::string& candidate : known) {
        if (word.size() > candidate.size() + allowed) {
            continue;
        }
        const std::size_t edits = editDistance(lowerCase(word), lowerCase(candidate));
        if (edits < fewest && edits < word.size()) {
            fewest = edits;
            best = candidate;
        }
    }
    return best;
}

Message withSuggestion(Message cause, std::string_view word, const std::vector<std::string>& known) {
    constexpr std::size_t mostListed = 10;
    if (const auto meant = likelyMeant(word, known)) {
        return Message::tr("%1; did you mean \"%2\"?").arg(std::move(cause)).arg(*meant);
    }
    if (!known.empty() && known.size() <= mostListed) {
        return Message::tr("%1; the choices are %2").arg(std::move(cause)).arg(Message::list(known));
    }
    return cause;
}

LineIndex::LineIndex(std::string_view text) : starts_{0} {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool loneReturn = text[i] == '\r' && (i + 1 == text.size() || text[i + 1] != '\n');
        if (text[i] == '\n' || loneReturn) {
            starts_.push_back(i + 1);
        }
    }
}

int LineIndex::line(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(starts_, offset) - starts_.begin());
}

Place LineIndex::place(std::size_t offset) const {
    const int number = line(offset);
    return atLine(number, static_cast<int>(offset - starts_[number - 1]) + 1);
}

} // namespace botscope
