#include "widgets/inspector/blackboard_model.h"

#include "widgets/common/qt_text.h"

namespace botscope {

void BlackboardModel::show(const FramePtr& frame, AgentId agent) {
    const Mind* mind = frame ? frame->mindOf(agent) : nullptr;
    std::shared_ptr<const Tree> tree = mind != nullptr ? frame->scene->squadOf(agent).tree : nullptr;
    const std::span<const Value> values = mind != nullptr ? frame->values[mind->values] : std::span<const Value>();
    const bool sameKeys = tree == tree_;
    if (!sameKeys) {
        beginResetModel();
    }
    tree_ = std::move(tree);
    values_.assign(values.begin(), values.end());
    if (!sameKeys) {
        endResetModel();
    } else if (!values_.empty()) {
        Q_EMIT dataChanged(index(0, ValueColumn), index(rowCount() - 1, ValueColumn));
    }
}

int BlackboardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(values_.size());
}

int BlackboardModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BlackboardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const std::string& key = tree_->keys[index.row()];
    const Value& value = values_[index.row()];
    if (role == Qt::DisplayRole) {
        return index.column() == KeyColumn ? toQt(key) : toQt(tree_->lexicon.describe(value));
    }
    if (role != Qt::ToolTipRole) {
        return {};
    }
    const std::vector<Sense>& senses = tree_->vocabulary->senses;
    const auto sense = std::ranges::find(senses, key, &Sense::name);
    const QString meaning = sense != senses.end() ? toQt(sense->description) : tr("Written by the tree.");
    return plainTooltip(tr("%1 is %2\n%3").arg(toQt(key), toQt(tree_->lexicon.describe(value, 0)), meaning));
}

QVariant BlackboardModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == KeyColumn ? tr("Blackboard") : tr("Value");
}

} // namespace botscope
