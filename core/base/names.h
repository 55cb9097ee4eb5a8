// The spellings of an enumeration's values in files.
#pragma once

#include "core/base/text.h"

#include <array>
#include <cassert>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace botscope {

/// The names stand in the order of the enumerators.
template <class Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> words;

    constexpr std::string_view operator[](Enum value) const {
        assert(static_cast<std::size_t>(value) < Count);
        return words[static_cast<std::size_t>(value)];
    }

    /// Letter case and spaces around the word do not matter.
    std::optional<Enum> find(std::string_view word) const {
        const std::string_view bare = trimmed(word);
        for (std::size_t i = 0; i < Count; ++i) {
            if (equalsIgnoringCase(words[i], bare)) {
                return static_cast<Enum>(i);
            }
        }
        return std::nullopt;
    }

    std::vector<std::string> all() const { return {words.begin(), words.end()}; }
};

} // namespace botscope
