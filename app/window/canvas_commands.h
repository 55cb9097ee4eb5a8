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
    /// Gives those of the commands that are about a run.
    QList<QAction*> addViewing(QMenu& menu, QToolBar& toolBar, QMenu& contextMenu);
    const QList<QAction*>& editingTools() const { return editingTools_; }
    /// Those that change nothing.
    QList<QAction*> otherTools() const { return {select_, ruler_, sight_, probe_}; }
    QAction* sightTool() const { return sight_; }
    /// Selecting does what the session's view allows, and a tool that has gone with the last view is put away.
    void followView();
    /// Goes back to selecting, if the probe is in hand.
    void putProbeAway();
    /// The next click on the canvas goes to `use`.
    void pickPlace(const QString& hint, const std::function<void(Vec2)>& use);

Q_SIGNALS:
    void hintChanged(const QString& hint);
    void probeTaken();

private:
    std::unique_ptr<Tool> makeSelectTool() const;
    void take(std::unique_ptr<Tool> tool);
    void showLayer(std::string_view key, bool shown);
    /// Those of the run on show that have no button.
    void listOtherLayers(QMenu& menu);

    MapEditor& editor_;
    WorldCanvas& canvas_;
    NavLab& lab_;
    QAction* select_ = nullptr;
    QAction* ruler_ = nullptr;
    QAction* sight_ = nullptr;
    QAction* probe_ = nullptr;
    QList<QAction*> editingTools_;
};

} // namespace botscope
