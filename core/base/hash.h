// The 64-bit hash behind state hashes, checksums and the ids of texts.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace botscope {

struct Hash {
    std::uint64_t value = 0;

    /// Sixteen hexadecimal digits.
    std::string hex() const;
    bool operator==(const Hash&) const = default;
};

/// XXH3, which gives the same value on every platform.
Hash hashOf(std::string_view bytes);

} // namespace botscope
