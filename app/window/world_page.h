// The middle of the window in the workspaces that show the world: the canvas with its tools and its notice.
// The transport bar is its too, though other pages borrow that.
#pragma once

#include "app/window/action_set.h"
#include "app/window/canvas_commands.h"
#include "app/window/fixed_tool_bar.h"
#include "widgets/editor/design_layers.h"
#include "widgets/timeline/transport_bar.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLayout>
#include <QMainWindow>

namespace botscope {

class WorldPage {
    Q_DECLARE_TR_FUNCTIONS(WorldPage)

public:
    WorldPage(Session& session, QMainWindow& window);

    QWidget& widget() { return widget_; }
    MapEditor& editor() { return editor_; }
    NavLab& lab() { return lab_; }
    DesignLayers& design() { return design_; }
    WorldCanvas& canvas() { return *canvas_; }
    CanvasCommands& commands() { return commands_; }
    /// It has no parent yet.
    TransportBar& transport() { return *transport_; }
    /// Of the canvas. Its entries come and go with their sets of actions.
    QMenu& contextMenu() { return contextMenu_; }
    /// At its foot.
    void addBar(QWidget* bar) { widget_.layout()->addWidget(bar); }
    QMenu& toolMenu() { return toolMenu_; }
    /// For the status bar: what the tool in hand does.
    QWidget& hint() { return hint_; }

    /// The commands that give way while another page is on show.
    ActionSet& exclusiveActions() { return exclusiveActions_; }
    /// Those of them that exist only where the map can be edited, only where it cannot, and only where a run is shown.
    ActionSet& editingActions() { return editingActions_; }
    ActionSet& watchingActions() { return watchingActions_; }
    ActionSet& runActions() { return runActions_; }
    void setOnShow(bool onShow, MapView view);

private:
    void layOut(Session& session);

    MapEditor editor_;
    NavLab lab_;
    DesignLayers design_;
    QWidget widget_;
    WorldCanvas* canvas_;
    TransportBar* transport_;
    CanvasCommands commands_;
    QMenu toolMenu_;
    QMenu contextMenu_;
    FixedToolBar toolPalette_;
    QLabel hint_;
    ActionSet exclusiveActions_;
    ActionSet editingActions_;
    ActionSet watchingActions_;
    ActionSet runActions_;
    bool onShow_ = true;
};

} // namespace botscope
