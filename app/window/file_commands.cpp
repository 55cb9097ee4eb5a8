#include "app/window/file_commands.h"

#include "core/formats/botmap.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/new_world_dialog.h"
#include "widgets/tree/tree_picture.h"

#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace botscope {

FileCommands::FileCommands(Session& session, WorldCanvas& canvas, TimelinePanel& timeline, FileDialogs& dialogs)
    : QObject(dialogs.window()), session_(session), canvas_(canvas), timeline_(timeline), dialogs_(dialogs) {
    connect(&session, &Session::failed, &dialogs, &FileDialogs::showError);
    connect(&dialogs, &FileDialogs::asking, &session.playback(), &Playback::pause);
}

void FileCommands::addTo(QMenu& menu, QToolBar& toolBar) {
    QAction* world =
        makeAction(this, {"newWorld", tr("&New random world…"), "dice", QKeySequence::New}, [this] { newWorld(); });
    QAction* choose = makeAction(this, {"open", tr("&Open…"), "open", QKeySequence::Open}, [this] { chooseAndOpen(); });
    QAction* keep = makeAction(this, {"save", tr("&Save map"), "save", QKeySequence::Save}, [this] { save(); });
    toolBar.addActions({world, choose, keep});
    menu.addAction(world);
    menu.addAction(makeAction(this, {"newMap", tr("New &empty map")}, [this] {
        if (mayDropMap()) {
            session_.openMap({}, {});
        }
    }));
    menu.addAction(choose);
    addSamples(*menu.addMenu(tr("Open sa&mple")));
    menu.addSeparator();
    menu.addAction(keep);
    menu.addAction(makeAction(this, {"saveAs", tr("Save map &as…"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                              [this] { saveAs(); }));
    addExports(menu, toolBar);
}

void FileCommands::addSamples(QMenu& menu) {
    for (const GameType* game : games()) {
        for (const ShippedFile& sample : sampleMaps(*game)) {
            Diagnostics none;
            const QString title =
                tr("%1: %2").arg(toQt(game->title), toQt(parseBotmap(sample.text, none).value_or(Map()).name));
            menu.addAction(makeAction(this, {("sample-" + sample.name).c_str(), title}, [this, sample] {
                if (mayDropMap()) {
                    session_.openSample(sample);
                }
            }));
        }
    }
}

void FileCommands::addExports(QMenu& menu, QToolBar& toolBar) {
    QAction* recording = makeAction(this, {"saveRecording", tr("Save &recording…")}, [this] { saveRecording(); });
    QAction* world = makeAction(this, {"exportWorld", tr("Export &world…"), "camera", Qt::CTRL | Qt::Key_E}, [this] {
        dialogs_.exportImage(tr("Export the world"), tr("%1-world").arg(baseName()), canvas_.drawing());
    });
    QAction* charts =
        makeAction(this, {"exportCharts", tr("Export &charts…"), "chart", Qt::CTRL | Qt::SHIFT | Qt::Key_E}, [this] {
            dialogs_.exportImage(tr("Export the charts"), tr("%1-charts").arg(baseName()), timeline_.drawing());
        });
    QAction* tree = makeAction(this, {"exportTree", tr("Export &tree…")}, [this] {
        dialogs_.exportImage(
            tr("Export the tree"), tr("%1-tree").arg(baseName()),
            treeDrawing(*session_.playback().frame(), session_.selection().agent(), Colours::of(Theme::Light), {}));
    });
    QAction* values = makeAction(this, {"exportData", tr("Export chart &data…")}, [this] { exportData(); });
    menu.addAction(recording);
    menu.addSeparator();
    menu.addActions({world, charts, tree, values});
    toolBar.addActions({world, charts});
    const auto enable = [=, this] {
        for (QAction* action : {recording, charts, tree, values}) {
            action->setEnabled(session_.playback().frame() != nullptr);
        }
    };
    connect(&session_.playback(), &Playback::frameChanged, this, enable);
    enable();
}

bool FileCommands::mayDropMap() {
    if (!session_.document().modified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Warning, tr("Unsaved changes"),
                         tr("Save the changes to %1?").arg(session_.document().title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, dialogs_.window());
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::newWorld() {
    NewWorldDialog dialog(*session_.options().game, dialogs_.window());
    if (dialog.exec() == QDialog::Accepted && mayDropMap()) {
        session_.generate(dialog.game(), dialog.seed(), dialog.worldSize());
    }
}

void FileCommands::chooseAndOpen() {
    const Path chosen = dialogs_.askWhatToOpen(tr("Open"), tr("Maps and recordings (*.botmap *.gppl *.map *.botrec)"));
    if (!chosen.empty()) {
        open(chosen);
    }
}

void FileCommands::open(const Path& path) {
    dialogs_.rememberFolderOf(path);
    if (isRecordingFile(path) || mayDropMap()) {
        session_.open(path);
    }
}

bool FileCommands::save() {
    MapDocument& document = session_.document();
    const Path path = document.path();
    return document.hasOwnFile() ? dialogs_.report(document.saveAs(path), path) : saveAs();
}

bool FileCommands::saveAs() {
    const Path path = dialogs_.askWhereToSave(tr("Save the map"), baseName(), {{tr("Botscope map"), u"botmap"_s}});
    return !path.empty() && dialogs_.report(session_.document().saveAs(path), path);
}

void FileCommands::saveRecording() {
    const Path path =
        dialogs_.askWhereToSave(tr("Save the recording"), baseName(), {{tr("Botscope recording"), u"botrec"_s}});
    if (!path.empty()) {
        dialogs_.writeInBackground(
            path, [recording = session_.playback().recording(), path] { return recording->saveCopy(path); });
    }
}

void FileCommands::exportData() {
    const Path path = dialogs_.askWhereToSave(tr("Export the charts' data"), baseName(), {{tr("CSV table"), u"csv"_s}});
    if (path.empty()) {
        return;
    }
    dialogs_.writeInBackground(
        path, [recording = session_.playback().recording(), series = timeline_.shownSeries(), path] {
            return writeCsv(*recording, series, recording->firstTick(), recording->lastTick(), path);
        });
}

QString FileCommands::baseName() const {
    const MapDocument& document = session_.document();
    const Path& file = session_.recordingFile().empty() ? document.path() : session_.recordingFile();
    return file.empty() ? document.title().replace(QRegularExpression(uR"([/\\:*?"<>|])"_s), u"-"_s)
                        : displayPath(file.stem());
}

} // namespace botscope
