// A short table of figures, which is always tall enough to show its rows.
#pragma once

#include "widgets/exporting/html_page.h"

#include <QStandardItemModel>
#include <QWidget>

class QTableView;

namespace botscope {

class FigureTable : public QWidget {
    Q_OBJECT

public:
    FigureTable(const char* name, const QString& title, QWidget* parent = nullptr);

    /// The first rows get patches of these colours.
    void showFigures(const TextTable& figures, const QList<QColor>& colours = {});
    int firstColumnWidth() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    QStandardItemModel model_;
    QTableView* table_;
};

} // namespace botscope
