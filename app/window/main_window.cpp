#include "app/window/main_window.h"

#include "app/window/canvas_commands.h"
#include "widgets/common/actions.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/problems_panel.h"
#include "widgets/inspector/agent_list.h"
#include "widgets/inspector/agent_panel.h"
#include "widgets/inspector/why_panel.h"
#include "widgets/session/notice_bar.h"
#include "widgets/setup/run_panel.h"
#include "widgets/timeline/transport_bar.h"
#include "widgets/tree/tree_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressBar>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr auto darkKey = "window/dark";
constexpr int reportMilliseconds = 6000;

} // namespace

MainWindow::MainWindow()
    : session_(new Session(this)),
      canvas_(new WorldCanvas(*session_)),
      timeline_(new TimelinePanel(*session_)),
      files_(new FileCommands(*session_, *canvas_, *timeline_, this)) {
    const QSettings settings;
    applyTheme(settings.value(darkKey, themeOf(palette()) == Theme::Dark).toBool() ? Theme::Dark : Theme::Light);
    setWindowIcon(themedIcon("botscope"));
    resize(QSize(1600, 950).boundedTo(screen()->availableSize() - QSize(4, 28))); // Less a usual frame.

    // The notice floats over the canvas, so that its coming and going never moves the map under the pointer.
    auto* floating = new QVBoxLayout(canvas_);
    floating->setContentsMargins(8, 8, 8, 28);
    floating->addStretch();
    floating->addWidget(new NoticeBar(*session_));
    auto* middle = new QWidget;
    auto* layout = new QVBoxLayout(middle);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(canvas_, 1);
    layout->addWidget(new TransportBar(*session_));
    setCentralWidget(middle);

    addDocks();
    addStatusBar();
    addMenus();
    defaultLayout_ = saveState();
    restoreGeometry(settings.value(geometryKey).toByteArray());
    restoreState(settings.value(layoutKey).toByteArray());
    connect(&session_->document(), &MapDocument::fileStateChanged, this, &MainWindow::showTitle);
    connect(session_, &Session::opened, this, &MainWindow::showTitle);
    showTitle();
    canvas_->setFocus();
}

// All else refers to the session, and Qt would destroy it first, as the oldest child.
MainWindow::~MainWindow() {
    const QObjectList all = children();
    for (QObject* child : all) {
        if (qobject_cast<QDockWidget*>(child) != nullptr || qobject_cast<CanvasCommands*>(child) != nullptr ||
            child == files_ || child == centralWidget()) {
            delete child;
        }
    }
    session_->document().disconnect(this);
}

void MainWindow::start(const Path& path) {
    const ShippedFile sample = sampleMaps(*games().front()).front();
    if (path.empty()) {
        session_->openSample(sample);
    } else {
        session_->restart();
        files_->open(path);
    }
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* content, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(QLatin1StringView(name));
    dock->setWidget(content);
    addDockWidget(area, dock);
    docks_ << dock;
    return dock;
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* problems = new ProblemsPanel(*session_);
    connect(problems, &ProblemsPanel::objectChosen, canvas_, &WorldCanvas::reveal);
    QDockWidget* agent = addDock("agentDock", tr("Agent"), makeAgentPanel(*session_), Qt::LeftDockWidgetArea);
    auto* list = new AgentList(*session_);
    connect(list, &AgentList::followWanted, canvas_, [this] { canvas_->setFollowing(true); });
    tabifyDockWidget(agent, addDock("agentsDock", tr("List"), list, Qt::LeftDockWidgetArea));
    tabifyDockWidget(agent, addDock("runDock", tr("Run"), new RunPanel(*session_), Qt::LeftDockWidgetArea));
    QDockWidget* problemsDock = addDock("problemsDock", tr("Problems"), problems, Qt::LeftDockWidgetArea);
    tabifyDockWidget(agent, problemsDock);
    agent->raise();
    connect(session_, &Session::stateChanged, problemsDock, [this, problemsDock] {
        const std::size_t count = session_->problems().size();
        problemsDock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
    });
    QDockWidget* why = addDock("whyDock", tr("Why"), new WhyPanel(*session_), Qt::RightDockWidgetArea);
    addDock("treeDock", tr("Tree"), makeTreePanel(*session_), Qt::RightDockWidgetArea);
    QDockWidget* timeline = addDock("timelineDock", tr("Timeline"), timeline_, Qt::BottomDockWidgetArea);
    resizeDocks({agent, why}, {270, 420}, Qt::Horizontal);
    resizeDocks({timeline}, {205}, Qt::Vertical);
}

void MainWindow::addMenus() {
    QToolBar* toolBar = addToolBar(tr("Tools"));
    toolBar->setObjectName("toolBar");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});
    auto* commands = new CanvasCommands(*session_, *canvas_, this);
    auto* hint = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->addWidget(hint, 1);
    connect(commands, &CanvasCommands::hintChanged, hint, &QLabel::setText);

    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_->addTo(*file, *toolBar);
    file->addSeparator();
    file->addAction(makeAction(this, {"quit", tr("&Quit"), nullptr, Qt::CTRL | Qt::Key_Q}, [this] { close(); }));
    toolBar->addSeparator();
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    commands->addEditing(*edit, *toolBar);
    edit->addSeparator();
    toolBar->addSeparator();
    commands->addTools(*edit, *toolBar);
    toolBar->addSeparator();
    QMenu* view = menuBar()->addMenu(tr("&View"));
    commands->addViewing(*view, *toolBar);
    addViewMenuTail(*view);
    menuBar()->addMenu(tr("&Run"))->addActions(findChild<TransportBar*>()->commands());
    menuBar()->addMenu(tr("&Help"))->addAction(makeAction(this, {"about", tr("&About Botscope")}, [this] {
        QMessageBox::about(
            this, tr("About Botscope"),
            tr("Botscope %1\n\nA map editor and time-travel debugger for 2D game AI.\n\nThe source is under the MIT "
               "licence. "
               "This program uses QCustomPlot, and is therefore distributed under the GNU GPL, version 3 or later.")
                .arg(QApplication::applicationVersion()));
    }));
}

void MainWindow::addViewMenuTail(QMenu& view) {
    view.addSeparator();
    QMenu* panels = view.addMenu(tr("P&anels"));
    for (const QDockWidget* dock : std::as_const(docks_)) {
        panels->addAction(dock->toggleViewAction());
    }
    panels->addSeparator();
    panels->addAction(
        makeAction(this, {"resetLayout", tr("&Reset the layout")}, [this] { restoreState(defaultLayout_); }));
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
    connect(files_, &FileCommands::done, this,
            [this](const QString& report) { statusBar()->showMessage(report, reportMilliseconds); });
}

void MainWindow::showTitle() {
    const Path& recording = session_->recordingFile();
    QString name = recording.empty() ? session_->document().title() : displayPath(recording.filename());
    setWindowTitle(tr("%1[*] – Botscope").arg(name.replace(u"[*]"_s, u"[*][*]"_s)));
    setWindowModified(session_->document().modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_->mayDropMap()) {
        event->ignore();
        return;
    }
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
}

} // namespace botscope
