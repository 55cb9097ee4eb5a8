// Actions that come and go together. A hidden action's shortcut is off, so two editors can have the same keys.
#pragma once

#include <QAction>

namespace botscope {

class ActionSet {
public:
    /// A menu's action stands for all in that menu.
    void add(const QList<QAction*>& actions) { actions_ << actions; }
    void setVisible(bool visible) const;

private:
    QList<QAction*> actions_;
};

} // namespace botscope
