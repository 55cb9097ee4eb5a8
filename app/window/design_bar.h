// The bar below the map in Edit: the seed's preview, the surveys, and the ways to try the map out.
#pragma once

#include "widgets/editor/design_layers.h"
#include "widgets/editor/map_editor.h"

#include <QToolBar>

namespace botscope {

class DesignBar : public QToolBar {
    Q_OBJECT

public:
    DesignBar(MapEditor& editor, DesignLayers& layers);

    /// For a menu.
    const QList<QAction*>& commands() const { return commands_; }

Q_SIGNALS:
    void fairnessWanted();

private:
    /// Its button has a shorter text.
    void addCommand(QAction* action, const QString& onButton, const QString& help);
    void addPreview();
    void addSurveys();
    void addTrials();

    MapEditor& editor_;
    DesignLayers& layers_;
    QList<QAction*> commands_;
};

} // namespace botscope
