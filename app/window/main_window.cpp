#include "app/window/main_window.h"

#include "app/window/edit_commands.h"
#include "app/window/export_commands.h"
#include "app/window/start_page.h"
#include "widgets/common/qt_text.h"
#include "widgets/navigation/rival_view.h"
#include "widgets/session/notice_bar.h"
#include "widgets/session/tree_watch.h"
#include "widgets/timeline/transport_bar.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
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
constexpr int reportMilliseconds = 6000;

} // namespace

MainWindow::MainWindow()
    : session_(new Session(this)),
      editor_(new MapEditor(*session_, this)),
      canvas_(new WorldCanvas(*session_)),
      timeline_(new TimelinePanel(*session_)),
      dialogs_(new FileDialogs(this)),
      files_(new FileCommands(*session_, *dialogs_)),
      navigation_(new NavCommands(*session_, *canvas_, *dialogs_, this)),
      tools_(new CanvasCommands(*editor_, *canvas_, *navigation_, this)),
      workspaces_(new Workspaces(this)),
      treeEditor_(new TreeEditor),
      trees_(new TreeCommands(*session_, *treeEditor_, *dialogs_, *workspaces_)),
      experiments_(new ExperimentView(*session_, *dialogs_)),
      runCommands_(new RunCommands(*session_, *dialogs_, files_->runGuard(), files_)) {
    const QSettings settings;
    applyTheme(settings.value(darkKey, themeOf(palette()) == Theme::Dark).toBool() ? Theme::Dark : Theme::Light);
    setWindowIcon(themedIcon("botscope"));
    resize(QSize(1600, 950).boundedTo(screen()->availableSize() - QSize(4, 28))); // Less a usual frame.

    setCentralWidget(stackPages(makeMiddle()));
    setAcceptDrops(true);
    dialogs_->setInputs([this] { return filesInUse(); });
    new TreeWatch(*session_, files_);
    addDocks();
    addStatusBar();
    addMenus();
    fillStartPage();
    restoreGeometry(settings.value(geometryKey).toByteArray());
    workspaces_->restore();
    connect(&session_->document(), &MapDocument::fileStateChanged, this, &MainWindow::showTitle);
    connect(session_, &Session::opened, this, &MainWindow::showTitle);
    connect(files_, &FileCommands::newWindowWanted, this, [] {
        auto* window = new MainWindow;
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->show();
        window->session().openMap({}, {});
    });
    showTitle();
    canvas_->setFocus();
}

std::vector<Path> MainWindow::filesInUse() const {
    std::vector<Path> files{session_->document().path(), treeEditor_->document().path()};
    for (const IncludedFile& included : treeEditor_->document().draft()->reading.source->included) {
        files.push_back(pathFromUtf8(included.path));
    }
    for (const Run& run : session_->runs().all()) {
        files.push_back(run.recording->file());
        files.push_back(run.source->file());
    }
    return files;
}

// Views refer to the commands and both to the session, and Qt would destroy the oldest child first.
MainWindow::~MainWindow() {
    session_->document().disconnect(this);
    delete findChild<ExportCommands*>();
    qDeleteAll(findChildren<QDockWidget*>());
    delete findChild<EditCommands*>();
    treeEditor_->document().disconnect(this);
    delete trees_;
    delete tools_;
    delete centralWidget();
    delete navigation_;
    delete files_;
}

void MainWindow::start(const Path& path, bool onStartPage) {
    const ShippedFile sample = sampleMaps(*games().front()).front();
    if (path.empty() || extensionOf(path) == ".xml") {
        session_->openSample(sample);
    } else {
        session_->restart();
    }
    if (!path.empty()) {
        files_->open(path);
    } else if (onStartPage) {
        workspaces_->show(Workspace::Start);
    }
    files_->guard().offerRecovery();
    trees_->guard().offerRecovery();
}

QWidget* MainWindow::stackPages(QWidget* middle) {
    // Unlike a QStackedWidget, this is only as large as the one on show needs.
    auto* stack = new QWidget;
    auto* layout = new QVBoxLayout(stack);
    layout->setContentsMargins({});
    const std::array<QWidget*, 4> pages{middle, treeEditor_, experiments_, new StartPage};
    for (QWidget* page : pages) {
        layout->addWidget(page);
        page->setHidden(page != middle);
    }
    middle->setFocusProxy(canvas_);
    const auto turnTo = [this, pages](Workspace workspace) {
        const QList<Workspace> withOwnPage{Workspace::Trees, Workspace::Experiment, Workspace::Start};
        QWidget* wanted = pages[withOwnPage.indexOf(workspace) + 1];
        if (wanted != pages.front()) {
            findChild<QToolBar*>(u"toolPalette"_s)->hide();
        }
        if (wanted->isHidden()) {
            std::ranges::for_each(pages, &QWidget::hide);
            wanted->show();
            wanted->setFocus();
            showTitle();
        }
    };
    connect(workspaces_, &Workspaces::changed, stack, turnTo);
    // A wide page beside the docks, even for a moment, would make the window grow past a small screen.
    connect(workspaces_, &Workspaces::changing, stack, [this, turnTo](Workspace workspace) {
        if (showsWorld(workspace)) {
            turnTo(workspace);
            centralWidget()->layout()->activate();
        }
    });
    connect(trees_, &TreeCommands::activeChanged, this, &MainWindow::showTitle);
    Experiment* experiment = &experiments_->experiment();
    connect(files_, &FileCommands::resultsWanted, experiment, &Experiment::open);
    connect(experiment, &Experiment::opened, workspaces_, [this] { workspaces_->show(Workspace::Experiment); });
    connect(experiment, &Experiment::debugging, workspaces_, [this] { workspaces_->show(Workspace::Debug); });
    connect(files_, &FileCommands::treeWanted, trees_, [this](const Path& path) { trees_->open(toUtf8(path)); });
    connect(&treeEditor_->document(), &Document::fileStateChanged, this, &MainWindow::showTitle);
    return stack;
}

QWidget* MainWindow::makeMiddle() {
    // The notice floats over the canvas, so that its coming and going never moves the map under the pointer.
    auto* floating = new QVBoxLayout(canvas_);
    floating->setContentsMargins(8, 8, 8, 28);
    floating->addStretch();
    floating->addWidget(new NoticeBar(*session_));
    auto* views = new QHBoxLayout;
    views->setSpacing(4);
    for (QWidget* view : std::initializer_list<QWidget*>{canvas_, new RivalView(navLab(), *canvas_)}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        views->addWidget(view, 1);
    }
    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(views, 1);
    layout->addWidget(new TransportBar(*session_));
    return middle;
}

void MainWindow::addStatusBar() {
    auto* working = new QProgressBar;
    working->setRange(0, 0);
    working->setFixedSize(90, 12);
    working->setToolTip(tr("Opening the file, or setting the run up"));
    working->hide();
    auto* position = new QLabel;
    statusBar()->addPermanentWidget(working);
    statusBar()->addPermanentWidget(position);
    connect(session_, &Session::stateChanged, working, [this, working] { working->setVisible(session_->busy()); });
    connect(canvas_, &WorldCanvas::pointerMoved, position, [position](Vec2 at) {
        position->setText(tr("x %1   y %2").arg(QLocale().toString(at.x, 'f', 1), QLocale().toString(at.y, 'f', 1)));
    });
    connect(dialogs_, &FileDialogs::done, this, &MainWindow::say);
    connect(editor_, &MapEditor::refused, this, &MainWindow::say);

    auto* size = new QLabel;
    size->setObjectName("recordingSize");
    size->setToolTip(tr("The size of the recording on disk"));
    statusBar()->addPermanentWidget(size);
    connect(&session_->playback(), &Playback::frameSettled, size, [this, size] {
        const auto& recording = session_->playback().recording();
        const bool begun = recording && recording->lastTick() > Tick();
        size->setText(begun ? QLocale().formattedDataSize(static_cast<qint64>(recording->bytes()), 1) : QString());
    });
}

void MainWindow::say(const QString& report) {
    statusBar()->showMessage(report, reportMilliseconds);
}

void MainWindow::showTitle() {
    const Document& document =
        trees_->active() ? static_cast<Document&>(treeEditor_->document()) : session_->document();
    QString name = session_->showsMap() || trees_->active() ? document.title() : session_->runs().shown()->name;
    setWindowTitle(tr("%1[*] – Botscope").arg(name.replace(u"[*]"_s, u"[*][*]"_s)));
    setWindowModified(document.modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_->guard().mayDrop() || !trees_->guard().mayDrop() || !files_->runGuard().mayDropAll()) {
        event->ignore();
        return;
    }
    QSettings().setValue(geometryKey, saveGeometry());
    workspaces_->save();
    files_->guard().close();
    trees_->guard().close();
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
    QTimer::singleShot(0, this, [this, path] { files_->open(path); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace botscope
