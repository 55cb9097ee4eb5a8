#include "app/window/export_commands.h"

#include "core/analysis/series_table.h"
#include "core/base/mapped.h"
#include "widgets/canvas/frame_export.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"

#include <QPainter>
#include <QProgressDialog>

using namespace Qt::StringLiterals;

namespace botscope {

ExportCommands::ExportCommands(Session& session, const Views& views, FileDialogs& dialogs, RunGuard& runGuard,
                               std::function<QString()> baseName)
    : QObject(dialogs.window()),
      session_(session),
      views_(views),
      dialogs_(dialogs),
      runGuard_(runGuard),
      baseName_(std::move(baseName)) {
    makeActions();
    connect(&session_.playback(), &Playback::frameChanged, this, &ExportCommands::enableActions);
    enableActions();
}

void ExportCommands::makeActions() {
    const auto exportWorld = [this] {
        dialogs_.exportImage(tr("Export the world"), tr("%1-world").arg(baseName_()), views_.canvas.drawing());
    };
    const auto exportCharts = [this] {
        dialogs_.exportImage(tr("Export the charts"), tr("%1-charts").arg(baseName_()), views_.timeline.drawing());
    };
    const auto exportTree = [this] {
        dialogs_.exportImage(tr("Export the tree"), tr("%1-tree").arg(baseName_()), views_.tree.drawing());
    };
    actions_ = {
        .saveRecording =
            makeAction(this, {"saveRecording", tr("Save &recording…")}, [this] { runGuard_.saveShown(baseName_()); }),
        .image = makeAction(this, {"exportImage", tr("E&xport an image…"), "camera", Qt::CTRL | Qt::Key_E},
                            [this] { exportImage(); }),
        .world = makeAction(this, {"exportWorld", tr("Export &world…")}, exportWorld),
        .charts = makeAction(this, {"exportCharts", tr("Export &charts…"), "chart", Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                             exportCharts),
        .tree = makeAction(this, {"exportTree", tr("Export &tree…")}, exportTree),
        .data = makeAction(this, {"exportData", tr("Export chart &data…")}, [this] { exportData(); })};
}

void ExportCommands::enableActions() {
    for (QAction* action : {actions_.saveRecording, actions_.charts, actions_.tree, actions_.data}) {
        action->setEnabled(session_.playback().frame() != nullptr);
    }
}

Viewport ExportCommands::worldView(bool whole, std::optional<QSize> size) const {
    constexpr double margin = 36;
    const Viewport& shown = views_.canvas.viewport();
    Viewport view{.size = size ? QSizeF(*size) : (whole ? QSizeF(1200, 1200) : shown.size)};
    view.fit(whole ? views_.canvas.picture().shapes->map()->bounds : shown.visible(),
             whole ? std::min({margin, view.size.width() / 20, view.size.height() / 20}) : 0);
    return view;
}

Drawing ExportCommands::windowDrawing() const {
    QWidget* window = dialogs_.window();
    return {window->windowTitle().remove(u"[*]"_s), window->size(),
            [window](QPainter& painter) { window->render(&painter); }};
}

TickRange ExportCommands::range() const {
    return session_.selection().range().value_or(
        TickRange{session_.playback().firstTick(), session_.playback().lastTick()});
}

void ExportCommands::exportImage() {
    session_.playback().pause();
    const bool running = session_.playback().frame() != nullptr;
    std::vector<ExportDialog::Subject> subjects;
    for (const bool whole : {false, true}) {
        subjects.push_back({whole ? tr("The whole world") : tr("The world as it is shown"),
                            tr("%1-world").arg(baseName_()), [this, whole](std::optional<QSize> size) {
                                return worldDrawing(views_.canvas.picture(), worldView(whole, size));
                            }});
        if (running) {
            subjects.back().saveFrames = [this, whole](QSize layout, QSize size, int every) {
                saveFrames(worldView(whole, layout), size, every);
            };
        }
    }
    if (running) {
        subjects.push_back({tr("The charts"), tr("%1-charts").arg(baseName_()),
                            [this](std::optional<QSize> size) { return views_.timeline.drawing(size); }});
        subjects.push_back({tr("The tree"), tr("%1-tree").arg(baseName_()),
                            [this](std::optional<QSize> size) { return views_.tree.drawing(size); }});
    }
    subjects.push_back({tr("The whole window"), tr("%1-window").arg(baseName_()),
                        [this](std::optional<QSize>) { return windowDrawing(); }});
    const QString frames =
        tr("Ticks %1 to %2. Drag across a chart to select others.").arg(range().from.value).arg(range().to.value);
    auto* dialog = new ExportDialog(std::move(subjects), frames, dialogs_);
    connect(&session_.playback(), &Playback::recordingChanged, dialog, &QDialog::reject);
    dialog->exec();
    dialog->deleteLater();
}

void ExportCommands::saveFrames(const Viewport& view, QSize size, int every) {
    constexpr int steps = 1000;
    const Path path = dialogs_.askWhereToSave(tr("Save numbered frames"), baseName_(), {{tr("PNG images"), u"png"_s}});
    if (path.empty() || !session_.playback().recording()) {
        return;
    }
    const Run* rival = session_.runs().rival();
    const FrameExport job{session_.playback().recording(),
                          rival != nullptr ? rival->recording : nullptr,
                          views_.canvas.picture(),
                          view,
                          size,
                          every,
                          path};
    const auto done = std::make_shared<std::atomic<double>>();
    auto* progress = new QProgressDialog(tr("Saving frames…"), tr("Stop"), 0, steps + 1, dialogs_.window());
    progress->setWindowModality(Qt::WindowModal);
    auto* timer = new QTimer(progress);
    connect(timer, &QTimer::timeout, progress, [progress, done] { progress->setValue(qRound(*done * steps)); });
    timer->start(100);
    connect(progress, &QProgressDialog::canceled, this, [this, progress] {
        writingFrames_.cancel();
        progress->deleteLater();
    });
    const auto work = [job, ticks = range(), done](const std::stop_token& stop) {
        return exportFrames(job, {.range = ticks, .stop = stop, .progress = done});
    };
    writingFrames_.startStoppable(work, [this, progress, path](const Result<std::vector<Path>>& files) {
        progress->deleteLater();
        dialogs_.report(outcomeOf(files), files && !files->empty() ? files->back() : path);
    });
}

void ExportCommands::exportData() {
    const auto recording = session_.playback().recording();
    const Path path =
        dialogs_.askWhereToSave(tr("Export the charts' data"), baseName_(), {{tr("CSV table"), u"csv"_s}});
    if (!path.empty()) {
        dialogs_.writeInBackground(path, [recording, series = views_.timeline.shownSeries(), ticks = range(), path] {
            return writeCsv(*recording, series, ticks, path);
        });
    }
}

} // namespace botscope
