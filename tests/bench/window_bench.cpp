// How smoothly the real window plays a large match and follows an edit, and how fast a film is made.

#include "app/window/main_window.h"
#include "core/base/stopwatch.h"
#include "core/geometry/random_point.h"
#include "core/map_io/moving_ai.h"
#include "tests/bench/bench.h"
#include "tests/bench/event_loop.h"

#include <QApplication>
#include <QEventLoop>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

using namespace botscope;
using namespace botscope::bench;

namespace {

/// Counts the paints of the canvas that show a new tick.
class FrameCounter : public QObject {
public:
    explicit FrameCounter(const Playback& playback) : playback_(playback) {}

    int frames = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && std::exchange(shown_, playback_.cursor()) != playback_.cursor()) {
            ++frames;
        }
        return false;
    }

private:
    const Playback& playback_;
    Tick shown_;
};

void window(benchmark::State& state, bool following) {
    constexpr int seconds = 10;
    MainWindow main;
    main.resize(1366, 768);
    main.show();
    Session& session = main.session();
    const GameType* game = must(findGame("domination"));
    session.openMap(must(generateMap(*game, {1}, 1000)), {});
    session.setOptions({.game = game, .squads = {{"classic", 500}, {"classic", 500}}});
    while (session.busy()) {
        runEventsFor(10);
    }
    Playback& playback = session.playback();
    playback.step(10 * ticksPerSecond); // By then the teams have met.
    while (playback.cursor() < Tick(10 * ticksPerSecond)) {
        runEventsFor(10);
    }

    auto* canvas = main.findChild<WorldCanvas*>();
    canvas->setFollowing(following);
    FrameCounter counter(playback);
    canvas->installEventFilter(&counter);
    const Tick start = playback.cursor();
    while (state.KeepRunning()) {
        playback.play();
        runEventsFor(seconds * 1000);
    }
    state.counters["frames_per_second"] = static_cast<double>(counter.frames) / seconds;
    state.counters["ticks_per_second"] = static_cast<double>(playback.cursor() - start) / seconds;
    state.SetLabel(QApplication::platformName().toStdString());
}

/// Drags the map's last object, with the navmesh and a probe on show.
void dragUnderNavmesh(benchmark::State& state, const Map& map, const NavSettings& settings) {
    constexpr int moves = 60;
    MainWindow main;
    main.resize(1366, 768);
    main.show();
    main.findChild<QAction*>("navigateWorkspace")->trigger();
    Session& session = main.session();
    NavLab& lab = main.navLab();
    session.openMap(map, {});
    runUntil([&] { return !session.busy(); });
    lab.setSetup(
        {true, settings.radius, settings.smallestCell, Segment{map.bounds.grown(-3).min, map.bounds.grown(-3).max}});
    runUntil([&] { return !lab.busy(); });
    auto* canvas = main.findChild<WorldCanvas*>();
    std::vector<double> latencies;
    double longestStall = 0;
    Map edited = map;
    while (state.KeepRunning()) {
        for (int i = 0; i < moves; ++i) {
            edited.objects.back().moveBy({0.25, 0.125});
            Stopwatch whole;
            Stopwatch turn;
            session.document().preview(edited);
            runUntil([&] {
                longestStall = std::max(longestStall, turn.lap());
                return !lab.busy();
            });
            canvas->repaint();
            longestStall = std::max(longestStall, turn.lap());
            latencies.push_back(whole.lap());
            runEventsFor(5);
        }
    }
    state.counters["median_ms"] = median(latencies) / 1000;
    state.counters["p95_ms"] = percentile(latencies, 0.95) / 1000;
    state.counters["longest_stall_ms"] = longestStall / 1000;
}

void editToNavmesh(benchmark::State& state) {
    Map map = must(generateMap(*must(findGame("survival")), {1}, 300));
    map.add(House{{150, 150}, {30, 20}, 30, 2, {Door()}});
    dragUnderNavmesh(state, map, {});
}

void editToNavmeshOnAGrid(benchmark::State& state) {
    constexpr int side = 1024;
    CellGrid grid{side, side, std::vector<bool>(std::size_t{side} * side)};
    Random random({1}, "rocks");
    for (int rock = 0; rock < 2500; ++rock) {
        const Vec2 centre = randomPointIn(random, {{10, 10}, {side - 10, side - 10}});
        const double radius = random.between(2, 9);
        for (int y = static_cast<int>(centre.y - radius); y < centre.y + radius; ++y) {
            for (int x = static_cast<int>(centre.x - radius); x < centre.x + radius; ++x) {
                grid.solid[grid.indexOf(x, y)] = grid.isSolid(x, y) || distance(Vec2(x, y), centre) < radius;
            }
        }
    }
    dragUnderNavmesh(state, must(mapOfGrid(grid, 1)), {0, 1});
}

/// Ten seconds of 5 v 5 with trails and a caption, by the program as a user starts it.
void tenSecondGif(benchmark::State& state) {
    const QTemporaryDir folder;
    const auto run = [&](const QString& arguments) {
        QProcess program;
        program.setWorkingDirectory(folder.path());
        program.start(QCoreApplication::applicationDirPath() + "/botscope", arguments.split(' '));
        if (!program.waitForFinished(-1) || program.exitCode() != 0) {
            state.SkipWithError(program.readAllStandardError().constData());
        }
    };
    run("generate --game domination --seed 1 -o map.botmap");
    run("run map.botmap --game domination --ticks 1800 --record run.botrec");
    while (state.KeepRunning()) {
        run("export run.botrec world --from 1200 --to 1800 --size 640x480 --trail 5 --why -o run.gif");
    }
    state.counters["kilobytes"] = static_cast<double>(QFileInfo(folder.filePath("run.gif")).size()) / 1000;
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK(tenSecondGif)->Apply(once);
BENCHMARK(editToNavmesh)->Apply(once);
BENCHMARK(editToNavmeshOnAGrid)->Apply(once);
BENCHMARK_CAPTURE(window, whole_map, false)->Apply(once);
BENCHMARK_CAPTURE(window, following, true)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
