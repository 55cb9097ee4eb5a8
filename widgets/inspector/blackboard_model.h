// One agent's blackboard at one moment, as a table of keys and values that marks what has changed.
#pragma once

#include "core/behavior/tree.h"

#include <QAbstractTableModel>

namespace botscope {

class BlackboardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { KeyColumn, ValueColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Without values it is empty. Without those of the moment `before`, nothing counts as changed.
    void show(std::shared_ptr<const Tree> tree, std::vector<Value> values, std::vector<Value> before);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString tooltipOf(Slot slot) const;
    bool changed(Slot slot) const { return !before_.empty() && before_[slot.index()] != values_[slot.index()]; }

    std::shared_ptr<const Tree> tree_;
    std::vector<Value> values_;
    std::vector<Value> before_;
};

} // namespace botscope
