// Ties the navigation views to the canvas, and holds their commands.
#pragma once

#include "widgets/canvas/world_canvas.h"
#include "widgets/common/file_dialogs.h"
#include "widgets/navigation/nav_lab.h"

#include <QAction>

namespace botscope {

class NavCommands : public QObject {
    Q_OBJECT

public:
    NavCommands(Session& session, WorldCanvas& canvas, FileDialogs& dialogs, QObject* parent);

    NavLab& lab() { return lab_; }
    QAction* meshToggle() const { return showMesh_; }
    /// Explaining an agent's path, removing the probe and exporting its search.
    const QList<QAction*>& searchCommands() const { return searchCommands_; }
    /// The navmesh appears with the navigation panels, and all that belongs to them goes with them.
    void setActive(bool active);

Q_SIGNALS:
    /// There is something to see in the search's panel.
    void searchWanted();

private:
    void exportTrace();

    FileDialogs& dialogs_;
    NavLab lab_;
    QAction* showMesh_;
    QList<QAction*> searchCommands_;
    /// How things stood in the other mode.
    NavLab::Setup putAside_{.showsMesh = true};
    bool active_ = false;
};

} // namespace botscope
