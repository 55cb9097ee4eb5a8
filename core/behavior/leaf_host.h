// The world as a tree can ask it.
#pragma once

#include "core/behavior/value.h"

namespace botscope {

/// The base of whatever a game hands to its leaves. They cast it back to their own type. Each answer is "not set" in
/// a host that has no world.
class LeafHost {
public:
    virtual ~LeafHost() = default;

    /// Whether no wall stands between the two places.
    virtual Value sees(Vec2 /*from*/, Vec2 /*to*/) { return {}; }
    /// In metres. It is infinite if no path leads there.
    virtual Value pathLength(Vec2 /*from*/, Vec2 /*to*/) { return {}; }
    /// In [0, 1), and the same for the same seed, agent, tick and `draw`.
    virtual Value random(std::uint64_t /*draw*/) { return {}; }
    /// What the agent knows of a thing. `fact` is an index into the vocabulary's facts.
    virtual Value factOf(Thing /*thing*/, std::size_t /*fact*/) { return {}; }
};

} // namespace botscope
