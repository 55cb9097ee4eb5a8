// The workspace for changing a run and comparing two. The list of runs is at home here.
#pragma once

#include "app/window/debug_workspace.h"
#include "widgets/whatif/run_menu.h"

namespace botscope {

class DifferencePanel;

class CompareWorkspace : public Workspace {
    Q_OBJECT

public:
    CompareWorkspace(const WorkspaceContext& context, DebugWorkspace& debug, RunGuard& guard);

    QList<Dock*> ownDocks() override { return {&whatIfDock_, &avertDock_, &differenceDock_}; }
    QList<DockPlace> places() override;
    QMenu& compareMenu() { return compareMenu_; }
    RunMenu& runMenu() { return runMenu_; }

private:
    DebugWorkspace::SharedDocks shared_;
    RunCommands runCommands_;
    Dock whatIfDock_;
    Dock avertDock_;
    DifferencePanel* difference_;
    Dock differenceDock_;
    QMenu compareMenu_;
    RunMenu runMenu_;
};

} // namespace botscope
