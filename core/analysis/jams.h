// Finds where solid bodies hold each other up.
#pragma once

#include "core/base/tick_range.h"
#include "core/frame/frame.h"

namespace botscope {

/// A time in which one agent wanted to move, had others in its way, and stayed near one place.
struct Wait {
    AgentId agent;
    Message name;
    /// Who was first in its way.
    Message other;
    Vec2 at;
    TickRange ticks{longAgo, longAgo};
    /// In seconds.
    double from = -infinity;
    double to = -infinity;
};

/// Waits that are close in place and time.
struct Jam {
    /// The earliest of them, with the ticks of all.
    Wait first;
    Message text;
};

/// Whether the agent at that place of the roster wants to move, and has another body in its way.
bool isHeldUp(const Frame& frame, std::size_t place);
/// One that begins in that frame, for an agent that is held up.
Wait beginWait(const Frame& frame, std::size_t place);

class JamWatch {
public:
    /// Goes on with the agent's wait, or closes it and begins another.
    void watch(const Frame& frame, std::size_t place, Wait& wait);
    /// Keeps it if it was long enough.
    void close(const Wait& wait);
    std::vector<Jam> jams() const;

private:
    std::shared_ptr<const Scene> scene_;
    double waitMetres_ = 0;
    std::vector<Wait> waits_;
};

} // namespace botscope
