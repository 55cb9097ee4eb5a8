#include "app/window/debug_workspace.h"

#include "app/window/world_page.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/form_parts.h"
#include "widgets/inspector/agent_list.h"
#include "widgets/inspector/agent_panel.h"
#include "widgets/inspector/findings_panel.h"
#include "widgets/inspector/state_panel.h"
#include "widgets/inspector/why_panel.h"
#include "widgets/network/game_panel.h"
#include "widgets/network/network_panel.h"
#include "widgets/network/program_panel.h"
#include "widgets/setup/run_panel.h"
#include "widgets/timeline/event_log.h"
#include "widgets/timeline/find_panel.h"
#include "widgets/tree/tree_panel.h"

namespace botscope {

namespace {

QWidget* makeAgentList(const WorkspaceContext& context) {
    auto* list = new AgentList(context.session);
    WorldCanvas* canvas = &context.world.canvas();
    QObject::connect(list, &AgentList::followWanted, canvas, [canvas] { canvas->setFollowing(true); });
    return list;
}

} // namespace

DebugWorkspace::DebugWorkspace(const WorkspaceContext& context)
    : Workspace({.name = "debug",
                 .choice = {"debugWorkspace", tr("Debug"), nullptr, Qt::CTRL | Qt::Key_3},
                 .rightWidth = 380},
                context),
      window_(context.window),
      timeline_(new TimelinePanel(context.session)),
      timelineDock_({"timelineDock", tr("Timeline")}, timeline_, context.window),
      agentDock_({"agentDock", tr("Agent")}, makeAgentPanel(context.session), context.window),
      agentsDock_({"agentsDock", tr("List")}, makeAgentList(context), context.window),
      eventsDock_({"eventsDock", tr("Events")}, makeEventLog(context.session, *timeline_), context.window),
      find_(new FindPanel(context.session, timeline_->watches())),
      findDock_({"findDock", tr("Find")}, find_, context.window),
      why_(new WhyPanel(context.session)),
      whyDock_({"whyDock", tr("Why")}, why_, context.window),
      tree_(new TreePanel(context.session)),
      treeDock_({"treeDock", tr("Tree")}, tree_, context.window),
      statesDock_({"statesDock", tr("States")}, new StatePanel(context.session), context.window),
      findings_(new FindingsPanel(context.session)),
      findingsDock_({"findingsDock", tr("Findings")}, findings_, context.window),
      network_(new NetworkPanel(context.session)),
      networkDock_({"networkDock", tr("Network")}, scrolled(network_), context.window),
      game_(new GamePanel(context.session)),
      gameDock_({"gameDock", tr("Game")}, scrolled(game_), context.window),
      program_(new ProgramPanel(context.session)),
      programDock_({"programDock", tr("Program")}, program_, context.window),
      runDock_({"runDock", tr("Run")}, new RunPanel(context.session), context.window),
      leaps_(context.session, *timeline_, &context.window),
      goToMenu_(tr("&Go to"), &context.window),
      findMenu_(tr("Find and pause"), &context.window),
      treeMenu_(tr("&Tree"), &context.window) {
    leaps_.addTo(goToMenu_);
    findMenu_.addActions(find_->commands());
    treeMenu_.addActions(tree_->commands());
    context.world.exclusiveActions().add(runMenus());

    connect(find_, &FindPanel::wanted, &findDock_, &Dock::bringUp);
    timelineDock_.setFeatures(timelineDock_.features() | QDockWidget::DockWidgetVerticalTitleBar);
    const auto chart = [this](std::string_view name) {
        timeline_->addChart(name);
        timelineDock_.bringUp();
    };
    connect(why_, &WhyView::scoresWanted, this, [chart] { chart(allScoresName); });
    connect(findings_, &FindingsPanel::frameTimeWanted, this, [chart] { chart(frameTimeKey); });
    connect(timeline_, &TimelinePanel::heightWanted, this, [this](int pixels) {
        window_.resizeDocks({&timelineDock_},
                            {std::max(timelineDock_.height(), std::min(pixels, window_.height() / 2))}, Qt::Vertical);
    });
    connect(&context.session.spotlight(), &Spotlight::aboutChanged, this,
            [this, &spotlight = context.session.spotlight()] {
                if (spotlight.about().valid()) {
                    whyDock_.bringUp();
                }
            });
    connect(network_, &NetworkPanel::wanted, &networkDock_, &Dock::bringUp);
    connect(game_, &GamePanel::wanted, &gameDock_, &Dock::bringUp);
    connect(program_, &ProgramPanel::wanted, &programDock_, [this] {
        // A program has no world to look at, and its controls are needed together with Why and the tree.
        if (programDock_.isHidden() && !programDock_.isFloating()) {
            bringUp();
            window_.addDockWidget(Qt::LeftDockWidgetArea, &programDock_);
        }
        programDock_.bringUp();
    });
    connect(program_, &ProgramPanel::marksChanged, &tree_->view(), &TreeView::markNodes);
    connect(program_, &ProgramPanel::attached, &treeDock_, [this] {
        treeDock_.bringUp();
        whyDock_.bringUp();
        makeRoomForTree(true);
    });
    connect(tree_, &TreePanel::editWanted, this, &DebugWorkspace::treeEditWanted);
    connect(tree_, &TreePanel::roomWanted, this, &DebugWorkspace::makeRoomForTree);
    connect(&leaps_, &TimeCommands::told, &context.dialogs, &FileDialogs::say);
    connect(&timeline_->watches(), &Watches::told, &context.dialogs, &FileDialogs::say);
}

void DebugWorkspace::makeRoomForTree(bool wide) {
    constexpr int narrowWidth = 380;
    constexpr int leastWideWidth = 660;
    const int width = wide ? std::max(window_.width() / 2, leastWideWidth) : narrowWidth;
    window_.resizeDocks({&treeDock_}, {width}, Qt::Horizontal);
}

QList<Dock*> DebugWorkspace::ownDocks() {
    return {&agentDock_,    &agentsDock_,  &eventsDock_, &findDock_,    &whyDock_,      &treeDock_, &statesDock_,
            &findingsDock_, &networkDock_, &gameDock_,   &programDock_, &timelineDock_, &runDock_};
}

/// One column of panels leaves most of a small screen to the world. What is clicked below is explained above.
QList<DockPlace> DebugWorkspace::places() {
    return {{Qt::RightDockWidgetArea, {&whyDock_, &agentDock_, &agentsDock_, &runDock_, &gameDock_}},
            {Qt::RightDockWidgetArea, {&treeDock_, &statesDock_, &findingsDock_, &eventsDock_, &findDock_}},
            {Qt::BottomDockWidgetArea, {&timelineDock_}}};
}

TreeView& DebugWorkspace::treeView() {
    return tree_->view();
}

QList<QAction*> DebugWorkspace::runMenus() const {
    return {goToMenu_.menuAction(), findMenu_.menuAction(), treeMenu_.menuAction()};
}

QAction* DebugWorkspace::hostCommand() const {
    return network_->hostCommand();
}

QAction* DebugWorkspace::connectCommand() const {
    return network_->connectCommand();
}

void DebugWorkspace::showFindings() {
    bringUp();
    findingsDock_.bringUp();
}

} // namespace botscope
