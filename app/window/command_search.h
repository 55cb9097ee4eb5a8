// Finds any command of the menus by typing, and lists the shortcuts.
#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace botscope {

class CommandSearch : public QDialog {
    Q_OBJECT

public:
    /// With `onlyShortcuts` it leaves out the commands that have no key.
    CommandSearch(QMenuBar& menus, bool onlyShortcuts, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void collect(const QList<QAction*>& actions, const QString& menu, bool onlyShortcuts);
    void filter();
    void run();

    QLineEdit* field_;
    QTreeWidget* list_;
    QList<QPointer<QAction>> actions_;
};

} // namespace botscope
