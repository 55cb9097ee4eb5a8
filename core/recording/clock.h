// The time of each tick of a run, without reading its frames. A game's own frames may vary in length.
#pragma once

#include "core/base/bytes.h"
#include "core/base/tick_range.h"
#include "core/frame/frame.h"

#include <mutex>

namespace botscope {

/// Copies share their times, and see those that are added later. Any thread may use one.
class Clock {
public:
    /// For a run without a recording, which keeps to our games' rate.
    Clock() = default;

    /// Of a tick that the run lacks, it is estimated from those around it.
    double secondsAt(Tick tick) const;
    /// The nearest.
    Tick tickAt(double seconds) const;
    /// Each tick lasts from the one before it.
    double secondsOf(TickRange ticks) const { return secondsAt(ticks.to) - secondsAt(ticks.from - 1); }
    /// The mean rate so far.
    TickRate rate() const;

    // For the recording.

    /// The rate of its first scene. Ticks that keep to it need no entry.
    void setRate(TickRate rate);
    /// One that does not come after the last is ignored.
    void add(Tick tick, double seconds);
    /// The times of these frames, which have been added. Empty while the whole run keeps to its rate.
    Bytes encode(std::span<const FramePtr> frames) const;
    /// Adds the ticks of a stored block, with what `encode` gave for them.
    void decode(std::string_view bytes, Tick first, Tick last);

private:
    struct Reading {
        Tick tick;
        double seconds = 0;
    };
    struct Times {
        std::mutex mutex;
        TickRate rate;
        /// From the tick before the first that departs from the rate.
        std::vector<Reading> readings;
        std::optional<Reading> last;

        void add(Tick tick, double seconds);
        double secondsAt(Tick tick) const;
    };

    std::shared_ptr<Times> times_ = std::make_shared<Times>();
};

} // namespace botscope
