// Gives each line of a log its tick, and each tick its time, from whichever of the two the log has.
#pragma once

#include "core/logs/log_line.h"
#include "core/logs/log_warnings.h"

namespace botscope {

class LogTimeline {
public:
    /// Where a line stands.
    struct Moment {
        Tick tick;
        /// Nothing if the line does not say, or what it says cannot be used.
        std::optional<double> seconds;
    };

    /// The line has a tick or a time. An error if it lies before the last one. `gap` counts the ticks that were dropped
    /// just before it.
    Result<Moment> place(const LogLine& line, int gap, TickRate rate, LogWarnings& warnings);
    /// Whether the line goes back so far that the game must have begun again.
    bool startsAgain(const LogLine& line, TickRate rate) const;

    /// The time of the next frame, which it remembers. `ahead` is the first moment from that tick on which a line has
    /// given. A frame without a time lies evenly between its neighbours, or follows the last at the rate. In an export,
    /// it has the time that the rate gives its tick.
    double timeFrame(Tick tick, const Moment& ahead, TickRate rate, bool isExport);
    /// The mean so far; nothing unless lines have given two different times.
    std::optional<TickRate> measuredRate() const;

private:
    /// Of the last line, and of the last one with a time.
    std::optional<Tick> tick_;
    std::optional<double> seconds_;
    Tick timedTick_;
    std::optional<Moment> firstTimed_;
    /// What is added to the log's own times.
    double offset_ = 0;

    std::optional<Moment> lastFrame_;
};

} // namespace botscope
