// Measures wall-clock time, lap by lap. Nothing that it gives may enter a simulation's state.
#pragma once

#include <chrono>

namespace botscope {

class Stopwatch {
public:
    /// Microseconds since the last lap, or since it was made.
    double lap() {
        const Clock::time_point now = Clock::now();
        const std::chrono::duration<double, std::micro> elapsed = now - last_;
        last_ = now;
        return elapsed.count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point last_ = Clock::now();
};

} // namespace botscope
