// What spectators cost: bits, and the host's time.

#include "core/base/stopwatch.h"
#include "core/net/host.h"
#include "core/net/spectator.h"
#include "core/run/runner.h"
#include "tests/bench/bench.h"

using namespace botscope;
using namespace botscope::bench;
using namespace std::chrono_literals;

namespace {

/// Bits of each snapshot after the first second, with acknowledgements that are `lag` snapshots old.
std::vector<double> snapshotBits(const Scenario& scenario, int seconds, int lag, double* moving = nullptr) {
    Simulation simulation(scenario);
    News news;
    Feed feed;
    Traffic traffic;
    std::vector<double> bits;
    while (simulation.tick().seconds() < seconds) {
        simulation.step();
        news.add(std::make_shared<const Frame>(simulation.frame()), {});
        if (simulation.tick().value % 3 == 0) {
            feed.publish(news.take(), HostState::Playing, 1);
            bits.push_back(8.0 * static_cast<double>(
                                     feed.messageFor({static_cast<Serial>(feed.count() - 1 - lag)}, traffic).size()));
        }
    }
    if (moving != nullptr) {
        *moving = static_cast<double>(std::ranges::count_if(
            simulation.world().agents, [](const Agent& one) { return length(one.body.velocity) > 1; }));
    }
    return {bits.begin() + snapshotsPerSecond, bits.end()};
}

void snapshotSizes(benchmark::State& state) {
    const auto lag = static_cast<int>(state.range());
    for (auto _ : state) {
        const std::vector<double> bits = snapshotBits(generated("domination", 1, {{"classic"}, {"classic"}}), 300, lag);
        std::vector<double> seconds(bits.size() / snapshotsPerSecond);
        for (std::size_t i = 0; i < bits.size(); ++i) {
            seconds[i / snapshotsPerSecond] += bits[i] / 1000;
        }
        state.counters["kbit_median"] = median(seconds);
        state.counters["kbit_worst"] = std::ranges::max(seconds);
        double moving = 0;
        const auto crowd =
            snapshotBits(generated("domination", 1, {{"classic", 500}, {"classic", 500}}, 1000), 4, lag, &moving);
        state.counters["bits_a_bot"] = std::ranges::max(crowd) / 1000;
        state.counters["bots_moving"] = moving;
    }
}

/// The spectators share the two cores with the host.
void manySpectators(benchmark::State& state) {
    constexpr int seconds = 20;
    for (auto _ : state) {
        Simulation simulation(generated("domination", 1, {{"classic"}, {"classic"}}));
        const auto host = must(Host::open({{"127.0.0.1", 0}}));
        host->show(std::make_shared<const Frame>(simulation.frame()));
        std::deque<Spectator> spectators;
        while (spectators.size() < 32) {
            spectators.emplace_back(SpectatorOptions{host->address()});
        }
        std::this_thread::sleep_for(2s);
        const Traffic before = host->report().traffic;
        std::vector<double> work;
        const auto start = NetClock::now();
        for (int tick = 1; tick <= seconds * ticksPerSecond; ++tick) {
            std::this_thread::sleep_until(start + tick * 1'000'000us / ticksPerSecond);
            Stopwatch watch;
            simulation.step();
            host->show(std::make_shared<const Frame>(simulation.frame()));
            work.push_back(watch.lap() / 1000);
        }
        const double taken = std::chrono::duration<double>(NetClock::now() - start).count();
        const Traffic after = host->report().traffic;
        const auto each = [&](std::uint64_t Traffic::* count) {
            return static_cast<double>(after.*count - before.*count) / 32 / taken;
        };
        state.counters["hertz"] = seconds * ticksPerSecond / taken;
        state.counters["worst_tick_ms"] = std::ranges::max(work);
        state.counters["snapshots_a_second"] = each(&Traffic::snapshots);
        state.counters["payload_kbit"] = each(&Traffic::payloadBytes) / 125;
        state.counters["wire_kbit"] = each(&Traffic::wireBytes) / 125;
    }
}

} // namespace

BENCHMARK(snapshotSizes)->Arg(1)->Arg(3)->Apply(once);
BENCHMARK(manySpectators)->Apply(once);
