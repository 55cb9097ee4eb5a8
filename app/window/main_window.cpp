#include "app/window/main_window.h"

#include "core/file_type/file_type.h"
#include "widgets/common/qt_text.h"
#include "widgets/network/game_panel.h"
#include "widgets/network/program_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

constexpr auto geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow()
    : firstTheme_(applyChosenTheme()),
      session_(this),
      treeWatch_(session_),
      dialogs_(this),
      runGuard_(session_.runs(), dialogs_),
      files_(session_, dialogs_),
      world_(session_, *this),
      context_{*this, session_, dialogs_, world_},
      debug_(context_),
      edit_(context_, debug_.sharedDocks()),
      navigate_(context_, debug_.sharedDocks()),
      trees_(context_),
      compare_(context_, debug_, runGuard_),
      experiments_(context_),
      start_(context_),
      help_(this),
      switcher_(context_, {&edit_, &navigate_, &debug_, &trees_, &compare_, &experiments_, &start_}, debug_,
                help_.tutorialDock()),
      exports_(session_, {*this, world_.canvas(), world_.lab(), debug_.timeline(), debug_.treeView()}, dialogs_,
               runGuard_, [this] { return files_.baseName(); }),
      toolBar_("toolBar", tr("Commands"), Qt::TopToolBarArea, *this),
      title_(*this, session_, trees_) {
    setWindowIcon(themedIcon("botscope"));
    resize(QSize(1600, 950).boundedTo(screen()->availableSize() - QSize(4, 28))); // Less a usual frame.
    setAcceptDrops(true);
    dialogs_.setInputs([this] { return filesInUse(); });
    connectWorkspaces();
    fillStatusBar();
    addMenus();
    fillStartPage();
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    switcher_.restore();
    world_.canvas().setFocus();
}

Theme MainWindow::applyChosenTheme() {
    const bool systemIsDark = themeOf(QApplication::palette()) == Theme::Dark;
    const Theme theme = QSettings().value(darkKey, systemIsDark).toBool() ? Theme::Dark : Theme::Light;
    applyTheme(theme);
    return theme;
}

void MainWindow::connectWorkspaces() {
    Experiment& experiment = experiments_.experiment();
    connect(&session_, &Session::opened, &switcher_, &WorkspaceSwitcher::showWorld);
    // Edit shows no run, so playing one, or opening another's, leads out of it.
    const auto leaveEdit = [this] {
        if (edit_.active()) {
            debug_.bringUp();
        }
    };
    connect(&session_.playback(), &Playback::used, this, leaveEdit);
    connect(&session_, &Session::opened, this, [this, leaveEdit] {
        if (!session_.showsMap()) {
            leaveEdit();
        }
    });
    connect(&files_, &FileCommands::mapCreated, &edit_, &Workspace::bringUp);
    connect(&edit_, &EditWorkspace::fairnessWanted, &experiments_, &ExperimentWorkspace::testFairness);
    connect(&compare_.runMenu(), &QMenu::triggered, &switcher_, &WorkspaceSwitcher::showWorld);
    connect(&compare_.runMenu(), &QMenu::triggered, this, leaveEdit);
    connect(&debug_, &DebugWorkspace::treeEditWanted, &trees_.link(), &TreeLink::editShownTree);
    connect(&treeEditor().editing(), &TreeEditing::changed, this,
            [this] { session_.useDeclarations(treeEditor().editing().draft().reading.source->declarations); });
    connect(&experiment, &Experiment::debugging, &debug_, &Workspace::bringUp);
    connect(&files_, &FileCommands::resultsWanted, &experiment, &Experiment::open);
    connect(&files_, &FileCommands::treeWanted, &trees(), [this](const Path& path) { trees().open(toUtf8(path)); });
    connect(&files_, &FileCommands::tutorialOpened, &help_, [this] {
        debug_.showFindings();
        help_.showTutorial(u"docs/tutorial.md"_s);
    });
    connect(&files_, &FileCommands::newWindowWanted, this, [] {
        auto* window = new MainWindow;
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->show();
        window->session().openMap({}, {});
        window->edit_.bringUp();
    });
}

void MainWindow::fillStartPage() {
    const FileCommands::Actions& file = files_.actions();
    QAction* liveTutorial = help_.liveTutorialCommand();
    connect(liveTutorial, &QAction::triggered, this, [this] {
        debug_.bringUp();
        debug_.game().listenCommand()->trigger();
        help_.showTutorial(u"docs/tutorial-live.md"_s);
    });
    start_.page().offer({file.tutorial, liveTutorial, help_.manualCommand()}, files_.samples(),
                        {file.newMap, file.newWorld, trees_.fileActions().newTree, file.open,
                         debug_.game().listenCommand(), debug_.program().attachCommand(), debug_.connectCommand()});
    connect(&start_.page(), &StartPage::fileChosen, &files_, &FileCommands::open);
}

void MainWindow::fillStatusBar() {
    constexpr int reportMilliseconds = 6000;
    QStatusBar* bar = statusBar();
    connect(&dialogs_, &FileDialogs::done, bar,
            [bar](const QString& report) { bar->showMessage(report, reportMilliseconds); });

    auto* working = new QProgressBar;
    working->setRange(0, 0);
    working->setFixedSize(90, 12);
    working->setToolTip(tr("Opening the file, or setting the run up"));
    working->hide();
    connect(&session_, &Session::stateChanged, working, [this, working] { working->setVisible(session_.busy()); });

    auto* position = new QLabel;
    connect(&world_.canvas(), &WorldCanvas::pointerMoved, position, [this, position](Vec2 world) {
        const FramePtr frame = session_.shownFrame();
        const Axes axes = frame ? frame->scene->axes : Axes();
        const Vec2 at = axes.toOwn(world);
        position->setText((axes.groundIsXz ? tr("x %1   z %2") : tr("x %1   y %2"))
                              .arg(QLocale().toString(at.x, 'f', 1), QLocale().toString(at.y, 'f', 1)));
    });
    connect(&world_.canvas(), &WorldCanvas::pointerLeft, position, &QLabel::clear);

    auto* size = new QLabel;
    size->setObjectName("recordingSize");
    size->setToolTip(tr("The size of the recording on disk"));
    connect(&session_.playback(), &Playback::frameSettled, size, [this, size] {
        const auto& recording = session_.playback().recording();
        const bool begun = recording && recording->lastTick() > Tick();
        size->setText(begun ? QLocale().formattedDataSize(static_cast<qint64>(recording->bytes()), 1) : QString());
    });

    // The bar hides its widgets under a passing message. Inside one of their own, these two cannot show through it.
    auto* standing = new QWidget;
    auto* texts = new QHBoxLayout(standing);
    texts->setContentsMargins({});
    texts->addWidget(&trees_.link().state(), 1);
    texts->addWidget(&world_.hint(), 1);
    bar->addWidget(standing, 1);
    bar->addPermanentWidget(&edit_.problemAlert());
    bar->addPermanentWidget(working);
    bar->addPermanentWidget(position);
    bar->addPermanentWidget(size);
    bar->addPermanentWidget(compare_.runMenu().makeButton());
}

std::vector<Path> MainWindow::filesInUse() {
    const TreeDocument& tree = treeEditor().document();
    std::vector<Path> files{session_.document().path(), tree.path()};
    if (const auto& image = session_.document().map()->backdrop) {
        files.push_back(pathFromUtf8(image->file));
    }
    for (const IncludedFile& included : tree.draft()->reading.source->included) {
        files.push_back(pathFromUtf8(included.path));
    }
    for (const Run& run : session_.runs().all()) {
        files.push_back(run.recording->file());
        files.push_back(run.source->file());
    }
    return files;
}

void MainWindow::start(const Path& path, bool onStartPage) {
    const ShippedFile sample = sampleMaps(*games().front()).front();
    if (path.empty() || recogniseFile(path).kind == FileKind::Tree) {
        session_.openSample(sample);
    } else {
        session_.restart();
    }
    if (!path.empty()) {
        files_.open(path);
    } else if (onStartPage) {
        start_.bringUp();
    }
    files_.guard().offerRecovery();
    trees().guard().offerRecovery();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_.guard().mayDrop() || !trees().guard().mayDrop() || !runGuard_.mayDropAll()) {
        event->ignore();
        return;
    }
    QSettings().setValue(geometryKey, saveGeometry());
    switcher_.save();
    files_.guard().close();
    trees().guard().close();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> files = event->mimeData()->urls();
    if (files.size() == 1 && files.front().isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that the program that it came from is not kept waiting while this one asks a question.
    const Path path = toPath(event->mimeData()->urls().value(0).toLocalFile());
    QTimer::singleShot(0, this, [this, path] { files_.open(path); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace botscope
