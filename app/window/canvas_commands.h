// The commands that act on the canvas: the tools, the overlays and the view.
#pragma once

#include "widgets/canvas/world_canvas.h"
#include "widgets/editor/map_editor.h"
#include "widgets/navigation/nav_lab.h"

#include <QMenu>
#include <QToolBar>

namespace botscope {

class CanvasCommands : public QObject {
    Q_OBJECT

public:
    CanvasCommands(MapEditor& editor, WorldCanvas& canvas, NavLab& lab, QObject* parent);

    void addTools(QMenu& menu, QToolBar& toolBar);
    void addViewing(QMenu& menu, QToolBar& toolBar);
    /// Goes back to selecting, if the probe is in hand.
    void putProbeAway();
    /// The same for a tool that changes the map.
    void putEditingToolAway();
    /// The next click on the canvas goes to `use`.
    void pickPlace(const QString& hint, const std::function<void(Vec2)>& use);

Q_SIGNALS:
    void hintChanged(const QString& hint);
    void probeTaken();

private:
    void showLayer(std::string_view key, bool shown);
    /// Those of the run on show that have no button.
    void listOtherLayers(QMenu& menu);

    MapEditor& editor_;
    WorldCanvas& canvas_;
    NavLab& lab_;
    QAction* select_ = nullptr;
    QAction* probe_ = nullptr;
    QList<QAction*> editingTools_;
};

} // namespace botscope
