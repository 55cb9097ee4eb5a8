// The middle of the window in the workspaces that show the world: the canvas, its tools, and the transport bar.
#pragma once

#include "app/window/action_set.h"
#include "app/window/canvas_commands.h"
#include "app/window/fixed_tool_bar.h"
#include "widgets/timeline/transport_bar.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMainWindow>

namespace botscope {

class WorldPage {
    Q_DECLARE_TR_FUNCTIONS(WorldPage)

public:
    WorldPage(Session& session, QMainWindow& window);

    QWidget& widget() { return widget_; }
    MapEditor& editor() { return editor_; }
    NavLab& lab() { return lab_; }
    WorldCanvas& canvas() { return *canvas_; }
    CanvasCommands& commands() { return commands_; }
    const QList<QAction*>& transportCommands() const { return transport_->commands(); }
    QMenu& toolMenu() { return toolMenu_; }
    /// For the status bar: what the tool in hand does.
    QWidget& hint() { return hint_; }

    /// The commands that give way while another page is on show.
    ActionSet& exclusiveActions() { return exclusiveActions_; }
    void setOnShow(bool onShow);

private:
    void layOut(Session& session);

    MapEditor editor_;
    NavLab lab_;
    QWidget widget_;
    WorldCanvas* canvas_;
    TransportBar* transport_;
    CanvasCommands commands_;
    QMenu toolMenu_;
    FixedToolBar toolPalette_;
    QLabel hint_;
    ActionSet exclusiveActions_;
    bool onShow_ = true;
};

} // namespace botscope
