// The user's own game: what the C writer costs it, how soon the window shows it, and what its spawns cost.
#include "app/window/main_window.h"
#include "core/analysis/findings.h"
#include "core/base/stopwatch.h"
#include "core/logs/log_import.h"
#include "tests/bench/bench.h"
#include "tests/bench/event_loop.h"

#define BOTSCOPE_IMPLEMENTATION
#include "include/botscope/record.h"

#include <QLabel>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTemporaryDir>

#include <chrono>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace botscope::bench {
namespace {

using SteadyClock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr int valueCount = 10;
constexpr int nodeCount = 30;
constexpr int callsPerAgent = 1 + valueCount + nodeCount;

/// Agents whose poses and values all change in each tick, and need all their digits.
class Crowd {
public:
    explicit Crowd(std::int64_t size) : size_(size) {
        for (int i = 0; i < valueCount; ++i) {
            keys_.push_back("distance_" + std::to_string(i));
        }
        std::string leaves;
        for (int i = 0; i < nodeCount; ++i) {
            nodes_.push_back("IsEnemyNear" + std::to_string(i));
            leaves += (i > 0 ? "," : "") + std::string(R"({"type":"condition","name":")") + nodes_.back() + "\"}";
        }
        header_ = R"({"tree":{"type":"selector","children":[)" + leaves + "]}}";
    }

    const char* header() const { return header_.c_str(); }

    void record(botscope_log* log, int tick) const {
        for (std::int64_t id = 0; id < size_; ++id) {
            double number = static_cast<double>(id + tick) / 7.3;
            botscope_agent(log, id, number, number + 1, number + 2);
            for (const std::string& key : keys_) {
                botscope_value(log, key.c_str(), number);
                number += 1;
            }
            for (const std::string& node : nodes_) {
                botscope_node(log, node.c_str(), BOTSCOPE_FAILURE, nullptr);
            }
        }
        botscope_frame(log, static_cast<double>(tick) / ticksPerSecond);
    }

private:
    std::int64_t size_;
    std::vector<std::string> keys_;
    std::vector<std::string> nodes_;
    std::string header_;
};

int gapsIn(const std::string& path) {
    std::ifstream file(path);
    int gaps = 0;
    for (std::string line; std::getline(file, line);) {
        gaps += line.contains("\"gap\":") ? 1 : 0;
    }
    return gaps;
}

/// It runs in real time, so the caches are as cold and the writer as asleep as in a game.
void writerOn(benchmark::State& state) {
    constexpr int ticks = 5 * ticksPerSecond;
    const auto agents = static_cast<double>(state.range(0));
    const Crowd crowd(state.range(0));
    const QTemporaryDir folder;
    const std::string path = folder.filePath("bench.jsonl").toStdString();
    const botscope_options options{.file = path.c_str()};
    while (state.KeepRunning()) {
        botscope_log* log = botscope_open(&options);
        if (log == nullptr) {
            throw std::runtime_error("the log cannot be opened");
        }
        std::vector<double> agentMicroseconds;
        Seconds inGame{};
        const std::clock_t startOfCpu = std::clock();
        const SteadyClock::time_point start = SteadyClock::now();
        for (int tick = 1; tick <= ticks; ++tick) {
            std::this_thread::sleep_until(start + Seconds(static_cast<double>(tick) / ticksPerSecond));
            const SteadyClock::time_point before = SteadyClock::now();
            crowd.record(log, tick);
            const Seconds took = SteadyClock::now() - before;
            agentMicroseconds.push_back(took.count() * 1e6 / agents);
            inGame += took;
        }
        botscope_close(log);
        const double cpuSeconds = static_cast<double>(std::clock() - startOfCpu) / CLOCKS_PER_SEC;
        const double seconds = Seconds(SteadyClock::now() - start).count();
        state.counters["agent_tick_us"] = median(agentMicroseconds);
        state.counters["agent_tick_p95_us"] = percentile(agentMicroseconds, 0.95);
        state.counters["game_core_share"] = inGame.count() / seconds;
        state.counters["both_threads_core_share"] = cpuSeconds / seconds;
        state.counters["agent_tick_bytes"] = static_cast<double>(std::filesystem::file_size(path)) / ticks / agents;
        state.counters["gaps"] = gapsIn(path);
    }
}

void writerOff(benchmark::State& state) {
    botscope_log* log = nullptr;
    while (state.KeepRunningBatch(callsPerAgent)) {
        for (int call = 0; call < callsPerAgent; ++call) {
            benchmark::DoNotOptimize(log); // Or the compiler would test it only once.
            botscope_value(log, "distance", call);
        }
    }
}

/// Notes when the canvas has painted each tick, or a later one.
class PaintTimes : public QObject {
public:
    explicit PaintTimes(const Playback& playback) : playback_(playback) {}

    std::vector<SteadyClock::time_point> byTick;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Paint || playback_.scene()->origin != Origin::JsonLog) {
            return false;
        }
        watched->event(event);
        byTick.resize(std::max<std::size_t>(byTick.size(), playback_.cursor().value + 1), SteadyClock::now());
        return true;
    }

private:
    const Playback& playback_;
};

/// The game is a thread of this program, so it shares the cores with the window.
void liveCrowd(benchmark::State& state) {
    constexpr int ticks = 20 * ticksPerSecond;
    const Crowd crowd(state.range(0));
    MainWindow main;
    main.resize(1366, 768);
    main.show();
    main.session().openMap(must(generateMap(*must(findGame("survival")), {1})), {});
    runUntil([&] { return !main.session().busy(); });
    main.findChild<QSpinBox*>("gamePort")->setValue(0);
    main.findChild<QAction*>("listen")->trigger();
    const QString status = main.findChild<QLabel*>("gameStatus")->text();
    const std::string address =
        QRegularExpression(QStringLiteral(R"([\d.]+:\d+)")).match(status).captured().toStdString();
    const Playback& playback = main.session().playback();
    PaintTimes painted(playback);
    main.findChild<WorldCanvas*>()->installEventFilter(&painted);

    std::vector<SteadyClock::time_point> ended(ticks + 1);
    while (state.KeepRunning()) {
        const std::jthread game([&] {
            const botscope_options options{.address = address.c_str(), .header = crowd.header()};
            botscope_log* log = botscope_open(&options);
            const SteadyClock::time_point start = SteadyClock::now();
            for (int tick = 1; tick <= ticks; ++tick) {
                std::this_thread::sleep_until(start + Seconds(static_cast<double>(tick) / ticksPerSecond));
                crowd.record(log, tick);
                ended[tick] = SteadyClock::now();
            }
            botscope_close(log);
        });
        runEventsFor((ticks / ticksPerSecond + 2) * 1000);
    }
    std::vector<double> milliseconds;
    for (std::size_t tick = 1; tick < painted.byTick.size(); ++tick) {
        milliseconds.push_back(Seconds(painted.byTick[tick] - ended[tick]).count() * 1000);
    }
    int recorded = 0;
    forEachFrame(*playback.recording(), {}, [&](const Frame& /*frame*/) { ++recorded; });
    state.counters["dropped_ticks"] = ticks - recorded;
    state.counters["median_ms"] = median(milliseconds);
    state.counters["p99_ms"] = percentile(milliseconds, 0.99);
    state.counters["worst_ms"] = percentile(milliseconds, 1);
}

/// The microseconds to import a log and list its findings. One agent comes in each tick, and stays for twenty.
double costOfSpawns(int spawns) {
    constexpr int lifetime = 20;
    const QTemporaryDir folder;
    const Path file = folder.filePath("game.jsonl").toStdString();
    const botscope_options options{.file = file.c_str(), .lossless = true};
    botscope_log* scope = botscope_open(&options);
    for (int tick = 1; tick <= spawns; ++tick) {
        for (int agent = std::max(tick - lifetime, 1); agent <= tick; ++agent) {
            botscope_agent(scope, agent, tick - agent, agent % lifetime, 0);
            botscope_state(scope, "Walk", nullptr);
            botscope_value(scope, "age", tick - agent);
            if (tick - agent == lifetime) {
                botscope_gone(scope);
            }
        }
        botscope_frame(scope, static_cast<double>(tick) / ticksPerSecond);
    }
    botscope_close(scope);

    Stopwatch watch;
    LogImport log(file, [&] { return Recording::create(file.parent_path() / "game.botrec"); });
    must(log.run());
    findingsOf(*log.recording());
    return watch.lap();
}

void tenTimesTheSpawns(benchmark::State& state) {
    constexpr int few = 10'000;
    while (state.KeepRunning()) {
        const double ofFew = costOfSpawns(few);
        state.counters["few_ms"] = ofFew / 1000;
        state.counters["ratio"] = costOfSpawns(10 * few) / ofFew;
    }
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK(writerOn)->Arg(200)->Apply(once);
BENCHMARK(writerOff);
BENCHMARK(liveCrowd)->Arg(200)->Apply(once);
BENCHMARK(tenTimesTheSpawns)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)

} // namespace botscope::bench
