// How fast the simulation runs, and in how much memory.

#include "core/recording/recorder.h"
#include "core/sim/stopwatch.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace botscope;
using namespace botscope::bench;

namespace {

/// Zero where the C library cannot tell.
double heapMebibytes() {
#ifdef __GLIBC__
    const auto info = mallinfo2();
    return static_cast<double>(info.uordblks + info.hblkhd) / mebibyte;
#else
    return 0;
#endif
}

std::vector<SquadChoice> teamsOf(std::int64_t bots, const std::string& red = "classic",
                                 const std::string& blue = "classic") {
    return {{red, bots / 2}, {blue, bots / 2}};
}

void fiveASide(benchmark::State& state) {
    std::vector<double> speeds;
    while (state.KeepRunning()) {
        for (std::uint64_t seed = 1; seed <= 9; ++seed) {
            Simulation simulation(generated("domination", seed, {}), defaultWorkers());
            Stopwatch watch;
            while (simulation.tick() < Tick(18'000)) {
                simulation.step();
            }
            speeds.push_back(simulation.tick().seconds() * 1e6 / watch.lap());
        }
    }
    state.counters["times_real_time"] = median(speeds);
}

struct Battle {
    double meanMs = 0;
    double p99Ms = 0;
    double peakMebibytes = 0;
    double shotsPerTick = 0;
    double bytesPerBodyTick = 0;
    Timings phases;
};

/// One minute from the start, recorded to a file.
Battle fight(std::int64_t bots, double size) {
    constexpr int ticks = 3600;
    const QTemporaryDir folder;
    const double heapBefore = heapMebibytes();
    Simulation simulation(generated("domination", 1, teamsOf(bots), size), defaultWorkers());
    const auto recording = must(Recording::create(pathFromUtf8(folder.filePath("a.botrec").toStdString())));
    Recorder recorder(recording, true);
    Battle battle;
    std::vector<double> times;
    for (int tick = 0; tick < ticks; ++tick) {
        Stopwatch watch;
        simulation.step();
        must(recorder.capture(simulation));
        times.push_back(watch.lap() / 1000);
        battle.meanMs += times.back() / ticks;
        battle.shotsPerTick +=
            static_cast<double>(std::ranges::count(simulation.world().events, EventKind::Shot, &Event::kind)) / ticks;
        for (std::size_t phase = 0; phase < phaseCount; ++phase) {
            battle.phases.microseconds[phase] += simulation.timings().microseconds[phase] / ticks;
        }
        if (tick % 7 == 0) {
            battle.peakMebibytes = std::max(battle.peakMebibytes, heapMebibytes() - heapBefore);
        }
    }
    must(recorder.finish());
    battle.p99Ms = percentile(times, 0.99);
    battle.bytesPerBodyTick = static_cast<double>(recording->bytes()) / static_cast<double>(bots * ticks);
    return battle;
}

void thousands(benchmark::State& state) {
    while (state.KeepRunning()) {
        const Battle small = fight(1000, 1000);
        const Battle large = fight(10'000, 3160);
        for (const auto& [prefix, battle] : {std::pair<std::string, Battle>{"1k_", small}, {"10k_", large}}) {
            state.counters[prefix + "tick_ms"] = battle.meanMs;
            state.counters[prefix + "p99_ms"] = battle.p99Ms;
            state.counters[prefix + "heap_MiB"] = battle.peakMebibytes;
            state.counters[prefix + "shots"] = battle.shotsPerTick;
            state.counters[prefix + "bytes"] = battle.bytesPerBodyTick;
            for (std::size_t phase = 0; phase + 1 < phaseCount; ++phase) {
                state.counters[prefix + phaseNames.all()[phase] + "_us"] = battle.phases.microseconds[phase];
            }
        }
        state.counters["time_ratio"] = large.meanMs / small.meanMs;
        state.counters["memory_ratio"] = large.peakMebibytes / small.peakMebibytes;
    }
}

void pathBurst(benchmark::State& state, bool budgeted) {
    constexpr int burstTick = 61;
    constexpr int repeats = 5;
    const QTemporaryDir folder;
    const std::string tree = folder.filePath("burst.xml").toStdString();
    // Each bot picks a far point in the first tick, waits a second, and then asks for its path with all the others.
    must(writeAtomically(pathFromUtf8(tree), R"xml(<root BTCPP_format="4"><BehaviorTree ID="Burst"><Sequence>
        <Script code="far := 25 + (index &amp; 15)"/><Nearest what="point" rank="{far}" found="{goal}"/>
        <Sleep msec="1000"/><MoveTo target="{goal}"/></Sequence></BehaviorTree></root>)xml"));
    const Scenario scenario =
        generated("domination", 1, teamsOf(state.range(0), tree, tree), 1000,
                  budgeted ? std::vector<RuleSetting>() : std::vector<RuleSetting>{{"path_budget", 0}});
    std::vector<double> medians;
    std::vector<double> worsts;
    for (int repeat = state.KeepRunning() ? 0 : repeats; repeat < repeats; ++repeat) {
        Simulation simulation(scenario, defaultWorkers());
        std::vector<double> times;
        int lastWaiting = 0;
        auto due = std::chrono::steady_clock::now();
        while (simulation.tick() < Tick(burstTick + ticksPerSecond)) {
            std::this_thread::sleep_until(due += std::chrono::microseconds(16'667));
            Stopwatch watch;
            simulation.step();
            if (simulation.tick() > Tick(1)) {
                times.push_back(watch.lap() / 1000);
            }
            const auto waits = [&](const Agent& agent) { return agent.route.ahead(simulation.tick()).empty(); };
            lastWaiting = std::ranges::any_of(simulation.world().agents, waits) ? simulation.tick().value : lastWaiting;
        }
        medians.push_back(median(times));
        worsts.push_back(std::ranges::max(times));
        state.counters["last_answer_s"] = Tick(lastWaiting + 1 - burstTick).seconds();
    }
    state.KeepRunning();
    state.counters["median_tick_ms"] = median(medians);
    state.counters["worst_tick_ms"] = median(worsts);
    state.counters["worst_of_all_ms"] = std::ranges::max(worsts);
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK(fiveASide)->Apply(once);
BENCHMARK(thousands)->Apply(once);
BENCHMARK_CAPTURE(pathBurst, workers, true)->Arg(100)->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(pathBurst, unbudgeted, false)->Arg(100)->Arg(1000)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
