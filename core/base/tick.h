// Simulated time, which advances in fixed steps.
#pragma once

#include <compare>
#include <cstdint>

namespace botscope {

constexpr int ticksPerSecond = 60;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

/// A moment of a run. Tick 0 is the state before the first step. Durations are plain counts of ticks.
struct Tick {
    std::int32_t value = 0;

    constexpr Tick() = default;
    constexpr explicit Tick(std::int32_t number) : value(number) {}

    constexpr double seconds() const { return static_cast<double>(value) / ticksPerSecond; }
    constexpr auto operator<=>(const Tick&) const = default;
    constexpr Tick operator+(int ticks) const { return Tick(value + ticks); }
    constexpr Tick operator-(int ticks) const { return Tick(value - ticks); }
    constexpr int operator-(Tick other) const { return value - other.value; }

    static void fields(auto& self, auto& archive) { archive(self.value); }
};

/// The longest run: about 193 days. Twice this still fits a tick, so deadlines cannot overflow.
constexpr Tick lastPossibleTick{1'000'000'000};

/// Before any run: "never happened". The distance from here to any tick still fits an int.
constexpr Tick longAgo{-1'000'000'000};

/// The whole number of ticks nearest to a duration; nothing for a negative one.
constexpr int ticksIn(double seconds) {
    constexpr double half = 0.5;
    const double rounded = seconds * ticksPerSecond + half;
    if (!(rounded > 0)) {
        return 0;
    }
    return rounded < lastPossibleTick.value ? static_cast<int>(rounded) : lastPossibleTick.value;
}

} // namespace botscope
