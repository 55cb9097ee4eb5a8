// Makes a user's text safe to show. In a name, some characters would steer a terminal, break an SVG file, or turn the
// text around them back to front.
#pragma once

#include <string>
#include <string_view>

namespace botscope {

/// Spells out each control character, and each mark that changes the direction of the text after it, as JSON does:
/// \u001B. Line breaks and tabs stay. A byte that is not UTF-8 becomes \xFF or the like.
std::string printable(std::string_view text);
/// Spells out all that `printable` does, and line breaks and tabs too, which a name must not have.
std::string printableName(std::string_view name);

} // namespace botscope
