// The commands that act on the canvas: undo and delete, the tools, the overlays and the view.
#pragma once

#include "app/window/nav_commands.h"

#include <QMenu>
#include <QToolBar>

namespace botscope {

class CanvasCommands : public QObject {
    Q_OBJECT

public:
    CanvasCommands(Session& session, WorldCanvas& canvas, NavCommands& navigation, QObject* parent);

    void addEditing(QMenu& menu, QToolBar& toolBar);
    void addTools(QMenu& menu, QToolBar& toolBar);
    void addViewing(QMenu& menu, QToolBar& toolBar);

Q_SIGNALS:
    void hintChanged(const QString& hint);

private:
    Session& session_;
    WorldCanvas& canvas_;
    NavCommands& navigation_;
};

} // namespace botscope
