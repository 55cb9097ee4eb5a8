// One kind of work, such as drawing a map or comparing runs, with the page, docks and commands that it takes.
//
// A workspace holds its docks and menus as members, each declared after all that it refers to. So they are destroyed in
// the right order, although the window is their parent.
#pragma once

#include "app/window/action_set.h"
#include "app/window/dock.h"
#include "widgets/common/actions.h"
#include "widgets/session/session.h"

#include <QMainWindow>

namespace botscope {

class FileDialogs;
class WorldPage;

/// What all workspaces of a window share. It outlives them.
struct WorkspaceContext {
    QMainWindow& window;
    Session& session;
    FileDialogs& dialogs;
    WorldPage& world;
};

class Workspace : public QObject {
    Q_OBJECT

public:
    struct Spec {
        /// The settings know it by this.
        const char* name = nullptr;
        /// The command that turns to it.
        ActionSpec choice;
        /// Of its docks on the right, in pixels, until the user changes that.
        int rightWidth = 310;
        /// Whether a window that is closed on it opens on it again.
        bool isResumed = true;
        /// What the canvas is for meanwhile.
        MapView view = MapView::RunOnly;
        bool hasTransport = true;
    };

    Workspace(const Spec& spec, const WorkspaceContext& context);

    const Spec& spec() const { return spec_; }
    QAction* choice() const { return choice_; }
    /// What it has in the window's middle: the world, unless it has a page of its own.
    virtual QWidget& page();
    /// In the order of the menu that lists them.
    virtual QList<Dock*> ownDocks() { return {}; }
    /// Those that it shows, and where, until the user decides otherwise. Some may be another workspace's.
    virtual QList<DockPlace> places() { return {}; }
    QList<Dock*> defaultDocks();
    /// The commands that exist only while it is active.
    ActionSet& exclusiveActions() { return exclusiveActions_; }

    bool active() const { return active_; }
    void setActive(bool active);
    /// Asks to become the active one.
    void bringUp() { Q_EMIT wanted(); }

Q_SIGNALS:
    void wanted();
    void activeChanged(bool active);

private:
    Spec spec_;
    WorldPage& world_;
    QAction* choice_;
    ActionSet exclusiveActions_;
    bool active_ = false;
};

} // namespace botscope
