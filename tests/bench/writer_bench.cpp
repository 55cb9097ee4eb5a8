// The C writer: what it costs the game's thread and its own, when it is on and when it is off.
#include "tests/bench/bench.h"

#define BOTSCOPE_IMPLEMENTATION
#include "include/botscope/record.h"

#include <QTemporaryDir>

#include <chrono>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace botscope::bench {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr int valueCount = 10;
constexpr int nodeCount = 30;
constexpr int callsPerAgent = 1 + valueCount + nodeCount;
constexpr int ticksPerSecond = 60;

/// Agents whose poses and values all change in each tick, and need all their digits.
class Crowd {
public:
    explicit Crowd(std::int64_t size) : size_(size) {
        for (int i = 0; i < valueCount; ++i) {
            keys_.push_back("distance_" + std::to_string(i));
        }
        for (int i = 0; i < nodeCount; ++i) {
            nodes_.push_back("IsEnemyNear" + std::to_string(i));
        }
    }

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
        const Clock::time_point start = Clock::now();
        for (int tick = 1; tick <= ticks; ++tick) {
            std::this_thread::sleep_until(start + Seconds(static_cast<double>(tick) / ticksPerSecond));
            const Clock::time_point before = Clock::now();
            crowd.record(log, tick);
            const Seconds took = Clock::now() - before;
            agentMicroseconds.push_back(took.count() * 1e6 / agents);
            inGame += took;
        }
        botscope_close(log);
        const double cpuSeconds = static_cast<double>(std::clock() - startOfCpu) / CLOCKS_PER_SEC;
        const double seconds = Seconds(Clock::now() - start).count();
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

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK(writerOn)->Arg(200)->Apply(once);
BENCHMARK(writerOff);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)

} // namespace botscope::bench
