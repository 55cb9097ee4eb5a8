// Play, pause, step, restart, speed, and a slider over all that was recorded.
#pragma once

#include "widgets/session/session.h"

#include <QToolBar>

class QComboBox;
class QLabel;
class QSlider;

namespace botscope {

class TransportBar : public QToolBar {
    Q_OBJECT

public:
    explicit TransportBar(Session& session, QWidget* parent = nullptr);

    /// All of its commands, also those without a button, for a menu.
    const QList<QAction*>& commands() const { return commands_; }

private:
    void addCommands();
    void showState();
    void showCursor();

    Session& session_;
    QList<QAction*> commands_;
    QAction* play_ = nullptr;
    QAction* playBack_ = nullptr;
    QComboBox* speed_;
    QSlider* slider_;
    QLabel* time_;
};

} // namespace botscope
