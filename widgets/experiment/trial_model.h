// The runs of a batch, as a table that can be sorted.
#pragma once

#include "core/experiment/batch.h"

#include <QAbstractTableModel>

namespace botscope {

class TrialModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        SeedColumn,
        VariantColumn,
        SideColumn,
        ScoreColumn,
        OpposingColumn,
        TimeColumn,
        FindingsColumn,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(std::shared_ptr<const Batch> batch);
    const Trial& trialAt(int row) const { return batch_->trials[order_[row]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QString textOf(const Trial& trial, int column) const;

    std::shared_ptr<const Batch> batch_;
    std::vector<std::size_t> order_;
    int sortedBy_ = SeedColumn;
    Qt::SortOrder direction_ = Qt::AscendingOrder;
};

} // namespace botscope
