// The workspace for drawing a map.
#pragma once

#include "app/window/debug_workspace.h"
#include "app/window/edit_commands.h"

#include <QToolButton>

namespace botscope {

class DesignBar;
class ReferencePanel;

class EditWorkspace : public Workspace {
    Q_OBJECT

public:
    EditWorkspace(const WorkspaceContext& context, const DebugWorkspace::SharedDocks& shared);

    QList<Dock*> ownDocks() override {
        return {&objectsDock_, &mapDock_, &referenceDock_, &propertiesDock_, &problemsDock_};
    }
    QList<DockPlace> places() override;

    /// Adds the Edit menu and its buttons, which work wherever the map can be edited, and the Design menu.
    void addCommands(QMenuBar& menuBar, QToolBar& toolBar);
    /// For the status bar: it counts the problems, and leads to them.
    QWidget& problemAlert() { return alert_; }

Q_SIGNALS:
    void fairnessWanted();

private:
    void countProblems();

    Session& session_;
    WorldPage& world_;
    DebugWorkspace::SharedDocks shared_;
    EditCommands commands_;
    Dock objectsDock_;
    Dock mapDock_;
    ReferencePanel* reference_;
    Dock referenceDock_;
    Dock propertiesDock_;
    Dock problemsDock_;
    DesignBar* bar_;
    QMenu menu_;
    QMenu designMenu_;
    QToolButton alert_;
};

} // namespace botscope
