#include "core/base/hash.h"

#include <fmt/core.h>
#include <xxhash.h>

namespace botscope {

std::string Hash::hex() const {
    return fmt::format("{:016x}", value);
}

Hash hashOf(std::string_view bytes) {
    return {XXH3_64bits(bytes.data(), bytes.size())};
}

} // namespace botscope
