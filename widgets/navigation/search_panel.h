// Chooses one or two searches, sets their figures side by side, and lists the open nodes.
#pragma once

#include "widgets/navigation/nav_lab.h"
#include "widgets/navigation/open_list_model.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QGridLayout;
class QLabel;

namespace botscope {

class SearchPlayer;

class SearchPanel : public QWidget {
    Q_OBJECT

public:
    /// `commands` get a button each.
    SearchPanel(NavLab& lab, const QList<QAction*>& commands, QWidget* parent = nullptr);

    /// Those that play and step the search, for a menu.
    const QList<QAction*>& playerCommands() const;

private:
    struct Column {
        QComboBox* graph = nullptr;
        QComboBox* method = nullptr;
        QDoubleSpinBox* weight = nullptr;
        QList<QLabel*> figures;
        QList<QWidget*> all;
    };

    QGridLayout* makeComparison();
    void addColumn(QGridLayout& grid, NavLab::Side side, int figureCount);
    void refresh();
    QString summary() const;

    NavLab& lab_;
    QLabel* summary_;
    QCheckBox* compare_;
    SearchPlayer* player_ = nullptr;
    QGridLayout* grid_ = nullptr;
    std::array<Column, 2> columns_;
    OpenListModel open_;
};

} // namespace botscope
