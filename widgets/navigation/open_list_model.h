// The open list of a search at one step, the next node to be expanded first.
#pragma once

#include "widgets/navigation/search_painter.h"

#include <QAbstractTableModel>

namespace botscope {

class OpenListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NodeColumn, FColumn, GColumn, HColumn, ParentColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null empties it.
    void show(const std::shared_ptr<const SearchMoment>& moment);
    NavNodeId nodeAt(const QModelIndex& index) const { return index.isValid() ? rows_[index.row()].node : NavNodeId(); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const SearchMoment> moment_;
    std::vector<StudiedNode> rows_;
};

} // namespace botscope
