#include "app/window/file_commands.h"

#include "core/formats/botmap.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/new_world_dialog.h"
#include "widgets/tree/tree_picture.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace botscope {

FileCommands::FileCommands(Session& session, WorldCanvas& canvas, TimelinePanel& timeline, QWidget* window)
    : QObject(window), session_(session), canvas_(canvas), timeline_(timeline), window_(window) {
    writers_.setMaxThreadCount(1);
    connect(&session, &Session::failed, this, &FileCommands::showError);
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
    QAction* world = makeAction(this, {"exportWorld", tr("Export &world…"), "camera", Qt::CTRL | Qt::Key_E},
                                [this] { exportImage(tr("Export the world"), tr("%1-world"), canvas_.drawing()); });
    QAction* charts =
        makeAction(this, {"exportCharts", tr("Export &charts…"), "chart", Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                   [this] { exportImage(tr("Export the charts"), tr("%1-charts"), timeline_.drawing()); });
    QAction* tree = makeAction(this, {"exportTree", tr("Export &tree…")}, [this] {
        exportImage(
            tr("Export the tree"), tr("%1-tree"),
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
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::newWorld() {
    NewWorldDialog dialog(*session_.options().game, window_);
    if (dialog.exec() == QDialog::Accepted && mayDropMap()) {
        session_.generate(dialog.game(), dialog.seed(), dialog.worldSize());
    }
}

void FileCommands::chooseAndOpen() {
    const QString chosen = QFileDialog::getOpenFileName(
        window_, tr("Open"), folder_, tr("Maps and recordings (*.botmap *.gppl *.map *.botrec);;All files (*)"));
    if (!chosen.isEmpty()) {
        open(toPath(chosen));
    }
}

void FileCommands::open(const Path& path) {
    folder_ = QFileInfo(displayPath(path)).absolutePath();
    if (isRecordingFile(path) || mayDropMap()) {
        session_.open(path);
    }
}

bool FileCommands::save() {
    MapDocument& document = session_.document();
    const Path path = document.path();
    return document.hasOwnFile() ? report(document.saveAs(path), path) : saveAs();
}

bool FileCommands::saveAs() {
    const Path path = askWhereToSave(tr("Save the map"), baseName(), {{tr("Botscope map"), u"botmap"_s}});
    return !path.empty() && report(session_.document().saveAs(path), path);
}

void FileCommands::saveRecording() {
    const Path path = askWhereToSave(tr("Save the recording"), baseName(), {{tr("Botscope recording"), u"botrec"_s}});
    if (!path.empty()) {
        writeInBackground(path,
                          [recording = session_.playback().recording(), path] { return recording->saveCopy(path); });
    }
}

void FileCommands::exportImage(const QString& caption, const QString& name, Drawing drawing) {
    drawing.density = 2;
    const Path path =
        askWhereToSave(caption, name.arg(baseName()),
                       {{tr("PNG image"), u"png"_s}, {tr("SVG drawing"), u"svg"_s}, {tr("PDF document"), u"pdf"_s}});
    if (!path.empty()) {
        report(exportDrawing(drawing, path), path);
    }
}

void FileCommands::exportData() {
    const Path path = askWhereToSave(tr("Export the charts' data"), baseName(), {{tr("CSV table"), u"csv"_s}});
    if (path.empty()) {
        return;
    }
    writeInBackground(path, [recording = session_.playback().recording(), series = timeline_.shownSeries(), path] {
        return writeCsv(*recording, series, recording->firstTick(), recording->lastTick(), path);
    });
}

Path FileCommands::askWhereToSave(const QString& caption, const QString& name, const QList<FileType>& types) {
    session_.playback().pause();
    QStringList filters;
    for (const FileType& type : types) {
        filters << u"%1 (*.%2)"_s.arg(type.title, type.extension);
    }
    QFileDialog dialog(window_, caption, folder_);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().extension);
    dialog.selectFile(name + u'.' + types.front().extension);
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(types[filters.indexOf(filter)].extension); });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString chosen = dialog.selectedFiles().front();
    folder_ = QFileInfo(chosen).absolutePath();
    return toPath(chosen);
}

void FileCommands::writeInBackground(const Path& path, std::function<Result<void>()> write) {
    writers_.start([this, path, write = std::move(write)] {
        QMetaObject::invokeMethod(
            this, [this, path, written = write()] { report(written, path); }, Qt::QueuedConnection);
    });
}

bool FileCommands::report(const Result<void>& written, const Path& path) {
    if (written) {
        Q_EMIT done(tr("Saved %1").arg(displayPath(path)));
    } else {
        showError(tr("%1 could not be saved.").arg(displayPath(path.filename())), written.error());
    }
    return written.has_value();
}

void FileCommands::showError(const QString& what, const Diagnostics& errors) {
    // All in the main text, since the informative text cannot be told to stay plain.
    auto* box = new QMessageBox(QMessageBox::Critical, tr("Botscope"), what + u"\n\n"_s + toQt(errors), QMessageBox::Ok,
                                window_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString FileCommands::baseName() const {
    const MapDocument& document = session_.document();
    const Path& file = session_.recordingFile().empty() ? document.path() : session_.recordingFile();
    return file.empty() ? document.title().replace(QRegularExpression(uR"([/\\:*?"<>|])"_s), u"-"_s)
                        : displayPath(file.stem());
}

} // namespace botscope
