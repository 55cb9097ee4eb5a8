// The Edit menu, with snapping and symmetry.
#pragma once

#include "widgets/canvas/world_canvas.h"
#include "widgets/editor/map_editor.h"

#include <QMenu>
#include <QToolBar>

namespace botscope {

class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(MapEditor& editor, WorldCanvas& canvas, QObject* parent);

    void addUndo(QMenu& menu, QToolBar& toolBar);
    void addClipboard(QMenu& menu);
    void addArranging(QMenu& menu);
    void addSnapping(QMenu& menu, QToolBar& toolBar);
    void addSymmetry(QMenu& menu, QToolBar& toolBar);

Q_SIGNALS:
    /// For the status bar.
    void told(const QString& text);

private:
    bool editable() const { return editor_.session().showsMap(); }
    /// Enables the action only while so many objects are selected, and can be edited.
    QAction* needingSelection(QAction* action, std::size_t least = 1);

    MapEditor& editor_;
    WorldCanvas& canvas_;
};

} // namespace botscope
