#include "app/window/debug_workspace.h"

#include "app/window/world_page.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/common/form_parts.h"
#include "widgets/inspector/agent_list.h"
#include "widgets/inspector/agent_panel.h"
#include "widgets/inspector/findings_panel.h"
#include "widgets/inspector/state_panel.h"
#include "widgets/inspector/why_panel.h"
#include "widgets/network/network_panel.h"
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
                 .rightWidth = 400},
                context),
      timeline_(new TimelinePanel(context.session)),
      timelineDock_({"timelineDock", tr("Timeline"), Qt::BottomDockWidgetArea}, timeline_, context.window),
      agentDock_({"agentDock", tr("Agent")}, makeAgentPanel(context.session), context.window),
      agentsDock_({"agentsDock", tr("List")}, makeAgentList(context), context.window),
      eventsDock_({"eventsDock", tr("Events")}, makeEventLog(context.session, *timeline_), context.window),
      find_(new FindPanel(context.session, timeline_->watches())),
      findDock_({"findDock", tr("Find")}, find_, context.window),
      why_(new WhyPanel(context.session)),
      whyDock_({"whyDock", tr("Why"), Qt::RightDockWidgetArea}, why_, context.window),
      tree_(new TreePanel(context.session)),
      treeDock_({"treeDock", tr("Tree"), Qt::RightDockWidgetArea}, tree_, context.window),
      statesDock_({"statesDock", tr("States"), Qt::RightDockWidgetArea, &treeDock_}, new StatePanel(context.session),
                  context.window),
      findingsDock_({"findingsDock", tr("Findings"), Qt::RightDockWidgetArea, &treeDock_},
                    new FindingsPanel(context.session), context.window),
      network_(new NetworkPanel(context.session)),
      networkDock_({"networkDock", tr("Network")}, scrolled(network_), context.window),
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
    connect(why_, &WhyView::scoresWanted, timeline_, &TimelinePanel::chartScores);
    connect(why_, &WhyView::scoresWanted, &timelineDock_, &Dock::bringUp);
    connect(&context.session.spotlight(), &Spotlight::aboutChanged, this,
            [this, &spotlight = context.session.spotlight()] {
                if (spotlight.about().valid()) {
                    whyDock_.bringUp();
                }
            });
    connect(network_, &NetworkPanel::wanted, &networkDock_, &Dock::bringUp);
    connect(tree_, &TreePanel::editWanted, this, &DebugWorkspace::treeEditWanted);
    connect(tree_, &TreePanel::roomWanted, &treeDock_, [this, &window = context.window](bool wide) {
        constexpr int narrowWidth = 420;
        constexpr int leastWideWidth = 660;
        const int width = wide ? std::max(window.width() / 2, leastWideWidth) : narrowWidth;
        window.resizeDocks({&treeDock_}, {width}, Qt::Horizontal);
    });
    connect(&leaps_, &TimeCommands::told, &context.dialogs, &FileDialogs::say);
    connect(&timeline_->watches(), &Watches::told, &context.dialogs, &FileDialogs::say);
}

QList<Dock*> DebugWorkspace::ownDocks() {
    return {&agentDock_,  &agentsDock_,   &eventsDock_,  &findDock_,     &whyDock_, &treeDock_,
            &statesDock_, &findingsDock_, &networkDock_, &timelineDock_, &runDock_};
}

QList<Dock*> DebugWorkspace::defaultDocks() {
    QList<Dock*> docks = ownDocks();
    docks.removeOne(&networkDock_);
    return docks;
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
