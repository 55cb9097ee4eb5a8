// How the editor copes with very many objects.

#include "app/window/main_window.h"
#include "core/base/stopwatch.h"
#include "core/map_io/map_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/event_loop.h"

#include <QMouseEvent>
#include <QTemporaryDir>

using namespace botscope;
using namespace botscope::bench;

namespace {

/// In equal shares houses, obstacles and items, one to each plot of 20 m.
Map crowdedMap(std::int64_t objects) {
    constexpr double plot = 20;
    const auto across = static_cast<std::int64_t>(std::ceil(std::sqrt(objects)));
    Map map{.bounds = Rect{{0, 0}, Vec2{plot, plot} * static_cast<double>(across)},
            .rules = {{"survival.smallest_cell", 1}}};
    Random random({1}, "crowd");
    for (std::int64_t i = 0; i < objects; ++i) {
        const auto [row, column] = std::div(i, across);
        const Vec2 centre = Vec2{static_cast<double>(column) + 0.5, static_cast<double>(row) + 0.5} * plot;
        const House house{centre, {12, 10}, random.integer(0, 11) * 15.0, 1, {{Side::South, 0, 5}}};
        Polygon block = house.footprint();
        block.forEachPoint([](Vec2& corner) { corner = rounded(corner, hundredths); });
        map.add(std::array<Shape, 3>{house, block, Marker{ObjectKind::Item, centre}}[i % 3]);
    }
    return map;
}

void sendMouse(QWidget& widget, QEvent::Type type, QPointF at, Qt::MouseButton button) {
    QMouseEvent event(type, at, widget.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button, button, {});
    QCoreApplication::sendEvent(&widget, &event);
}

/// The milliseconds that 95% of frames stay within while the map is dragged about.
double panningFrame(WorldCanvas& canvas) {
    constexpr int frames = 120;
    const QPointF middle = QRectF(canvas.rect()).center();
    std::vector<double> times(frames);
    sendMouse(canvas, QEvent::MouseButtonPress, middle, Qt::MiddleButton);
    Stopwatch watch;
    for (int i = 0; i < frames; ++i) {
        const Vec2 round = direction(i * fullTurn / frames) * 200;
        sendMouse(canvas, QEvent::MouseMove, middle + QPointF(round.x - 200, round.y), Qt::MiddleButton);
        QCoreApplication::processEvents();
        times[i] = watch.lap() / 1000;
    }
    sendMouse(canvas, QEvent::MouseButtonRelease, middle, Qt::MiddleButton);
    return percentile(times, 0.95);
}

/// Each figure lasts until the window has been painted. The run is set up afresh behind it, which is not waited for.
void editor(benchmark::State& state) {
    const QTemporaryDir folder;
    const Path file = pathFromUtf8(folder.filePath("crowd.botmap").toStdString());
    must(saveMap(file, crowdedMap(state.range())));
    MainWindow main;
    main.resize(1366, 768);
    main.show();
    const auto trigger = [&](const char* action) { main.findChild<QAction*>(action)->trigger(); };
    trigger("editWorkspace");
    Session& session = main.session();
    auto* canvas = main.findChild<WorldCanvas*>();
    runEventsFor(200);
    const auto measure = [&](const char* name, const auto& act) {
        Stopwatch watch;
        act();
        QCoreApplication::processEvents();
        state.counters[name] = watch.lap() / 1000;
        runUntil([&] { return !session.busy(); });
        QCoreApplication::processEvents();
        return watch.lap() / 1000;
    };
    while (state.KeepRunning()) {
        state.counters["check_ms"] = measure("open_ms", [&] {
            session.open(file);
            runUntil([&] { return session.document().path() == file; });
        });
        measure("select_all_ms", [&] { trigger("selectAll"); });
        measure("move_ms", [&] {
            main.editor().edit({}, main.editor().toEach([](MapObject& object) { object.moveBy({1, 0}); }));
        });
        measure("save_ms", [&] { trigger("save"); });
        double slowest = 0;
        for (int zoom = 0; zoom < 6; ++zoom) {
            slowest = std::max(slowest, panningFrame(*canvas));
            canvas->zoomBy(2);
        }
        state.counters["pan_frame_ms"] = slowest;
        canvas->fitMap();
        measure("delete_ms", [&] { trigger("delete"); });
        measure("undo_ms", [&] { trigger("undo"); });
    }
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK(editor)->Arg(10'000)->Arg(100'000)->Apply(once);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
