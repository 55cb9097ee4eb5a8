// What the search for a change that would have prevented an outcome has found so far. A click opens an answer's branch.
#pragma once

#include "widgets/session/avert_search.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace botscope {

class AvertPanel : public QWidget {
    Q_OBJECT

public:
    explicit AvertPanel(AvertSearch& search, QWidget* parent = nullptr);

private:
    void showState();
    void showAnswers();

    AvertSearch& search_;
    QLabel* outcome_;
    QProgressBar* progress_;
    QPushButton* button_;
    QListWidget* answers_;
    QLabel* verdict_;
    QLabel* tried_;
};

} // namespace botscope
