// The workspace for drawing a map.
#pragma once

#include "app/window/debug_workspace.h"
#include "app/window/edit_commands.h"

#include <QToolButton>

namespace botscope {

class EditWorkspace : public Workspace {
    Q_OBJECT

public:
    EditWorkspace(const WorkspaceContext& context, const DebugWorkspace::SharedDocks& shared);

    QList<Dock*> ownDocks() override { return {&objectsDock_, &mapDock_, &propertiesDock_, &problemsDock_}; }
    QList<Dock*> defaultDocks() override { return ownDocks() << shared_.run; }

    /// Adds the Edit menu and its buttons, which work wherever the world is on show.
    void addCommands(QMenuBar& menuBar, QToolBar& toolBar);
    /// For the status bar: it counts the problems, and leads to them.
    QWidget& problemAlert() { return alert_; }

private:
    void countProblems();

    Session& session_;
    DebugWorkspace::SharedDocks shared_;
    EditCommands commands_;
    Dock objectsDock_;
    Dock mapDock_;
    Dock propertiesDock_;
    Dock problemsDock_;
    QMenu menu_;
    QToolButton alert_;
};

} // namespace botscope
