// Works out how often a program ticks its tree, from the pauses between the ticks that have left a trace.
#pragma once

#include <cstdint>
#include <vector>

namespace botscope {

/// All times are in microseconds.
class TickPace {
public:
    /// `isOnePeriod` says that no tick can have passed unseen in the pause.
    void add(std::int64_t pause, bool isOnePeriod);

    /// The usual pause between two ticks.
    std::int64_t period() const { return period_; }
    /// A pause that is unlikely to lie within a tick.
    std::int64_t tellingPause() const;

private:
    /// The period of a program of which nothing is known, and the longest that is guessed.
    static constexpr std::int64_t slowGuess = 100'000;

    /// The latest of each kind.
    std::vector<std::int64_t> periods_;
    std::vector<std::int64_t> otherPauses_;
    std::int64_t period_ = slowGuess;
};

} // namespace botscope
