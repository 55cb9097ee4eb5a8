#include "app/window/action_set.h"

#include <QMenu>

namespace botscope {

namespace {

void setAllVisible(const QList<QAction*>& actions, bool visible) {
    for (QAction* action : actions) {
        action->setVisible(visible);
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            setAllVisible(menu->actions(), visible);
        }
    }
}

} // namespace

void ActionSet::setVisible(bool visible) const {
    setAllVisible(actions_, visible);
}

} // namespace botscope
