// Measures wall-clock time, lap by lap. Nothing that it gives may enter a simulation's state.
#pragma once

#include <chrono>

namespace botscope {

class Stopwatch {
public:
    /// Microseconds since the last lap, or since it was made.
    double lap() {
        const SteadyClock::time_point now = SteadyClock::now();
        const std::chrono::duration<double, std::micro> elapsed = now - last_;
        last_ = now;
        return elapsed.count();
    }

private:
    using SteadyClock = std::chrono::steady_clock;
    SteadyClock::time_point last_ = SteadyClock::now();
};

} // namespace botscope
