// A search's matches as a table.
#pragma once

#include "core/analysis/search.h"

#include <QAbstractTableModel>

namespace botscope {

class MatchModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { AgentColumn, StartColumn, LengthColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null empties it. Matches that only add to those on show leave the view where it is.
    void show(std::shared_ptr<const Matches> matches, Clock clock);
    const Match& matchAt(int row) const { return matches_->all[row]; }
    /// The row of the match of that agent that begins at the tick; -1 if there is none.
    int rowOf(Tick tick, AgentId agent) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const Matches> matches_;
    Clock clock_;
};

} // namespace botscope
