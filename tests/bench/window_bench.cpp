// How smoothly the real window plays a large match.

#include "app/window/main_window.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QEventLoop>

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

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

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

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK_CAPTURE(window, whole_map, false)->Apply(once);
BENCHMARK_CAPTURE(window, following, true)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
