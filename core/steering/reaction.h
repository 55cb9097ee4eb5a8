// What a solid body does about another that is in its way.
#pragma once

#include <cstdint>

namespace botscope {

/// Recordings store these numbers: add to the end only.
enum class Reaction : std::uint8_t {
    /// It only keeps clear, or has met nobody.
    None,
    Slows,
    StepsAside,
    /// The other has waited longer.
    GivesWay,
    /// It has waited longer than the other.
    PushesPast,
    IsPushed,
    /// The other has the same destination, and is as near to it as it can get.
    StaysBehind,
};

} // namespace botscope
