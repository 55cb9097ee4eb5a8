// The workspace for looking at the navmesh and its searches.
#pragma once

#include "app/window/debug_workspace.h"
#include "widgets/navigation/nav_lab.h"

namespace botscope {

class SearchPanel;

class NavigateWorkspace : public Workspace {
    Q_OBJECT

public:
    NavigateWorkspace(const WorkspaceContext& context, const DebugWorkspace::SharedDocks& shared);

    QList<Dock*> ownDocks() override { return {&meshDock_, &searchDock_}; }
    QList<DockPlace> places() override;
    QMenu& searchMenu() { return menu_; }

private:
    void enableCommands();
    /// The navmesh appears with the navigation panels, and all that belongs to them goes with them.
    void swapSetup(bool active);
    void explainPath();
    void exportTrace();

    FileDialogs& dialogs_;
    WorldPage& world_;
    NavLab& lab_;
    DebugWorkspace::SharedDocks shared_;
    QAction* explainPath_;
    QAction* removeProbe_;
    QAction* exportTrace_;
    Dock meshDock_;
    SearchPanel* search_;
    Dock searchDock_;
    QMenu menu_;
    /// How things stood in the other workspaces, or while those are active, in this one.
    NavLab::Setup putAside_{.showsMesh = true};
};

} // namespace botscope
