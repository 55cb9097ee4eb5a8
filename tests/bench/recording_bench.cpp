// The size of recordings, and how quickly long ones open, seek, search and chart.

#include "app/window/main_window.h"
#include "core/base/stopwatch.h"
#include "core/run/runner.h"
#include "tests/bench/bench.h"
#include "tests/bench/event_loop.h"
#include "tests/bench/heap.h"
#include "tests/support/frames.h"
#include "widgets/tree/tree_graph.h"

#include <QTemporaryDir>

using namespace botscope;
using namespace botscope::bench;

namespace {

constexpr int ticksPerHour = 3600 * ticksPerSecond;

double millisecondsOf(const auto& work) {
    Stopwatch watch;
    work();
    return watch.lap() / 1000;
}

struct RecordedFile {
    RecordedFile(const Scenario& scenario, int ticks) {
        const double before = heapMebibytes();
        Simulation simulation(scenario, defaultWorkers());
        Recorder recorder(must(Recording::create(path)), true);
        last = must(runToEnd(simulation, Tick(ticks), &recorder, [&](Tick tick) {
                   peakMebibytes =
                       tick.value % 97 == 0 ? std::max(peakMebibytes, heapMebibytes() - before) : peakMebibytes;
               })).lastTick;
        const auto bodies = std::ranges::count_if(
            simulation.frame().entities, [&](const Entity& one) { return test::isBody(one, simulation.scene()); });
        bytesPerBody = static_cast<double>(std::filesystem::file_size(path)) / static_cast<double>(bodies) / last.value;
    }

    QTemporaryDir folder;
    Path path = Path(folder.path().toStdString()) / "run.botrec";
    Tick last;
    double bytesPerBody = 0;
    double peakMebibytes = 0;
};

void openIn(MainWindow& main, const RecordedFile& file) {
    main.resize(1366, 768);
    main.show();
    main.session().open(file.path);
    const Chart& chart = *main.findChild<Chart*>();
    runUntil([&] {
        const auto& rows = chart.chartData().rows;
        return !rows.empty() && !rows[0].lines[0].buckets.empty() &&
               rows[0].lines[0].buckets.back().first > file.last - file.last.value / 50;
    });
}

/// Until all views have taken the frame in and the canvas is painted.
void measureSeeks(benchmark::State& state, MainWindow& main, Tick last) {
    Random random({1}, "seeks");
    std::vector<double> times;
    auto* canvas = main.findChild<WorldCanvas*>();
    for (int i = 0; i < 100; ++i) {
        times.push_back(millisecondsOf([&] {
            main.session().playback().seek(Tick(random.integer(0, last.value)));
            canvas->repaint();
        }));
        runEventsFor(20);
    }
    state.counters["seek_ms"] = median(times);
    state.counters["seek_p95_ms"] = percentile(times, 0.95);
}

void anHour(benchmark::State& state) {
    const RecordedFile file(generated("domination", 1, {}), ticksPerHour);
    MainWindow main;
    const Chart& chart = *main.findChild<Chart*>();
    while (state.KeepRunning()) {
        Stopwatch watch;
        openIn(main, file);
        runUntil([&] { return chart.picture().lanes.story && !chart.picture().lanes.story->actions.all().empty(); });
        main.findChild<Chart*>()->redraw();
        state.counters["open_and_chart_ms"] = watch.lap() / 1000;
    }
    std::vector<double> redraws(31);
    std::ranges::generate(redraws, [&] { return millisecondsOf([&] { main.findChild<Chart*>()->redraw(); }); });
    state.counters["redraw_ms"] = median(redraws);
    measureSeeks(state, main, file.last);
    const Recording& recording = *main.session().playback().recording();
    for (const auto& [name, text] :
         {std::pair{"search_keys_ms", "health < 30 && ammo == 0"}, {"search_nodes_ms", "started(Fire) && ammo < 3"}}) {
        state.counters[name] =
            millisecondsOf([&] { benchmark::DoNotOptimize(must(findMatches(recording, {text})).all.size()); });
    }
    state.counters["bytes_a_body_and_tick"] = file.bytesPerBody;
}

void aCrowdedMinute(benchmark::State& state) {
    const RecordedFile file(generated("domination", 1, {{"classic", 500}, {"classic", 500}}, 1000),
                            60 * ticksPerSecond);
    MainWindow main;
    openIn(main, file);
    while (state.KeepRunning()) {
        measureSeeks(state, main, file.last);
    }
    state.counters["bytes_a_body_and_tick"] = file.bytesPerBody;
    state.counters["survival_bytes_a_body_and_tick"] =
        RecordedFile(generated("survival", 1, {}), ticksPerHour).bytesPerBody;
}

void tenHours(benchmark::State& state) {
    while (state.KeepRunning()) {
        state.counters["1h_MiB"] = RecordedFile(generated("domination", 1, {}), ticksPerHour).peakMebibytes;
        state.counters["10h_MiB"] = RecordedFile(generated("domination", 1, {}), 10 * ticksPerHour).peakMebibytes;
    }
    state.counters["ratio"] = state.counters["10h_MiB"] / state.counters["1h_MiB"];
}

/// 1,111 nodes, all open: the slowest of the repaints' medians over a range of zooms.
void largeTree(benchmark::State& state) {
    TreeOutline outline;
    const std::function<void(NodeId, int)> grow = [&](NodeId parent, int depth) {
        const NodeId node = outline.add({QString("Node %1").arg(outline.entries.size()), "health < 3", "Sequence",
                                         depth < 3 ? NodeRole::Control : NodeRole::Action, parent});
        for (int i = 0; depth < 3 && i < 10; ++i) {
            grow(node, depth + 1);
        }
    };
    grow({}, 0);
    TreeGraph graph;
    graph.resize(1366, 768);
    graph.show();
    graph.setAllExpanded(true);
    runEventsFor(100);
    double slowest = 0;
    while (state.KeepRunning()) {
        state.counters["layout_ms"] = millisecondsOf([&] { graph.setOutline(outline); });
    }
    for (const TreeDirection direction : {TreeDirection::LeftToRight, TreeDirection::TopDown}) {
        graph.setDirection(direction);
        for (graph.showWhole(); graph.viewport().scale < 1.5; graph.zoomBy(1.25)) {
            std::vector<double> times(9);
            std::ranges::generate(times, [&] { return millisecondsOf([&] { graph.repaint(); }); });
            slowest = std::max(slowest, median(times));
        }
    }
    state.counters["repaint_ms"] = slowest;
}

BENCHMARK(anHour)->Apply(once);
BENCHMARK(aCrowdedMinute)->Apply(once);
BENCHMARK(tenHours)->Apply(once);
BENCHMARK(largeTree)->Apply(once);

} // namespace
