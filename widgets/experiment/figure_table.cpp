#include "widgets/experiment/figure_table.h"

#include "widgets/common/compact_table.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace botscope {

FigureTable::FigureTable(const char* name, const QString& title, QWidget* parent)
    : QWidget(parent), model_(0, 1), table_(makeCompactTable(name, &model_)) {
    table_->setAccessibleName(title);
    table_->setToolTip(title);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(table_);
}

void FigureTable::showFigures(const TextTable& figures, const QList<QColor>& colours) {
    constexpr int gap = 16;
    model_.setColumnCount(static_cast<int>(figures.headings.size()));
    model_.setHorizontalHeaderLabels(figures.headings);
    model_.setRowCount(static_cast<int>(figures.rows.size()));
    for (int row = 0; row < model_.rowCount(); ++row) {
        for (int column = 0; column < model_.columnCount(); ++column) {
            model_.setData(model_.index(row, column), figures.rows[row][column]);
        }
        model_.setData(model_.index(row, 0), row < colours.size() ? colours[row] : QVariant(), Qt::DecorationRole);
    }
    for (int column = 0; column < model_.columnCount(); ++column) {
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column, table_->columnWidth(column) + gap);
    }
    fitHeight();
}

int FigureTable::firstColumnWidth() const {
    return table_->columnWidth(0);
}

void FigureTable::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

/// A scroll bar gets room of its own, since it would otherwise take that of a row.
void FigureTable::fitHeight() {
    constexpr int mostRows = 6;
    const int bar = table_->horizontalScrollBar()->sizeHint().height();
    const bool scrollsDown = model_.rowCount() > mostRows;
    const bool scrollsAcross = table_->horizontalHeader()->length() > width() - (scrollsDown ? bar : 0);
    table_->setVerticalScrollBarPolicy(scrollsDown ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    table_->setHorizontalScrollBarPolicy(scrollsAcross ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    const int rows = std::min(model_.rowCount(), mostRows) * table_->verticalHeader()->defaultSectionSize();
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + rows + (scrollsAcross ? bar : 0));
}

} // namespace botscope
