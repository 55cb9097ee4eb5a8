// The map's own name, game, bounds and rules.
#pragma once

#include "widgets/editor/map_editor.h"

#include <QWidget>

namespace botscope {

class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(MapEditor& editor, QWidget* parent = nullptr);
};

} // namespace botscope
