// Batches of runs, the veteran trees, and importing a large log.

#include "core/base/stopwatch.h"
#include "core/experiment/summary.h"
#include "core/logs/log_import.h"
#include "tests/bench/bench.h"
#include "tests/bench/heap.h"

#include <QTemporaryDir>

#include <fstream>

using namespace botscope;
using namespace botscope::bench;

namespace {

struct Timed {
    Timed(const ExperimentRequest& request, int jobs) {
        Diagnostics warnings;
        Batch batch{must(ExperimentPlan::of(request, warnings))};
        Stopwatch watch;
        runBatch(batch, jobs, {}, [&] { heap.push_back(heapMebibytes()); });
        seconds = watch.lap() / 1e6;
        summary = Summary::of(batch);
    }

    double seconds = 0;
    std::vector<double> heap;
    Summary summary;
};

ExperimentRequest matches(const char* first, const char* second, std::uint64_t from, std::uint64_t to, bool swap) {
    return {.options = {must(findGame("domination")), {}, {{first}, {second}}},
            .firstSeed = from,
            .lastSeed = to,
            .swapSides = swap};
}

void batchJobs(benchmark::State& state) {
    for (auto _ : state) {
        const ExperimentRequest request = matches("classic", "rookie", 1, 30, false);
        std::vector<double> ratios(5);
        std::ranges::generate(ratios, [&] { return Timed(request, 1).seconds / Timed(request, 2).seconds; });
        state.counters["two_jobs_over_one"] = median(ratios);
    }
}

void aThousandMatches(benchmark::State& state) {
    for (auto _ : state) {
        const Timed run(matches("classic", "classic", 1, 1000, false), 2);
        state.counters["seconds"] = run.seconds;
        state.counters["mib_first_100"] = std::ranges::max(std::span(run.heap).first(100));
        state.counters["mib_last_100"] = std::ranges::max(std::span(run.heap).last(100));
        state.counters["red_wins"] = run.summary.variants[0].winRate.mean;
        state.counters["draws"] = static_cast<double>(run.summary.variants[0].draws) / 1000;
    }
}

/// The trees were tuned on seeds below 1,000.
void veterans(benchmark::State& state) {
    for (auto _ : state) {
        const Summary survival = Timed({.options = {.squads = {{"veteran"}}},
                                        .firstSeed = 5001,
                                        .lastSeed = 5200,
                                        .versus = SquadChoice{"classic"}},
                                       2)
                                     .summary;
        state.counters["veteran_score"] = survival.variants[0].score.mean;
        state.counters["classic_score"] = survival.variants[1].score.mean;
        for (const char* opponent : {"classic", "rookie"}) {
            state.counters[std::string("beats_") + opponent] =
                Timed(matches("veteran", opponent, 5001, 5200, true), 2).summary.variants[0].winRate.mean;
        }
    }
}

/// The trees were tuned on seeds up to 100.
void newTactics(benchmark::State& state) {
    for (auto _ : state) {
        const Summary survival = Timed({.options = {.squads = {{"needs"}}},
                                        .firstSeed = 5001,
                                        .lastSeed = 5200,
                                        .versus = SquadChoice{"classic"}},
                                       2)
                                     .summary;
        state.counters["needs_score"] = survival.variants[0].score.mean;
        state.counters["classic_score"] = survival.variants[1].score.mean;
        for (const auto& [tree, opponent] : {std::pair{"states", "classic"}, std::pair{"tactician", "veteran"}}) {
            state.counters[std::string(tree) + "_beats_" + opponent] =
                Timed(matches(tree, opponent, 5001, 5200, true), 2).summary.variants[0].winRate.mean;
        }
    }
}

/// The trees were tuned on seeds below 1,000.
void champion(benchmark::State& state) {
    for (auto _ : state) {
        const ExperimentRequest request{.options = {.squads = {{"champion"}}},
                                        .firstSeed = 5001,
                                        .lastSeed = 5200,
                                        .versus = SquadChoice{"classic"}};
        const Summary summary = Timed(request, 2).summary;
        state.counters["champion_score"] = summary.variants[0].score.mean;
        state.counters["champion_score_low"] = summary.variants[0].score.low;
        state.counters["champion_score_high"] = summary.variants[0].score.high;
        state.counters["classic_score"] = summary.variants[1].score.mean;
    }
}

void fourAgainstFive(benchmark::State& state) {
    for (auto _ : state) {
        for (const std::string tree : {"tactician", "veteran"}) {
            ExperimentRequest request = matches(tree.c_str(), "classic", 5001, 5200, true);
            request.options.squads[0].size = 4;
            const Estimate wins = Timed(request, 2).summary.variants[0].winRate;
            state.counters[tree + "_wins"] = wins.mean;
            state.counters[tree + "_wins_low"] = wins.low;
            state.counters[tree + "_wins_high"] = wins.high;
        }
    }
}

/// Twenty agents that wander, each line with a position, a heading, five statuses and four values.
void writeLog(const Path& file, std::size_t bytes) {
    std::ofstream out(file);
    out << R"({"format":"botscope-log","version":1,"agents":20,"tree":"<root BTCPP_format='4'><BehaviorTree ID='T'><ReactiveFallback>)"
        << R"(<Sequence name='Fight'><Sees/><Shoot/></Sequence><Sequence name='Work'><Rested/><Walk/></Sequence></ReactiveFallback></BehaviorTree></root>"})"
        << '\n';
    std::vector<Vec2> places(20);
    Random random({1}, "log");
    for (int tick = 1; static_cast<std::size_t>(out.tellp()) < bytes; ++tick) {
        for (std::size_t agent = 0; agent < places.size(); ++agent) {
            const Vec2 at = places[agent] =
                rounded(places[agent] + Vec2{random.between(-0.1, 0.1), random.between(-0.1, 0.1)}, thousandths);
            out << R"({"tick":)" << tick << R"(,"agent":)" << agent << R"(,"position":[)" << at.x << ',' << at.y
                << R"(],"heading":)" << tick % 360
                << R"(,"nodes":{"Sees":"failure","Fight":"failure","Rested":"success","Walk":"running","Work":"running"},"values":{"health":)"
                << 100 - tick % 100 << R"(,"noise":)" << rounded(random.unit(), thousandths)
                << R"(,"alert":false,"state":"working"}})" << '\n';
        }
    }
}

void aGigabyteLog(benchmark::State& state) {
    for (auto _ : state) {
        const QTemporaryDir folder;
        const Path file = Path(folder.path().toStdString()) / "game.jsonl";
        writeLog(file, 1'000'000'000);
        double peak = 0;
        Stopwatch watch;
        LogImport log(file, [&] { return Recording::create(file.parent_path() / "game.botrec"); });
        must(log.run([&] { peak = std::max(peak, heapMebibytes()); }));
        state.counters["megabytes_a_second"] = static_cast<double>(std::filesystem::file_size(file)) / watch.lap();
        state.counters["peak_mib"] = peak;
    }
}

} // namespace

BENCHMARK(batchJobs)->Apply(once);
BENCHMARK(aThousandMatches)->Apply(once);
BENCHMARK(veterans)->Apply(once);
BENCHMARK(newTactics)->Apply(once);
BENCHMARK(champion)->Apply(once);
BENCHMARK(fourAgainstFive)->Apply(once);
BENCHMARK(aGigabyteLog)->Apply(once);
