// What would have prevented the deaths of classic, and how often the sequential test errs.

#include "core/avert/avert.h"
#include "core/avert/futures.h"
#include "core/base/stopwatch.h"
#include "tests/bench/bench.h"
#include "tests/support/sequential_trials.h"

using namespace botscope;
using namespace botscope::bench;

namespace {

/// The search has used none of these.
constexpr std::uint64_t firstFurtherFuture = 1000;
constexpr std::size_t furtherFutures = 32;

struct Death {
    explicit Death(std::uint64_t seed) {
        Simulation simulation(generated("survival", seed, {{"classic"}}));
        Recorder recorder(recording, /*inBackground=*/true);
        must(runToEnd(simulation, lastPossibleTick, &recorder));
        Stopwatch watch;
        const auto time = [&](const AvertReport& soFar) {
            seconds += watch.lap() / 1e6;
            if (!soFar.answers.empty() && !secondsToAnswer) {
                secondsToAnswer = seconds;
            }
        };
        Diagnostics warnings;
        report = must(avert(*recording, must(findOutcome(*recording, {AgentId(0)})), {.jobs = 2}, warnings, {}, time));
        time(report);
    }

    std::shared_ptr<Recording> recording = std::make_shared<Recording>();
    AvertReport report;
    std::optional<double> secondsToAnswer;
    double seconds = 0;
};

/// The share of the further futures in which the agent lives.
double shareSaved(const Futures& futures, Tick fork, const std::optional<Override>& change) {
    const auto ends =
        onAllCores(furtherFutures, [&](std::size_t i) { return futures.play({fork, change, firstFurtherFuture + i}); });
    return static_cast<double>(std::ranges::count_if(ends, &FutureEnd::isAverted)) / furtherFutures;
}

double meanOf(std::span<const double> values) {
    return estimateMean(values).mean;
}

void avertDeaths(benchmark::State& state) {
    for (auto _ : state) {
        std::vector<double> toAnswer;
        std::vector<double> fruitless;
        std::vector<double> claimed;
        std::vector<double> saved;
        std::vector<double> unchanged;
        for (std::uint64_t seed = 1; seed <= 100; ++seed) {
            const Death death(seed);
            if (!death.secondsToAnswer) {
                fruitless.push_back(death.seconds);
                state.counters["only_bad_luck"] += death.report.luck ? 1 : 0;
                continue;
            }
            toAnswer.push_back(*death.secondsToAnswer);
            Diagnostics warnings;
            const auto futures = must(Futures::replay(*death.recording, death.report.outcome, {}, warnings));
            const Answer& best = death.report.answers.front();
            claimed.push_back(static_cast<double>(best.averted) / confirmingFutures);
            saved.push_back(shareSaved(*futures, best.fork(), best.change));
            unchanged.push_back(shareSaved(*futures, best.fork(), std::nullopt));
            state.counters["only_put_off"] += best.putOffTo ? 1 : 0;
            state.counters["further_under_half"] += saved.back() < 0.5 ? 1 : 0;
            state.counters["further_no_better"] += saved.back() <= unchanged.back() ? 1 : 0;
        }
        state.counters["answered"] = static_cast<double>(toAnswer.size());
        state.counters["first_answer_median_s"] = median(toAnswer);
        state.counters["first_answer_p90_s"] = percentile(toAnswer, 0.9);
        state.counters["fruitless_median_s"] = median(fruitless);
        state.counters["fruitless_most_s"] = std::ranges::max(fruitless);
        state.counters["saved_as_reported"] = meanOf(claimed);
        state.counters["further_saved"] = meanOf(saved);
        state.counters["further_saved_unchanged"] = meanOf(unchanged);
    }
}

void sequentialTest(benchmark::State& state) {
    using namespace botscope::test;
    constexpr std::size_t seeds = 1000;
    constexpr std::size_t comparisons = 10'000;
    for (auto _ : state) {
        for (const auto& [name, noise] :
             {std::pair("normal", &normalNoise), std::pair("long_tailed", &longTailedNoise),
              std::pair("skewed", &skewedNoise), std::pair("rare", &rareNoise), std::pair("jackpot", &jackpotNoise)}) {
            state.counters[std::string("wrong_") + name] = SequentialTrials::of(noise, 0, seeds, comparisons).decided();
        }
        state.counters["wrong_with_usual_interval"] =
            SequentialTrials::of(normalNoise, 0, seeds, comparisons / 10, estimateMean).decided();
        for (const auto& [name, difference] : {std::pair("1", 1.0), std::pair("0.5", 0.5), std::pair("0.2", 0.2)}) {
            state.counters[std::string("seeds_for_") + name] =
                SequentialTrials::of(normalNoise, difference, seeds, comparisons).meanSeeds;
        }
    }
}

} // namespace

BENCHMARK(avertDeaths)->Apply(once);
BENCHMARK(sequentialTest)->Apply(once);
