// Plays and steps the probe's search.
#pragma once

#include "widgets/navigation/nav_lab.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace botscope {

class SearchPlayer : public QWidget {
    Q_OBJECT

public:
    explicit SearchPlayer(NavLab& lab, QWidget* parent = nullptr);

    const QList<QAction*>& commands() const { return commands_; }

private:
    void setPlaying(bool playing);
    void stopAt(std::size_t step);
    void refresh();

    NavLab& lab_;
    QAction* play_;
    QList<QAction*> commands_;
    QComboBox* speed_;
    QSlider* slider_;
    QLabel* position_;
    QTimer timer_;
};

} // namespace botscope
