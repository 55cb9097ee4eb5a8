// Shows one workspace at a time, so that the window is never a wall of docks, and remembers how the user arranged each.
#pragma once

#include "app/window/workspace.h"

#include <QActionGroup>

namespace botscope {

class WorkspaceSwitcher : public QObject {
    Q_OBJECT

public:
    /// `all` are in the order of their commands. `home` is the one that a new user begins in. The `companion` stands
    /// beside every workspace from when it is wanted until it is closed.
    WorkspaceSwitcher(const WorkspaceContext& context, QList<Workspace*> all, Workspace& home, Dock& companion);

    /// Once the window has its tool bars and commands.
    void restore();
    void save();
    /// Goes back to the last workspace that shows the world.
    void showWorld() { show(*lastOnWorld_); }
    /// Forgets how the user has arranged the current one.
    void reset();

    QList<QAction*> choices() const { return choices_.actions(); }
    QList<QAction*> dockToggles() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void stackPages();
    bool showsWorld(Workspace& workspace) const;
    void show(Workspace& workspace);
    /// Brings a dock to the front, in its owner's workspace unless the current one has it.
    void reveal(Dock& dock, Workspace& owner);
    void arrange();
    void arrangeByDefault();
    void turnToCurrentPage();
    void placeDocks(const QList<DockPlace>& places);
    void showCompanion(bool shown);
    int layoutVersion() const;

    QMainWindow& window_;
    WorldPage& world_;
    QList<Workspace*> all_;
    QList<Dock*> docks_;
    Dock& companion_;
    QActionGroup choices_;
    Workspace* current_;
    Workspace* lastOnWorld_;
};

} // namespace botscope
