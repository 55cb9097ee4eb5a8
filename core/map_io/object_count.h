// Holds a map's file to the limit on objects before it is parsed, which would take seconds and gigabytes.
#pragma once

#include "core/base/message.h"

#include <string_view>

namespace botscope {

/// Counts the entries of every JSON list with the key "objects".
bool listsTooManyObjects(std::string_view json);
/// Counts the XML elements named "object".
bool tagsTooManyObjects(std::string_view xml);

Message tooManyObjects();
Message tooManyOutlines();

} // namespace botscope
