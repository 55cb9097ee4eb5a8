#include "widgets/navigation/open_list_model.h"

#include <QLocale>

namespace botscope {
namespace {

QVariant alignmentOf(int column) {
    return static_cast<int>((column == OpenListModel::NodeColumn ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

} // namespace

void OpenListModel::show(const std::shared_ptr<const SearchMoment>& moment) {
    if (moment == moment_) {
        return;
    }
    beginResetModel();
    moment_ = moment;
    rows_ = moment ? moment->study->openAt(moment->step) : std::vector<StudiedNode>();
    endResetModel();
}

int OpenListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int OpenListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant OpenListModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return alignmentOf(index.column());
    }
    if (role != Qt::DisplayRole || !index.isValid()) {
        return {};
    }
    const StudiedNode& node = rows_[index.row()];
    if (index.column() == NodeColumn || index.column() == ParentColumn) {
        return nodeName(*moment_->study, index.column() == NodeColumn ? node.node : node.parent);
    }
    return QLocale().toString(std::array{node.f, node.g, node.h}[index.column() - FColumn], 'f', 1);
}

QVariant OpenListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{tr("Open", "the open list"), tr("f"), tr("g"), tr("h"), tr("From")}.value(section);
    case Qt::ToolTipRole:
        return QStringList{tr("The nodes that wait to be expanded, the next one first"), tr("The priority"),
                           tr("Metres from the start"), tr("Estimated metres to the goal"),
                           tr("The node that it was reached from")}
            .value(section);
    case Qt::TextAlignmentRole:
        return alignmentOf(section);
    default:
        return {};
    }
}

} // namespace botscope
