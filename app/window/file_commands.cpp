#include "app/window/file_commands.h"

#include "app/window/recent_files.h"
#include "core/file_type/file_type.h"
#include "core/map_io/botmap.h"
#include "core/map_io/map_file.h"
#include "core/plugins/plugin_loader.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/image_dialog.h"
#include "widgets/editor/import_dialog.h"
#include "widgets/editor/new_map_dialog.h"
#include "widgets/editor/new_world_dialog.h"
#include "widgets/session/run_files.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace botscope {

/// With it, the tutorial's survivor starves with food in hand.
constexpr Seed tutorialSeed{5};

FileCommands::FileCommands(Session& session, FileDialogs& dialogs)
    : QObject(dialogs.window()),
      session_(session),
      dialogs_(dialogs),
      guard_(session.document(), dialogs, {tr("Botscope map"), u"botmap"_s},
             std::bind_front(&Session::recover, &session)),
      menu_(tr("&File"), dialogs.window()) {
    makeActions();
    connect(&session, &Session::fileOpened, this, &RecentFiles::add);
    connect(&session.document(), &Document::saved, this, [this] { RecentFiles::add(session_.document().path()); });
    connect(&session, &Session::failed, &dialogs, &FileDialogs::showError);
    connect(&dialogs, &FileDialogs::asking, &session.playback(), &Playback::pause);
    // What arrives late must replace neither an edit nor that which a dialog is about to save.
    const auto keepWhatIsOnShow = [this] {
        if (session_.cancelLoading()) {
            dialogs_.say(tr("Opening was cancelled, because you went on with what is on show."));
        }
    };
    connect(&session.document(), &MapDocument::edited, this, keepWhatIsOnShow);
    connect(&dialogs, &FileDialogs::asking, this, keepWhatIsOnShow);
}

void FileCommands::makeActions() {
    auto* recent = new RecentFiles(&menu_);
    connect(recent, &RecentFiles::chosen, this, &FileCommands::open);
    actions_ = {
        .newWorld = makeAction(this, {"newWorld", tr("New random &world…"), "dice", Qt::CTRL | Qt::ALT | Qt::Key_N},
                               [this] { newWorld(); }),
        .newMap = makeAction(this, {"newMap", tr("&New map…"), "new", QKeySequence::New}, [this] { newMap(); }),
        .newWindow = makeAction(this, {"newWindow", tr("New w&indow"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                                [this] { Q_EMIT newWindowWanted(); }),
        .open = makeAction(this, {"open", tr("&Open…"), "open", QKeySequence::Open}, [this] { chooseAndOpen(); }),
        .openRecent = recent->menuAction(),
        .openSample = makeSampleMenu()->menuAction(),
        .tutorial = makeAction(this, {"tutorial", tr("Tutorial: find the fault")}, [this] { openTutorial(); }),
        .recover = makeAction(this, {"recover", tr("Reco&ver unsaved work…")}, [this] { guard_.offerRecovery(); }),
        .openInterrupted = makeInterruptedRunMenu()->menuAction(),
        .loadPlugin = makeAction(this, {"loadPlugin", tr("Load a plu&gin…")}, [this] { loadPlugin(); }),
        .save = makeAction(this, {"save", tr("&Save map"), "save", QKeySequence::Save}, [this] { guard_.save(); }),
        .saveAs = makeAction(this, {"saveAs", tr("Save map &as…"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                             [this] { guard_.saveAs(); }),
        .exportTiled = makeAction(this, {"exportTiled", tr("Export map for Ti&led…")}, [this] { exportTiled(); })};
    connect(&menu_, &DynamicMenu::refreshWanted, this, [this] { actions_.recover->setEnabled(guard_.canRecover()); });
}

QMenu* FileCommands::makeSampleMenu() {
    auto* menu = new QMenu(tr("Open sa&mple"), &menu_);
    for (const GameType* game : games()) {
        for (const ShippedFile& sample : sampleMaps(*game)) {
            Diagnostics none;
            const auto map = std::make_shared<const Map>(parseBotmap(sample.text, none).value_or(Map()));
            const QString title = tr("%1: %2").arg(toQt(game->title), toQt(map->name));
            QAction* action = makeAction(this, {("sample-" + sample.name).c_str(), title}, [this, sample] {
                if (guard_.mayDrop()) {
                    session_.openSample(sample);
                }
            });
            menu->addAction(action);
            samples_.append({action, map});
        }
    }
    return menu;
}

QMenu* FileCommands::makeInterruptedRunMenu() {
    auto* runs = new QMenu(tr("Open an interrupted r&un"), &menu_);
    runs->setObjectName("interruptedRuns");
    const auto fill = [this, runs] {
        runs->clear();
        for (const QFileInfo& file : interruptedRuns()) {
            runs->addAction(tr("%1, %2").arg(QLocale().toString(file.lastModified(), QLocale::ShortFormat),
                                             QLocale().formattedDataSize(file.size())),
                            this, [this, file] { open(toPath(file.filePath())); });
        }
        runs->setEnabled(!runs->isEmpty());
    };
    connect(&menu_, &DynamicMenu::refreshWanted, runs, fill);
    fill();
    return runs;
}

void FileCommands::newMap() {
    NewMapDialog dialog(*session_.options().game, dialogs_.window());
    if (dialog.exec() == QDialog::Accepted && guard_.mayDrop()) {
        session_.openMap(dialog.map(), {});
        Q_EMIT mapCreated();
    }
}

void FileCommands::newWorld() {
    NewWorldDialog dialog(*session_.options().game, dialogs_.window());
    if (dialog.exec() == QDialog::Accepted && guard_.mayDrop()) {
        session_.load(tr("The world could not be generated."), dialog.generator(),
                      [this](Map map, const Diagnostics&) { session_.openMap(std::move(map), {}); });
    }
}

void FileCommands::chooseAndOpen() {
    const Path chosen = dialogs_.askWhatToOpen(
        tr("Open"),
        tr("Maps, trees, recordings, logs and results (%1)")
            .arg(u"*.botmap *.tmx *.tmj *.json *.ldtk *.png *.pgm *.yaml *.gppl *.map *.xml *.btproj *.botrec "
                 u"*.jsonl *.btlog *.db3"_s));
    if (!chosen.empty()) {
        open(chosen);
    }
}

void FileCommands::open(const Path& path) {
    dialogs_.rememberFolderOf(path);
    const FileType type = recogniseFile(path);
    // A file that cannot be read says why at once, without a dialog of choices.
    const FileKind kind = isMap(type.kind) && type.name.empty() ? FileKind::Map : type.kind;
    // Such a file joins the list of runs, so nothing is dropped.
    const bool isRun = isLog(kind) || kind == FileKind::Recording;
    if (kind == FileKind::BatchResults) {
        Q_EMIT resultsWanted(path);
    } else if (kind == FileKind::Tiled || kind == FileKind::Ldtk) {
        importLayers(path);
    } else if (kind == FileKind::Image || kind == FileKind::RosMap) {
        importWith(new ImageDialog(path, kind == FileKind::RosMap, dialogs_.window()), path);
    } else if (kind == FileKind::Tree) {
        Q_EMIT treeWanted(path);
    } else if (kind == FileKind::Foreign || kind == FileKind::Accessory) {
        dialogs_.showError(tr("%1 could not be opened.").arg(displayPath(path.filename())),
                           wrongType(path, type, Message::tr("a map, a tree, a log or a recording")).error());
    } else if (isRun || guard_.mayDrop()) {
        session_.open(path);
    }
}

QString FileCommands::importFailure(const Path& path) {
    return tr("%1 could not be imported.").arg(displayPath(path.filename()));
}

void FileCommands::importWith(PreviewDialog* dialog, const Path& path) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, path, dialog] {
        const MapLoader importer = dialog->importer();
        if (guard_.mayDrop()) {
            session_.load(importFailure(path), importer, [this, path, importer](Map map, Diagnostics own) {
                session_.openMap(std::move(map), path, std::move(own), importer);
            });
        }
    });
    dialog->open();
}

void FileCommands::importLayers(const Path& path) {
    const auto ask = [this, path](std::shared_ptr<const TiledMap> source, Diagnostics warnings) {
        importWith(new ImportDialog(path, std::move(source), std::move(warnings), dialogs_.window()), path);
    };
    session_.load(
        importFailure(path),
        [path](Diagnostics& warnings, const std::stop_token&) { return TiledMap::load(path, warnings); }, ask);
}

void FileCommands::openTutorial() {
    if (!guard_.mayDrop()) {
        return;
    }
    session_.openSample(sampleMaps(*games().front()).front());
    session_.setOptions({.seed = tutorialSeed, .squads = {{"tutorial"}}, .plugins = session_.options().plugins});
    session_.playback().setSpeed(1);
    Q_EMIT tutorialOpened();
}

void FileCommands::loadPlugin() {
    const Path path = dialogs_.askWhatToOpen(tr("Load a plugin, and so run its code"),
                                             tr("Plugins (%1)").arg(u"*.so *.dll *.dylib"_s));
    if (path.empty()) {
        return;
    }
    RunOptions options = session_.options();
    const auto leaves = botscope::loadPlugin(path, options.plugins);
    if (!leaves) {
        dialogs_.showError(tr("The plugin could not be loaded."), leaves.error());
        return;
    }
    dialogs_.say(tr("%Ln node type(s) added to the palette", nullptr,
                    static_cast<int>(leaves->size() - options.plugins.size())));
    options.plugins = *leaves;
    session_.setOptions(std::move(options));
}

void FileCommands::exportTiled() {
    const Path path = dialogs_.askWhereToSave(tr("Export the map"), tr("%1-export").arg(guard_.baseName()),
                                              {{tr("Tiled map"), u"tmj"_s}}, session_.document().path());
    if (!path.empty()) {
        dialogs_.writeInBackground(path, [map = session_.document().map(), path] { return exportTmj(path, *map); });
    }
}

QString FileCommands::baseName() const {
    return session_.showsMap() ? guard_.baseName() : session_.runs().shown()->baseName();
}

} // namespace botscope
