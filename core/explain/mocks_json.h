// Reads and writes the mocks of a dry run: {"leaves": {"Open": "RRS"}, "blackboard": {"mode": ["hunt", "hide"]}}.
#pragma once

#include "core/base/files.h"
#include "core/explain/mocks.h"

namespace botscope {

constexpr std::size_t largestMocksFile = 16 * mebibyte;

Result<Mocks> parseMocks(std::string_view text, Diagnostics& warnings);
Result<Mocks> loadMocks(const Path& path, Diagnostics& warnings);

/// One leaf or key a line.
std::string formatMocks(const Mocks& mocks);

} // namespace botscope
