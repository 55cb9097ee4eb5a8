// Strongly typed indices, so that an agent's number cannot be passed where a node's is meant.
#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace botscope {

/// A default-constructed id refers to nothing.
template <class Tag, std::unsigned_integral Rep = std::uint32_t>
struct Id {
    static constexpr Rep none = std::numeric_limits<Rep>::max();

    Rep value = none;

    constexpr Id() = default;
    constexpr explicit Id(std::integral auto index) : value(static_cast<Rep>(index)) {}

    constexpr bool valid() const { return value != none; }
    constexpr std::size_t index() const { return value; }
    constexpr auto operator<=>(const Id&) const = default;

    static void fields(auto& self, auto& archive) { archive(self.value); }
};

using AgentId = Id<struct AgentTag>;

} // namespace botscope
