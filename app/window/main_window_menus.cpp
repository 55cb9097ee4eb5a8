// The main window's menus and its tool bar: where each workspace's commands stand.

#include "app/window/main_window.h"
#include "widgets/network/game_panel.h"
#include "widgets/network/program_panel.h"

#include <QLayout>
#include <QMenuBar>
#include <QSettings>

namespace botscope {

void MainWindow::addMenus() {
    const FileCommands::Actions& file = files_.actions();
    const ExportCommands::Actions& exports = exports_.actions();
    addFileMenu();
    toolBar_.addActions({file.newMap, file.open});

    const qsizetype firstOfWorld = toolBar_.actions().size();
    toolBar_.addActions({file.save, exports.image, exports.animation, exports.report});
    toolBar_.addSeparator();
    edit_.addCommands(*menuBar(), toolBar_);
    toolBar_.addSeparator();
    // Where nothing is edited, the few tools that are left need no palette.
    auto* tools = new QToolBar;
    tools->setIconSize(toolBar_.iconSize());
    tools->layout()->setContentsMargins({});
    tools->addActions(world_.commands().otherTools());
    world_.watchingActions().add({toolBar_.addWidget(tools), toolBar_.addSeparator()});
    menuBar()->addMenu(&world_.toolMenu());
    menuBar()->addActions(trees_.menus());
    addViewMenu();
    world_.exclusiveActions().add(toolBar_.actions().mid(firstOfWorld));

    trees_.addButtons(toolBar_);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar_.addWidget(gap);
    toolBar_.addActions(switcher_.choices());

    addRunMenu();
    menuBar()->addMenu(&navigate_.searchMenu());
    help_.addTo(*menuBar()->addMenu(tr("&Help")));
}

void MainWindow::addFileMenu() {
    const FileCommands::Actions& file = files_.actions();
    const TreeWorkspace::FileActions& tree = trees_.fileActions();
    const ExportCommands::Actions& exports = exports_.actions();
    DynamicMenu& menu = files_.menu();
    menuBar()->addMenu(&menu);
    menu.addActions({file.newMap, file.newWorld, tree.newTree, file.newWindow});
    menu.addSeparator();
    menu.addActions({file.open, file.openRecent, file.openSample, file.tutorial, tree.openShipped, tree.recover,
                     file.recover, file.openInterrupted, file.loadPlugin});
    menu.addSeparator();
    menu.addActions({tree.save, file.save, tree.saveAs, file.saveAs, file.exportTiled, exports.saveRecording});
    menu.addSeparator();
    menu.addActions({tree.exportPicture, exports.image, exports.animation, exports.report, exports.world,
                     exports.charts, exports.tree, exports.data});
    menu.addSeparator();
    menu.addAction(makeAction(this, {"quit", tr("&Quit"), nullptr, Qt::CTRL | Qt::Key_Q}, [this] { close(); }));
    world_.exclusiveActions().add({file.save, file.saveAs, exports.image, exports.animation});
    connect(&menu, &DynamicMenu::refreshWanted, tree.recover,
            [this, recover = tree.recover] { recover->setVisible(trees().guard().canRecover()); });
}

void MainWindow::addViewMenu() {
    QMenu& view = *menuBar()->addMenu(tr("&View"));
    world_.runActions().add(world_.commands().addViewing(view, toolBar_, world_.contextMenu())
                            << exports_.actions().animation);
    world_.exclusiveActions().add(view.actions());
    view.addActions(treeEditor().viewActions());
    view.addSeparator();
    view.addActions(switcher_.choices());
    QMenu* panels = view.addMenu(tr("P&anels"));
    panels->addActions(switcher_.dockToggles());
    panels->addSeparator();
    panels->addAction(makeAction(this, {"resetLayout", tr("&Reset the layout")}, [this] { switcher_.reset(); }));
    view.addAction(makeToggle(this, {"darkTheme", tr("&Dark theme")}, firstTheme_ == Theme::Dark, [](bool dark) {
        QSettings().setValue(darkKey, dark);
        applyTheme(dark ? Theme::Dark : Theme::Light);
    }));
    help_.addLanguages(view);
}

void MainWindow::addRunMenu() {
    QMenu& run = *menuBar()->addMenu(tr("&Run"));
    run.addActions(world_.transport().commands());
    run.addSeparator();
    run.addActions(debug_.runMenus());
    run.addMenu(&compare_.compareMenu());
    run.addSeparator();
    run.addMenu(&compare_.runMenu());
    run.addActions({debug_.game().listenCommand(), debug_.program().attachCommand(), debug_.hostCommand(),
                    debug_.connectCommand()});
}

} // namespace botscope
