// The workspace for playing a run, going back in it and asking why.
#pragma once

#include "app/window/time_commands.h"
#include "app/window/workspace.h"

namespace botscope {

class FindingsPanel;
class FindPanel;
class GamePanel;
class ProgramPanel;
class NetworkPanel;
class TreePanel;
class TreeView;
class WhyPanel;

class DebugWorkspace : public Workspace {
    Q_OBJECT

public:
    /// The docks that other workspaces show too.
    struct SharedDocks {
        Dock* agent = nullptr;
        Dock* agents = nullptr;
        Dock* run = nullptr;
        Dock* timeline = nullptr;
    };

    explicit DebugWorkspace(const WorkspaceContext& context);

    QList<Dock*> ownDocks() override;
    QList<DockPlace> places() override;
    SharedDocks sharedDocks() { return {&agentDock_, &agentsDock_, &runDock_, &timelineDock_}; }

    TimelinePanel& timeline() { return *timeline_; }
    GamePanel& game() { return *game_; }
    ProgramPanel& program() { return *program_; }
    TreeView& treeView();
    /// The submenus that it adds to Run.
    QList<QAction*> runMenus() const;
    QAction* hostCommand() const;
    QAction* connectCommand() const;
    void showFindings();

Q_SIGNALS:
    /// The user wants to edit the tree that the selected agent runs.
    void treeEditWanted();

private:
    void makeRoomForTree(bool wide);

    QMainWindow& window_;
    TimelinePanel* timeline_;
    Dock timelineDock_;
    Dock agentDock_;
    Dock agentsDock_;
    Dock eventsDock_;
    FindPanel* find_;
    Dock findDock_;
    WhyPanel* why_;
    Dock whyDock_;
    TreePanel* tree_;
    Dock treeDock_;
    Dock statesDock_;
    FindingsPanel* findings_;
    Dock findingsDock_;
    NetworkPanel* network_;
    Dock networkDock_;
    GamePanel* game_;
    Dock gameDock_;
    ProgramPanel* program_;
    Dock programDock_;
    Dock runDock_;
    TimeCommands leaps_;
    QMenu goToMenu_;
    QMenu findMenu_;
    QMenu treeMenu_;
};

} // namespace botscope
