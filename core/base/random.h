// Random numbers that are a function of seed, purpose, entity and tick.
#pragma once

#include "core/base/tick.h"

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <string_view>

namespace botscope {

struct Seed {
    std::uint64_t value = 0;
    bool operator==(const Seed&) const = default;
};

/// A short stream of draws. Nothing is shared between streams, so one changed decision does not reshuffle the world.
class Random {
public:
    constexpr Random(Seed seed, std::string_view purpose, std::uint64_t entity = 0, Tick tick = {})
        : state_(mix(seed.value + increment)) {
        for (const char letter : purpose) {
            state_ = (state_ ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
        }
        state_ = mix(mix(mix(state_) + entity) + static_cast<std::uint32_t>(tick.value));
    }

    constexpr std::uint64_t bits() {
        state_ += increment;
        return mix(state_);
    }
    /// In [0, 1).
    constexpr double unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * unit(); }
    /// In [0, count), for a count above zero.
    constexpr std::size_t below(std::size_t count) {
        assert(count > 0);
        return bits() % count;
    }
    /// Both ends included.
    constexpr int integer(int low, int high) {
        return high > low ? low + static_cast<int>(below(high - low + 1)) : low;
    }
    constexpr bool chance(double probability) { return unit() < probability; }
    /// An index, as likely as its weight is large. The first if all are zero.
    constexpr std::size_t weighted(std::span<const double> weights) {
        double left = unit() * std::accumulate(weights.begin(), weights.end(), 0.0);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            left -= weights[i];
            if (left < 0) {
                return i;
            }
        }
        return 0;
    }

private:
    // The constants are those of SplitMix64.
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15U;
    static constexpr std::uint64_t mix(std::uint64_t value) {
        value = (value ^ value >> 30U) * 0xBF58476D1CE4E5B9U;
        value = (value ^ value >> 27U) * 0x94D049BB133111EBU;
        return value ^ value >> 31U;
    }

    std::uint64_t state_;
};

} // namespace botscope
