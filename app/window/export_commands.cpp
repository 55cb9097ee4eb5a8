#include "app/window/export_commands.h"

#include "core/analysis/series_table.h"
#include "core/base/mapped.h"
#include "core/base/output_files.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"
#include "widgets/report/run_report.h"

#include <QPainter>

using namespace Qt::StringLiterals;

namespace botscope {

ExportCommands::ExportCommands(Session& session, const ExportSubjects::Views& views, FileDialogs& dialogs,
                               RunGuard& runGuard, std::function<QString()> baseName)
    : QObject(dialogs.window()),
      session_(session),
      views_(views),
      subjects_(session, views),
      dialogs_(dialogs),
      runGuard_(runGuard),
      baseName_(std::move(baseName)) {
    makeActions();
    connect(&session_.playback(), &Playback::frameChanged, this, &ExportCommands::enableActions);
    enableActions();
}

void ExportCommands::makeActions() {
    const auto exportWorld = [this] {
        const ExportDialog::Subject shown = subjects_.all(baseName_()).front();
        dialogs_.exportImage(tr("Export the world"), shown.name, shown.draw({}));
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
                            [this] { openDialog(false); }),
        .animation =
            makeAction(this, {"exportAnimation", tr("Export an animation…"), "film"}, [this] { openDialog(true); }),
        .report = makeAction(this, {"exportReport", tr("Export a re&port…"), "report"}, [this] { exportReport(); }),
        .world = makeAction(this, {"exportWorld", tr("Export &world…")}, exportWorld),
        .charts = makeAction(this, {"exportCharts", tr("Export &charts…"), "chart", Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                             exportCharts),
        .tree = makeAction(this, {"exportTree", tr("Export &tree…")}, exportTree),
        .data = makeAction(this, {"exportData", tr("Export chart &data…")}, [this] { exportData(); })};
}

void ExportCommands::enableActions() {
    for (QAction* action : {actions_.saveRecording, actions_.report, actions_.charts, actions_.tree, actions_.data}) {
        action->setEnabled(session_.playback().frame() != nullptr);
    }
}

TickRange ExportCommands::range() const {
    return session_.selection().range().value_or(
        TickRange{session_.playback().firstTick(), session_.playback().lastTick()});
}

void ExportCommands::openDialog(bool animating) {
    session_.playback().pause();
    auto* dialog = new ExportDialog(subjects_.all(baseName_()), animating, dialogs_);
    connect(&session_.playback(), &Playback::recordingChanged, dialog, &QDialog::reject);
    connect(dialog, &ExportDialog::animationWanted, this, &ExportCommands::saveAnimation);
    dialog->exec();
    dialog->deleteLater();
}

void ExportCommands::saveAnimation(const Animation& animation, const Path& path) {
    const auto work = [animation, path](const Progress& progress) {
        return exportAnimation(animation, path, progress);
    };
    working_.start(dialogs_.window(), tr("Drawing the pictures…"), work,
                   [this, path](const Result<std::vector<Path>>& files) {
                       dialogs_.report(outcomeOf(files), files ? files->back() : path);
                   });
}

void ExportCommands::exportReport() {
    Playback& playback = session_.playback();
    playback.pause();
    if (!playback.frame()) {
        return;
    }
    const std::string& mapName = playback.scene()->map.name;
    const RunReport::Request request{.recording = playback.recording(),
                                     .title = mapName.empty() ? baseName_() : toQt(mapName),
                                     .frame = playback.frame(),
                                     .agent = playback.memberOf(session_.selection().agent()),
                                     .ticks = {playback.firstTick(), playback.lastTick()},
                                     .series = views_.timeline.chartNames(),
                                     .overlays = views_.canvas.overlays()};
    const Path path =
        dialogs_.askWhereToSave(tr("Export a report"), tr("%1-report").arg(baseName_()), {{tr("Web page"), u"html"_s}});
    if (path.empty()) {
        return;
    }
    const auto work = [request](const Progress& progress) { return RunReport::read(request, progress); };
    working_.start(dialogs_.window(), tr("Reading the run…"), work, [this, path](const Result<RunReport>& report) {
        if (report) {
            dialogs_.writeInBackground(path, [bytes = report->bytes(), path] { return writeAtomically(path, bytes); });
        } else {
            dialogs_.report(outcomeOf(report), path);
        }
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
