// The main window's docks: which panels there are, where, and in which workspaces.

#include "app/window/main_window.h"
#include "app/window/tree_link.h"
#include "widgets/common/form_parts.h"
#include "widgets/editor/map_panel.h"
#include "widgets/editor/object_list.h"
#include "widgets/editor/problems_panel.h"
#include "widgets/editor/properties_panel.h"
#include "widgets/inspector/agent_list.h"
#include "widgets/inspector/agent_panel.h"
#include "widgets/inspector/findings_panel.h"
#include "widgets/inspector/why_panel.h"
#include "widgets/navigation/mesh_panel.h"
#include "widgets/navigation/search_panel.h"
#include "widgets/network/network_panel.h"
#include "widgets/setup/run_panel.h"
#include "widgets/timeline/event_log.h"
#include "widgets/timeline/find_panel.h"
#include "widgets/tree/tree_panel.h"
#include "widgets/whatif/difference_panel.h"
#include "widgets/whatif/run_list.h"
#include "widgets/whatif/what_if_panel.h"

#include <QDockWidget>
#include <QLabel>
#include <QStatusBar>
#include <QStyle>
#include <QToolButton>

namespace botscope {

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
    auto* panel = new WhatIfPanel(*session_, *dialogs_, new RunList(session_->runs(), runCommands_->actions()));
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

} // namespace botscope
