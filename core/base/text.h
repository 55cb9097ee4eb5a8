// Numbers and words in text, the same in every locale.
#pragma once

#include "core/base/diagnostic.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace botscope {

/// The shortest digits that read back as the same number.
std::string formatNumber(double value);
/// A finite number that fills the whole text, spaces around it apart.
std::optional<double> parseNumber(std::string_view text);
std::optional<std::int64_t> parseInteger(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
std::vector<std::string_view> split(std::string_view text, char separator);

/// The known word that `word` is probably a misspelling of.
std::optional<std::string> likelyMeant(std::string_view word, const std::vector<std::string>& known);
/// `cause`, followed by the word that was probably meant, or else by the choices if they are few.
Message withSuggestion(Message cause, std::string_view word, const std::vector<std::string>& known);

/// Turns byte offsets into lines and columns, both counted from 1.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);
    int line(std::size_t offset) const;
    Place place(std::size_t offset) const;

private:
    std::vector<std::size_t> starts_;
};

} // namespace botscope
