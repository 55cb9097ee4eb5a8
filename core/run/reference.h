// The manual's reference of built-in nodes, leaves, senses and rules, written from their descriptions in the code.
#pragma once

#include <string>

namespace botscope {

/// Markdown, in English.
std::string formatReference();

} // namespace botscope
