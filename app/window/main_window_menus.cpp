// The main window's menus and tool bars, and the commands that the start page offers.

#include "app/window/edit_commands.h"
#include "app/window/export_commands.h"
#include "app/window/help_commands.h"
#include "app/window/main_window.h"
#include "app/window/start_page.h"
#include "app/window/time_commands.h"
#include "widgets/common/actions.h"
#include "widgets/navigation/search_player.h"
#include "widgets/network/network_panel.h"
#include "widgets/timeline/find_panel.h"
#include "widgets/timeline/transport_bar.h"
#include "widgets/tree/tree_panel.h"
#include "widgets/whatif/difference_panel.h"
#include "widgets/whatif/run_menu.h"

#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QSettings>
#include <QStatusBar>

using namespace Qt::StringLiterals;

namespace botscope {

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
    auto* runs = new RunMenu(session_->runs(), runCommands_->actions(), run);
    trees_->standInFor({run->addMenu(runs)});
    statusBar()->addPermanentWidget(runs->makeButton());
    const auto* network = findChild<NetworkPanel*>();
    run->addActions({network->hostCommand(), network->connectCommand()});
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
    (new ExportCommands(*session_, {*canvas_, *timeline_, findChild<TreePanel*>()->view()}, *dialogs_,
                        files_->runGuard(), [this] { return files_->baseName(); }))
        ->addTo(*file, *toolBar);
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

} // namespace botscope
