#include "app/window/main_window.h"

#include "app/window/edit_commands.h"
#include "app/window/export_commands.h"
#include "app/window/help_commands.h"
#include "app/window/start_page.h"
#include "app/window/time_commands.h"
#include "app/window/tree_link.h"
#include "widgets/common/actions.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/map_panel.h"
#include "widgets/editor/object_list.h"
#include "widgets/editor/problems_panel.h"
#include "widgets/editor/properties_panel.h"
#include "widgets/inspector/agent_list.h"
#include "widgets/inspector/agent_panel.h"
#include "widgets/inspector/findings_panel.h"
#include "widgets/inspector/why_panel.h"
#include "widgets/navigation/mesh_panel.h"
#include "widgets/navigation/rival_view.h"
#include "widgets/navigation/search_panel.h"
#include "widgets/navigation/search_player.h"
#include "widgets/network/network_panel.h"
#include "widgets/session/notice_bar.h"
#include "widgets/session/tree_watch.h"
#include "widgets/setup/run_panel.h"
#include "widgets/timeline/event_log.h"
#include "widgets/timeline/find_panel.h"
#include "widgets/timeline/transport_bar.h"
#include "widgets/tree/tree_panel.h"
#include "widgets/whatif/difference_panel.h"
#include "widgets/whatif/what_if_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QStyle>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto darkKey = "window/dark";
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
      experiments_(new ExperimentView(*session_, *dialogs_)) {
    const QSettings settings;
    applyTheme(settings.value(darkKey, themeOf(palette()) == Theme::Dark).toBool() ? Theme::Dark : Theme::Light);
    setWindowIcon(themedIcon("botscope"));
    resize(QSize(1600, 950).boundedTo(screen()->availableSize() - QSize(4, 28))); // Less a usual frame.

    setCentralWidget(stackPages(makeMiddle()));
    setAcceptDrops(true);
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

void MainWindow::addDocks() {
    using enum Workspace;
    constexpr auto left = Qt::LeftDockWidgetArea;
    constexpr auto right = Qt::RightDockWidgetArea;
    Workspaces& docks = *workspaces_;

    QDockWidget* mesh = docks.add({"meshDock", tr("Navmesh"), left, {Navigate}}, scrolled(new MeshPanel(navLab())));
    auto* objects = new ObjectList(*session_);
    connect(objects, &ObjectList::objectChosen, canvas_, &WorldCanvas::reveal);
    docks.add({"objectsDock", tr("Objects"), left, {Edit}, mesh}, objects);
    docks.add({"mapDock", tr("Map"), left, {Edit}, mesh}, new MapPanel(*editor_));
    docks.add({"propertiesDock", tr("Properties"), right, {Edit}}, scrolled(new PropertiesPanel(*editor_)));
    docks.add({"whatIfDock", tr("What if"), left, {Compare}, mesh}, makeWhatIfPanel());
    docks.add({"agentDock", tr("Agent"), left, {Debug, Compare}, mesh}, makeAgentPanel(*session_));
    auto* list = new AgentList(*session_);
    connect(list, &AgentList::followWanted, canvas_, [this] { canvas_->setFollowing(true); });
    docks.add({"agentsDock", tr("List"), left, {Debug, Navigate, Compare}, mesh}, list);
    addDebugDocks(mesh);
    docks.add({"runDock", tr("Run"), left, {Debug, Navigate, Edit}, mesh}, new RunPanel(*session_));
    auto* problems = new ProblemsPanel(*session_);
    connect(problems, &ProblemsPanel::objectChosen, canvas_, &WorldCanvas::reveal);
    QDockWidget* problemsDock = docks.add({"problemsDock", tr("Problems"), right, {Edit}}, problems);
    auto* alert = new QToolButton;
    alert->setAutoRaise(true);
    alert->setFocusPolicy(Qt::TabFocus);
    alert->setIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning));
    alert->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    alert->setFixedHeight(fontMetrics().height() + 2);
    statusBar()->addPermanentWidget(alert);
    alert->hide();
    connect(alert, &QToolButton::clicked, problemsDock, [&docks, problemsDock] { docks.reveal(problemsDock); });
    connect(session_, &Session::problemsChanged, problemsDock, [this, problemsDock, alert] {
        const std::size_t count = session_->problems().size();
        problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
        alert->setText(problemsDock->windowTitle());
        alert->setVisible(count > 0);
    });

    QDockWidget* search = docks.add({"searchDock", tr("Search"), right, {Navigate}},
                                    new SearchPanel(navLab(), navigation_->searchCommands()));
    connect(navigation_, &NavCommands::searchWanted, search, [&docks, search] { docks.reveal(search); });
    connect(&docks, &Workspaces::changed, navigation_, [this](Workspace workspace) {
        navigation_->setActive(workspace == Navigate);
        if (workspace != Navigate) {
            tools_->putProbeAway();
        }
    });
}

QWidget* MainWindow::makeWhatIfPanel() {
    auto* panel = new WhatIfPanel(*session_, *dialogs_);
    connect(panel, &WhatIfPanel::placeWanted, tools_, &CanvasCommands::pickPlace);
    return panel;
}

void MainWindow::addDebugDocks(QDockWidget* leftTabs) {
    using enum Workspace;
    constexpr auto right = Qt::RightDockWidgetArea;
    Workspaces& docks = *workspaces_;
    docks.add({"eventsDock", tr("Events"), Qt::LeftDockWidgetArea, {Debug}, leftTabs},
              makeEventLog(*session_, *timeline_));
    auto* find = new FindPanel(*session_, timeline_->watches());
    QDockWidget* findDock = docks.add({"findDock", tr("Find"), Qt::LeftDockWidgetArea, {Debug}, leftTabs}, find);
    connect(find, &FindPanel::wanted, findDock, [&docks, findDock] { docks.reveal(findDock); });
    docks.add({"whyDock", tr("Why"), right, {Debug}}, new WhyPanel(*session_));
    auto* tree = new TreePanel(*session_);
    QDockWidget* treeDock = docks.add({"treeDock", tr("Tree"), right, {Debug}}, tree);
    docks.add({"findingsDock", tr("Findings"), right, {Debug}, treeDock}, new FindingsPanel(*session_));
    auto* network = new NetworkPanel(*session_);
    QDockWidget* networkDock =
        docks.add({"networkDock", tr("Network"), Qt::LeftDockWidgetArea, {}, leftTabs}, scrolled(network));
    connect(network, &NetworkPanel::wanted, networkDock, [&docks, networkDock] { docks.reveal(networkDock); });
    connect(tree, &TreePanel::roomWanted, treeDock, [this, treeDock](bool wide) {
        resizeDocks({treeDock}, {wide ? std::max(width() / 2, 660) : 420}, Qt::Horizontal);
    });
    auto* link = new TreeLink(*session_, *treeEditor_, *trees_);
    connect(tree, &TreePanel::editWanted, link, &TreeLink::editShownTree);
    statusBar()->addWidget(link->state(), 1);
    docks.add({"differenceDock", tr("Difference"), right, {Compare}}, new DifferencePanel(*session_));
    docks.add({"timelineDock", tr("Timeline"), Qt::BottomDockWidgetArea, {Debug, Compare}}, timeline_);
}

void MainWindow::addRunMenu() {
    QMenu* run = menuBar()->addMenu(tr("&Run"));
    run->addActions(findChild<TransportBar*>()->commands());
    const auto addPart = [&](const QString& title, const QList<QAction*>& actions) {
        QMenu* part = run->addMenu(title);
        part->addActions(actions);
        trees_->standInFor({part->menuAction()});
        return part;
    };
    run->addSeparator();
    auto* leaps = new TimeCommands(*session_, *timeline_, this);
    leaps->addTo(*addPart(tr("&Go to"), {}));
    addPart(tr("Find and pause"), findChild<FindPanel*>()->commands());
    addPart(tr("&Tree"), findChild<TreePanel*>()->commands());
    addPart(tr("&Compare"),
            {makeAction(this, {"firstDifference", tr("Go to the first &difference"), nullptr, Qt::Key_F4},
                        [this] { findChild<DifferencePanel*>()->goToDifference(); })});
    run->addSeparator();
    run->addActions(findChild<NetworkPanel*>()->commands());
    connect(leaps, &TimeCommands::told, this, &MainWindow::say);
    connect(&timeline_->watches(), &Watches::told, this, &MainWindow::say);
}

QToolBar* MainWindow::addToolBarAt(Qt::ToolBarArea area, const char* name, const QString& title) {
    auto* toolBar = new QToolBar(title);
    toolBar->setObjectName(QLatin1StringView(name));
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});
    addToolBar(area, toolBar);
    return toolBar;
}

void MainWindow::addMenus() {
    QToolBar* toolBar = addToolBarAt(Qt::TopToolBarArea, "toolBar", tr("Commands"));
    auto* hint = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(hint, 1);
    connect(tools_, &CanvasCommands::hintChanged, hint, &QLabel::setText);
    connect(workspaces_, &Workspaces::changed, hint, [this, hint] { hint->setHidden(!canvas_->isVisibleTo(this)); });

    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_->addTo(*file, *toolBar);
    (new ExportCommands(*session_, {*canvas_, *timeline_, findChild<TreePanel*>()->view()}, *dialogs_, [this] {
        return files_->baseName();
    }))->addTo(*file, *toolBar);
    file->addSeparator();
    file->addAction(makeAction(this, {"quit", tr("&Quit"), nullptr, Qt::CTRL | Qt::Key_Q}, [this] { close(); }));
    toolBar->addSeparator();
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    auto* editing = new EditCommands(*editor_, *canvas_, this);
    editing->addUndo(*edit, *toolBar);
    edit->addSeparator();
    editing->addClipboard(*edit);
    toolBar->addAction(edit->addSeparator());
    editing->addSnapping(*edit, *toolBar);
    editing->addSymmetry(*edit, *toolBar);
    toolBar->addSeparator();
    QMenu* tools = menuBar()->addMenu(tr("&Tools"));
    tools_->addTools(*tools, *addToolBarAt(Qt::LeftToolBarArea, "toolPalette", tr("Tools")));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    tools_->addViewing(*view, *toolBar);
    trees_->standInFor(view->actions());
    addViewMenuTail(*view);
    addRunMenu();
    QMenu* search = menuBar()->addMenu(tr("&Search"));
    search->addActions(navigation_->searchCommands());
    search->addSeparator();
    search->addActions(findChild<SearchPlayer*>()->commands());
    trees_->standInFor({edit->menuAction(), tools->menuAction(), search->menuAction()});
    trees_->addToFileMenu(*file, *toolBar);
    trees_->addMenus(*menuBar(), *view);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar->addWidget(gap);
    toolBar->addActions(workspaces_->choices());
    auto* help = new HelpCommands(this);
    help->addLanguages(*view);
    help->addTo(*menuBar()->addMenu(tr("&Help")));
    connect(files_, &FileCommands::tutorialOpened, help, [this, help] {
        workspaces_->show(Workspace::Debug);
        workspaces_->reveal(findChild<QDockWidget*>(u"findingsDock"_s));
        help->showManual(u"docs/tutorial.md"_s);
    });
}

void MainWindow::fillStartPage() {
    QList<QAction*> beginnings;
    for (const QString& name : {u"newWorld"_s, u"newMap"_s, u"newTree"_s, u"open"_s, u"connect"_s, u"showManual"_s}) {
        beginnings << findChild<QAction*>(name);
    }
    auto* page = findChild<StartPage*>();
    page->offer(findChild<QAction*>(u"tutorial"_s), findChild<QMenu*>(u"samples"_s)->actions(), beginnings);
    connect(page, &StartPage::fileChosen, files_, &FileCommands::open);
}

void MainWindow::addViewMenuTail(QMenu& view) {
    view.addSeparator();
    view.addActions(workspaces_->choices());
    QMenu* panels = view.addMenu(tr("P&anels"));
    panels->addActions(workspaces_->dockToggles());
    panels->addSeparator();
    panels->addAction(makeAction(this, {"resetLayout", tr("&Reset the layout")}, [this] { workspaces_->reset(); }));
    view.addAction(makeToggle(this, {"darkTheme", tr("&Dark theme")}, themeOf(QApplication::palette()) == Theme::Dark,
                              [](bool dark) {
                                  QSettings().setValue(darkKey, dark);
                                  applyTheme(dark ? Theme::Dark : Theme::Light);
                              }));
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
    const Path& recording = session_->recordingFile();
    const Document& document =
        trees_->active() ? static_cast<Document&>(treeEditor_->document()) : session_->document();
    QString name = recording.empty() || trees_->active() ? document.title() : displayPath(recording.filename());
    setWindowTitle(tr("%1[*] – Botscope").arg(name.replace(u"[*]"_s, u"[*][*]"_s)));
    setWindowModified(document.modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_->guard().mayDrop() || !trees_->guard().mayDrop()) {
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
