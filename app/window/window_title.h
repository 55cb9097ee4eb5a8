// Keeps the window's title on what is on show: the map, the tree being edited, or a run from elsewhere.
#pragma once

#include "app/window/tree_workspace.h"

namespace botscope {

class WindowTitle : public QObject {
    Q_OBJECT

public:
    WindowTitle(QWidget& window, Session& session, TreeWorkspace& trees);

private:
    void refresh();

    QWidget& window_;
    Session& session_;
    TreeWorkspace& trees_;
};

} // namespace botscope
