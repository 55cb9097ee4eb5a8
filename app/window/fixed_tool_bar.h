// A tool bar at an edge of the window, which the user cannot move.
#pragma once

#include <QMainWindow>
#include <QToolBar>

namespace botscope {

class FixedToolBar : public QToolBar {
public:
    /// Saved layouts know it by `name`.
    FixedToolBar(const char* name, const QString& title, Qt::ToolBarArea area, QMainWindow& window) : QToolBar(title) {
        setObjectName(QLatin1StringView(name));
        setMovable(false);
        setIconSize({20, 20});
        window.addToolBar(area, this);
    }
};

} // namespace botscope
