// What the benchmarks share. Each reports its figures as counters; docs/performance.md explains them.
#pragma once

#include "core/run/setup.h"

#include <benchmark/benchmark.h>

#include <atomic>
#include <stdexcept>
#include <thread>

namespace botscope::bench {

template <class T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().front().message().text());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// On the map that the same seed generates.
inline Scenario generated(const char* gameId, std::uint64_t seed, std::vector<SquadChoice> squads,
                          std::optional<double> size = {}, std::vector<RuleSetting> rules = {}) {
    const GameType* game = must(findGame(gameId));
    Diagnostics warnings;
    return must(prepareScenario(must(generateMap(*game, {seed}, size)),
                                {game, {seed}, std::move(squads), std::move(rules)}, warnings));
}

/// The results of `work(0)` to `work(count - 1)`, computed on all cores.
template <class Work>
auto onAllCores(std::size_t count, const Work& work) {
    std::vector<decltype(work(count))> results(count);
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (std::size_t i = next++; i < count; i = next++) {
                results[i] = work(i);
            }
        });
    }
    threads.clear();
    return results;
}

inline double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    return std::lerp(values[static_cast<std::size_t>(place)], values[static_cast<std::size_t>(std::ceil(place))],
                     place - std::floor(place));
}

inline double median(std::vector<double> values) {
    return percentile(std::move(values), 0.5);
}

/// For a benchmark that does its own repeating and timing.
inline void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime();
}

} // namespace botscope::bench
