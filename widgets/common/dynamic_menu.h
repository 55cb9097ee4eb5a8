// A menu whose entries are brought up to date only when someone looks: the user, or the search for commands.
#pragma once

#include <QMenu>

namespace botscope {

class DynamicMenu : public QMenu {
    Q_OBJECT

public:
    DynamicMenu(const QString& title, QWidget* parent) : QMenu(title, parent) {
        connect(this, &QMenu::aboutToShow, this, &DynamicMenu::refresh);
    }

    void refresh() { Q_EMIT refreshWanted(); }

Q_SIGNALS:
    /// Whoever has entries in it should update them now.
    void refreshWanted();
};

} // namespace botscope
