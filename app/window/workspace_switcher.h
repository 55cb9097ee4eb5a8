// Shows one workspace at a time, so that the window is never a wall of docks, and remembers how the user arranged each.
#pragma once

#include "app/window/workspace.h"

#include <QActionGroup>

namespace botscope {

class WorkspaceSwitcher : public QObject {
    Q_OBJECT

public:
    /// `all` are in the order of their commands. `home` is the one that a new user begins in, and lends docks to
    /// others.
    WorkspaceSwitcher(const WorkspaceContext& context, QList<Workspace*> all, Workspace& home);

    /// Once the window has its tool bars and commands.
    void restore();
    void save();
    /// Goes back to the last workspace that shows the world.
    void showWorld() { show(*lastOnWorld_); }
    /// Forgets how the user has arranged the current one.
    void reset();

    QList<QAction*> choices() const { return choices_.actions(); }
    QList<QAction*> dockToggles() const;

private:
    void stackPages();
    void placeDocksOf(Workspace& owner);
    bool showsWorld(Workspace& workspace) const;
    void show(Workspace& workspace);
    /// Brings a dock to the front, in its owner's workspace unless the current one has it.
    void reveal(Dock& dock, Workspace& owner);
    void arrange();
    void arrangeByDefault();
    void turnToCurrentPage();
    void makeRoomForTab(Dock& dock);
    int widthOfLeftTabs() const;
    int layoutVersion() const;

    QMainWindow& window_;
    WorldPage& world_;
    QList<Workspace*> all_;
    QList<Dock*> docks_;
    QActionGroup choices_;
    /// The window's state with every dock in its place, and hidden.
    QByteArray pristine_;
    Workspace* current_;
    Workspace* lastOnWorld_;
};

} // namespace botscope
