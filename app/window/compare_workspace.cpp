#include "app/window/compare_workspace.h"

#include "app/window/world_page.h"
#include "widgets/whatif/avert_panel.h"
#include "widgets/whatif/difference_panel.h"
#include "widgets/whatif/run_list.h"
#include "widgets/whatif/what_if_panel.h"

namespace botscope {

namespace {

QWidget* makeWhatIfPanel(const WorkspaceContext& context, const RunCommands::Actions& runActions) {
    auto* panel = new WhatIfPanel(context.session, context.dialogs, new RunList(context.session.runs(), runActions));
    QObject::connect(panel, &WhatIfPanel::placeWanted, &context.world.commands(), &CanvasCommands::pickPlace);
    return panel;
}

} // namespace

CompareWorkspace::CompareWorkspace(const WorkspaceContext& context, DebugWorkspace& debug, RunGuard& guard)
    : Workspace({.name = "compare",
                 .choice = {"compareWorkspace", tr("Compare"), nullptr, Qt::CTRL | Qt::Key_5},
                 .rightWidth = 460},
                context),
      shared_(debug.sharedDocks()),
      runCommands_(context.session, context.dialogs, guard, this),
      whatIfDock_({"whatIfDock", tr("What if")}, makeWhatIfPanel(context, runCommands_.actions()), context.window),
      avertDock_({"avertDock", tr("Avert")}, new AvertPanel(context.session.avertSearch()), context.window),
      difference_(new DifferencePanel(context.session)),
      differenceDock_({"differenceDock", tr("Difference")}, difference_, context.window),
      compareMenu_(tr("&Compare"), &context.window),
      runMenu_(context.session.runs(), runCommands_.actions(), &context.window) {
    compareMenu_.addAction(makeAction(this, {"firstDifference", tr("Go to the first &difference"), nullptr, Qt::Key_F4},
                                      [this] { difference_->goToDifference(); }));
    QAction* avertDeath =
        makeAction(this, {"avertDeath", tr("What would have &saved this agent?"), nullptr, Qt::SHIFT | Qt::Key_F4},
                   [&timeline = debug.timeline()] { timeline.avertDeath(); });
    compareMenu_.addAction(avertDeath);
    context.world.contextMenu().addAction(avertDeath);
    context.world.runActions().add({avertDeath});
    connect(&context.session.avertSearch(), &AvertSearch::started, this, [this] {
        bringUp();
        avertDock_.bringUp();
    });
    connect(&context.session.avertSearch(), &AvertSearch::agentWanted, this, [this] {
        bringUp();
        differenceDock_.bringUp();
    });
    const RunCommands::Actions& runActions = runCommands_.actions();
    context.world.exclusiveActions().add({compareMenu_.menuAction(), runActions.close, runActions.closeOthers});
}

QList<DockPlace> CompareWorkspace::places() {
    return {{Qt::LeftDockWidgetArea, {&whatIfDock_, &avertDock_, shared_.agent, shared_.agents}},
            {Qt::RightDockWidgetArea, {&differenceDock_}},
            {Qt::BottomDockWidgetArea, {shared_.timeline}}};
}

} // namespace botscope
