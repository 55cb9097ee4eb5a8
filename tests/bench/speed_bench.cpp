// How fast the simulation runs, and in how much memory.

#include "core/base/output_files.h"
#include "core/base/stopwatch.h"
#include "core/recording/recorder.h"
#include "core/run/runner.h"
#include "tests/bench/bench.h"
#include "tests/bench/heap.h"

#include <QTemporaryDir>

using namespace botscope;
using namespace botscope::bench;

namespace {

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

/// A tree against itself, recorded to a file.
class Battle {
public:
    Battle(std::int64_t bots, double size, const std::string& tree = "classic", std::vector<RuleSetting> rules = {})
        : simulation_(generated("domination", 1, teamsOf(bots, tree, tree), size, std::move(rules)), defaultWorkers()),
          recording_(must(Recording::create(pathFromUtf8(folder_.filePath("a.botrec").toStdString())))),
          recorder_(recording_, true) {}

    void step() {
        Stopwatch watch;
        simulation_.step();
        must(capture(simulation_, recorder_));
        milliseconds_.push_back(watch.lap() / 1000);
        shots_ += static_cast<double>(
            std::ranges::count(simulation_.world().events, simulation_.scene().findEventKind("shot"), &Event::kind));
        for (std::size_t phase = 0; phase < enginePhaseCount; ++phase) {
            phases_.microseconds[phase] += simulation_.timings().microseconds[phase];
        }
    }

    void report(const std::string& prefix, benchmark::UserCounters& counters) {
        must(recorder_.finish());
        const auto ticks = static_cast<double>(milliseconds_.size());
        counters[prefix + "tick_ms"] = std::accumulate(milliseconds_.begin(), milliseconds_.end(), 0.0) / ticks;
        counters[prefix + "p99_ms"] = percentile(milliseconds_, 0.99);
        counters[prefix + "shots"] = shots_;
        counters[prefix + "bytes"] = static_cast<double>(recording_->bytes()) / ticks /
                                     static_cast<double>(simulation_.scene().plannedAgentCount());
        for (std::size_t phase = 0; phase + 1 < enginePhaseCount; ++phase) {
            counters[prefix + simulation_.scene().phases[phase].key + "_us"] = phases_.microseconds[phase] / ticks;
        }
    }

private:
    QTemporaryDir folder_;
    Simulation simulation_;
    std::shared_ptr<Recording> recording_;
    Recorder recorder_;
    std::vector<double> milliseconds_;
    double shots_ = 0;
    Timings phases_;
};

/// One minute of each. They take turns every two seconds of play, so that a noisy machine slows both alike.
void thousandsTime(benchmark::State& state) {
    Battle small(1000, 1000);
    Battle large(10'000, 3160);
    while (state.KeepRunning()) {
        for (int turn = 0; turn < 60; ++turn) {
            for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
                (turn % 2 == 0 ? small : large).step();
            }
        }
    }
    small.report("1k_", state.counters);
    large.report("10k_", state.counters);
    state.counters["ratio"] = state.counters["10k_tick_ms"] / state.counters["1k_tick_ms"];
}

/// One minute of 10,000 bots with solid bodies, and one without, taking turns.
void thousandsSolid(benchmark::State& state) {
    Battle solid(10'000, 3160);
    Battle ghosts(10'000, 3160, "classic", {{"solid_bodies", 0}});
    while (state.KeepRunning()) {
        for (int turn = 0; turn < 60; ++turn) {
            for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
                (turn % 2 == 0 ? solid : ghosts).step();
            }
        }
    }
    solid.report("solid_", state.counters);
    ghosts.report("not_solid_", state.counters);
    state.counters["ratio"] = state.counters["solid_tick_ms"] / state.counters["not_solid_tick_ms"];
}

/// One minute of 1,000 bots of each tree, taking turns.
void tacticians(benchmark::State& state) {
    Battle classic(1000, 1000);
    Battle tactician(1000, 1000, "tactician");
    while (state.KeepRunning()) {
        for (int turn = 0; turn < 60; ++turn) {
            for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
                (turn % 2 == 0 ? classic : tactician).step();
            }
        }
    }
    classic.report("classic_", state.counters);
    tactician.report("tactician_", state.counters);
    state.counters["ratio"] = state.counters["tactician_tick_ms"] / state.counters["classic_tick_ms"];
}

/// One bot a side, among blocks. Red looks for cover in each tick from a place 30 m away, which circles it. The time
/// is that of all trees in a tick, and includes the storing of the choice.
void chooseAmongPoints(benchmark::State& state) {
    const QTemporaryDir folder;
    const std::string tree = folder.filePath("cover.xml").toStdString();
    must(writeAtomically(pathFromUtf8(tree), R"xml(<root BTCPP_format="4"><BehaviorTree ID="Cover"><ReactiveSequence>
        <Script code="threat := position + direction(time * 100) * 30"/>
        <ForceSuccess><Choose among="points" radius="17" spacing="2" where="!sees(threat, it)"
                              score="-distance(position, it)" found="{cover}"/></ForceSuccess>
        <Nearest what="open_point" found="{goal}"/><MoveTo target="{goal}"/></ReactiveSequence></BehaviorTree></root>)xml"));
    std::vector<double> times;
    std::vector<double> candidates;
    while (state.KeepRunning()) {
        for (std::uint64_t seed = 1; seed <= 9; ++seed) {
            Simulation simulation(generated("domination", seed, teamsOf(2, tree)));
            while (simulation.tick() < Tick(20 * ticksPerSecond)) {
                simulation.step();
                times.push_back(simulation.timings().microseconds[static_cast<std::size_t>(EnginePhase::Trees)]);
                const auto thought = simulation.frame().thoughtOf(AgentId(0));
                if (thought && !thought->choices.empty() && thought->choices.front().measure == Measure::Score) {
                    const auto options = std::span(thought->options).first(thought->choices.front().optionCount);
                    candidates.push_back(
                        std::accumulate(options.begin(), options.end(), 0.0,
                                        [](double sum, const ChoiceOption& option) { return sum + 1 + option.alike; }));
                }
            }
        }
    }
    state.counters["median_us"] = median(times);
    state.counters["p99_us"] = percentile(times, 0.99);
    state.counters["median_candidates"] = median(candidates);
}

/// Over the first twenty seconds.
double peakMebibytes(std::int64_t bots, double size) {
    const double before = heapMebibytes();
    Battle battle(bots, size);
    double peak = 0;
    for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
        battle.step();
        peak = std::max(peak, heapMebibytes() - before);
    }
    return peak;
}

void thousandsMemory(benchmark::State& state) {
    while (state.KeepRunning()) {
        state.counters["1k_MiB"] = peakMebibytes(1000, 1000);
        state.counters["10k_MiB"] = peakMebibytes(10'000, 3160);
    }
    state.counters["ratio"] = state.counters["10k_MiB"] / state.counters["1k_MiB"];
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
BENCHMARK(thousandsTime)->Apply(once);
BENCHMARK(thousandsSolid)->Apply(once);
BENCHMARK(tacticians)->Apply(once);
BENCHMARK(chooseAmongPoints)->Apply(once);
BENCHMARK(thousandsMemory)->Apply(once);
BENCHMARK_CAPTURE(pathBurst, workers, true)->Arg(100)->Arg(1000)->Apply(once);
BENCHMARK_CAPTURE(pathBurst, unbudgeted, false)->Arg(100)->Arg(1000)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
