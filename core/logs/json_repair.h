// Makes JSON of what programs print when they mean JSON.
#pragma once

#include "core/base/message.h"

namespace botscope {

/// Infinities and NaNs become {"number": "inf"} and the like. Whole numbers that are too long become real ones, or
/// texts where they are ids. Bytes that are not UTF-8, and halves of surrogate pairs, become letters. It lists what
/// that loses in `losses`.
std::string repairedJson(std::string_view text, std::vector<Message>& losses);

} // namespace botscope
