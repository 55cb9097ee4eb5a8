// Other programs' maps and runs: a large image, and a program that makes many transitions.
#include "app/window/main_window.h"
#include "core/base/output_files.h"
#include "core/base/stopwatch.h"
#include "core/groot/groot_source.h"
#include "core/map_io/map_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/event_loop.h"
#include "tests/support/foreign_files.h"
#include "tests/support/robot.h"
#include "widgets/session/run_files.h"

#include <QTemporaryDir>

namespace botscope::bench {
namespace {

/// Rooms of 128 pixels with doors, a round pillar in each, and so many dark specks.
Bytes floorPlan(int side, std::int64_t specks) {
    constexpr int room = 128;
    std::vector<std::uint8_t> greys;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const int across = x % room - room / 2;
            const int down = y % room - room / 2;
            const bool isWall =
                std::min(across, down) < 4 - room / 2 && std::min(std::abs(across), std::abs(down)) > 12;
            greys.push_back(isWall || across * across + down * down < 400 ? 0 : 254);
        }
    }
    Random random({1}, "specks");
    for (std::int64_t i = 0; i < specks; ++i) {
        greys[random.below(greys.size())] = 0;
    }
    return test::pngOf(side, side, greys);
}

/// From the PNG on the disk to the saved map.
void importLargeImage(benchmark::State& state) {
    const QTemporaryDir folder;
    const Path image = pathFromUtf8(folder.filePath(QStringLiteral("plan.png")).toStdString());
    must(writeAtomically(image, floorPlan(4096, state.range(0))));
    while (state.KeepRunning()) {
        Diagnostics warnings;
        const Map map = must(loadMap(image, warnings));
        must(saveMap(image.parent_path() / "plan.botmap", map));
        state.counters["objects"] = static_cast<double>(map.objects.size());
    }
}

/// The window follows a program that makes about so many transitions a second, for ten seconds.
void attachToBusyProgram(benchmark::State& state) {
    constexpr int seconds = 10;
    constexpr int transitionsPerTick = 4;
    const auto ticksPerSecond = static_cast<int>(state.range(0) / transitionsPerTick);
    MainWindow main;
    main.resize(1366, 768);
    main.show();
    test::Robot robot;
    const auto source = std::make_shared<groot::GrootSource>(
        groot::AttachOptions{must(groot::Address::parse(robot.port().address())), makeTemporaryRecording});
    main.session().runs().follow(source, QStringLiteral("robot"));
    runUntil([&] { return source->recording() != nullptr; });
    Stopwatch watch;
    while (state.KeepRunning()) {
        robot.run(seconds * ticksPerSecond, std::chrono::microseconds(std::chrono::seconds(1)) / ticksPerSecond);
        while (!robot.isHeardOut()) {
            runEventsFor(20);
        }
    }
    state.counters["per_second"] = static_cast<double>(robot.transitions()) / (watch.lap() / microsecondsPerSecond);
    source->stop();
    state.counters["lost_transitions"] =
        static_cast<double>(robot.transitions() - source->report().progress.transitions);
    state.counters["ticks_made"] = robot.ticks();
    state.counters["ticks_found"] = source->recording()->lastTick().value;
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK(importLargeImage)->Arg(0)->Arg(100'000)->Apply(once);
BENCHMARK(attachToBusyProgram)->Arg(10'000)->Arg(50'000)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)

} // namespace botscope::bench
