// One agent's blackboard in one frame, as a table of keys and values.
#pragma once

#include "core/sim/frame.h"

#include <QAbstractTableModel>

namespace botscope {

class BlackboardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { KeyColumn, ValueColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// A null frame empties it.
    void show(const FramePtr& frame, AgentId agent);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Tree> tree_;
    std::vector<Value> values_;
};

} // namespace botscope
