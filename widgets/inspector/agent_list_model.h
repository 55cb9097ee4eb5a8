// The agents of one frame as a table of names, actions and the first meter, which is usually health.
#pragma once

#include "core/frame/frame.h"

#include <QAbstractTableModel>

namespace botscope {

class AgentListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ActionColumn, MeterColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// A null frame empties it.
    void show(FramePtr frame);
    AgentId agentAt(int row) const { return frame_->members()[frame_->agents()[row]].agent(); }
    /// -1 if the frame lacks the agent.
    int rowOf(AgentId agent) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString actionOf(AgentId agent) const;

    FramePtr frame_;
};

} // namespace botscope
