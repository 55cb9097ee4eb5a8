// The commands that show trails, and choose whose and how long.
#pragma once

#include "widgets/canvas/trail_keeper.h"

#include <QMenu>

namespace botscope {

class TrailCommands : public QObject {
    Q_OBJECT

public:
    TrailCommands(TrailKeeper& trails, QWidget* parent);

    QAction* toggle() const { return toggle_; }
    /// A submenu.
    QAction* options() const { return menu_->menuAction(); }
    /// It has both.
    QWidget* makeButton() const;

private:
    /// Any choice shows the trails.
    void choose(const std::function<void(TrailChoice&)>& change);
    void askForSeconds();

    TrailKeeper& trails_;
    QAction* toggle_;
    QMenu* menu_;
};

} // namespace botscope
