// Spectators on a line that loses datagrams both ways.

#include "core/net/host.h"
#include "core/net/spectator.h"
#include "core/run/runner.h"
#include "tests/bench/bench.h"
#include "tests/support/relay.h"

#include <QEventLoop>

using namespace botscope;
using namespace botscope::bench;
using namespace std::chrono_literals;

namespace {

struct Line {
    double loss = 0;
    int longestDelay = 0;
};

struct Viewing {
    /// What the host sent to one spectator, on average.
    double megabytes = 0;
    double snapshotsASecond = 0;
    /// Of all spectators together.
    int drops = 0;
    int ticksMissed = 0;
};

/// Plays the match for so many seconds, to spectators who each have a relay of their own.
Viewing watch(const Scenario& scenario, int seconds, int count, Line line) {
    Simulation simulation(scenario);
    const auto host = must(Host::open({{"127.0.0.1", 0}}));
    host->show(std::make_shared<const Frame>(simulation.frame()));
    std::deque<test::Relay> relays;
    std::deque<Spectator> spectators;
    for (int i = 0; i < count; ++i) {
        test::Relay& relay = relays.emplace_back(host->address().port, i);
        relay.loss = line.loss;
        relay.longestDelay = line.longestDelay;
        relay.duplicates = 0;
        const auto keepNothing = [] { return Recording::create(nullDevice); };
        spectators.emplace_back(SpectatorOptions{{"127.0.0.1", relay.port()}, {}, keepNothing});
    }

    Viewing viewing;
    std::vector<LinkState> states(count);
    const auto relayUntil = [&](const std::function<bool()>& done, NetClock::duration longest) {
        QEventLoop loop;
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, &loop, [&, end = NetClock::now() + longest] {
            for (int i = 0; i < count; ++i) {
                const LinkState now = spectators[i].report().state;
                viewing.drops += std::exchange(states[i], now) != now && now == LinkState::Lost ? 1 : 0;
            }
            if (done() || NetClock::now() > end) {
                loop.quit();
            }
        });
        timer.start(20);
        loop.exec();
    };
    const auto allHave = [&](Tick tick) {
        return std::ranges::all_of(spectators, [&](const Spectator& one) {
            const SpectatorReport report = one.report();
            return report.recording && report.tick == tick;
        });
    };
    relayUntil([&] { return allHave(Tick()); }, 30s);

    // The largest match may fall behind real time, so it ends by the clock.
    const auto start = NetClock::now();
    std::jthread playing([&](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            std::this_thread::sleep_until(start + simulation.tick().value * 1'000'000us / ticksPerSecond);
            simulation.step();
            host->show(std::make_shared<const Frame>(simulation.frame()));
        }
    });
    relayUntil([] { return false; }, std::chrono::seconds(seconds));
    playing.request_stop();
    playing.join();
    const Tick last = simulation.tick();
    relayUntil([&] { return allHave(last); }, 30s);
    const double taken = std::chrono::duration<double>(NetClock::now() - start).count();
    for (int i = 0; i < count; ++i) {
        const SpectatorReport report = spectators[i].report();
        viewing.megabytes += static_cast<double>(relays[i].bytesFromHost) / 1e6 / count;
        viewing.snapshotsASecond += static_cast<double>(report.traffic.snapshots) / taken / count;
        viewing.ticksMissed += last - report.tick;
        for (const TickRange gap : report.recording ? report.recording->gapsIn() : std::vector<TickRange>()) {
            viewing.ticksMissed += gap.count();
        }
    }
    return viewing;
}

/// The arguments are the bots a side, the spectators, the seconds, and the longest delay each way in milliseconds.
void badLine(benchmark::State& state) {
    const std::int64_t bots = state.range(0);
    const auto count = static_cast<int>(state.range(1));
    const auto seconds = static_cast<int>(state.range(2));
    const auto delay = static_cast<int>(state.range(3));
    const Scenario scenario = generated("domination", 1, {{"classic", bots}, {"classic", bots}},
                                        bots > 100 ? std::optional(45 * std::sqrt(bots)) : std::nullopt);
    for (auto _ : state) {
        const Viewing clean = watch(scenario, seconds, count, {0, delay});
        state.counters["clean_mb"] = clean.megabytes;
        state.counters["clean_hertz"] = clean.snapshotsASecond;
        for (const int percent : {5, 25}) {
            const Viewing lossy = watch(scenario, seconds, count, {percent / 100.0, delay});
            const std::string name = "loss" + std::to_string(percent);
            state.counters[name + "_traffic"] = lossy.megabytes / clean.megabytes;
            state.counters[name + "_hertz"] = lossy.snapshotsASecond;
            state.counters[name + "_drops"] = lossy.drops;
            state.counters[name + "_ticks_missed"] = lossy.ticksMissed;
        }
    }
}

} // namespace

BENCHMARK(badLine)
    ->Args({5, 16, 70, 80})
    ->Args({1000, 1, 15, 80})
    ->Args({10'000, 1, 15, 0})
    ->Args({10'000, 1, 15, 80})
    ->Apply(once);
