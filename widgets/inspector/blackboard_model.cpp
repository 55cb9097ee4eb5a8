#include "widgets/inspector/blackboard_model.h"

#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QFont>

namespace botscope {

void BlackboardModel::show(std::shared_ptr<const Tree> tree, std::vector<Value> values, std::vector<Value> before) {
    const bool sameKeys = tree == tree_ && values.size() == values_.size();
    if (!sameKeys) {
        beginResetModel();
    }
    tree_ = std::move(tree);
    values_ = std::move(values);
    before_ = std::move(before);
    if (!sameKeys) {
        endResetModel();
    } else if (!values_.empty()) {
        Q_EMIT dataChanged(index(0, KeyColumn), index(rowCount() - 1, ValueColumn));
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
    const Slot slot(index.row());
    if (role == Qt::FontRole && changed(slot)) {
        QFont font = QApplication::font();
        font.setBold(index.column() == KeyColumn);
        return font;
    }
    if (role == Qt::BackgroundRole && changed(slot)) {
        return withAlpha(Colours::of(QApplication::palette()).yellow, 0.22);
    }
    return role == Qt::ToolTipRole ? tooltipOf(slot) : QVariant();
}

QString BlackboardModel::tooltipOf(Slot slot) const {
    const std::string& key = tree_->keys[slot.index()];
    QStringList lines{tr("%1 is %2").arg(toQt(key), toQt(tree_->lexicon.describe(values_[slot.index()], 0)))};
    if (changed(slot)) {
        lines << tr("It has just changed from %1.").arg(toQt(tree_->lexicon.describe(before_[slot.index()], 0)));
    }
    const std::vector<Sense>& senses = tree_->vocabulary->senses;
    if (const auto sense = std::ranges::find(senses, key, &Sense::name); sense != senses.end()) {
        lines << toQt(sense->description);
    }
    lines << tr("Click to mark the nodes that read and write it.");
    return plainTooltip(lines.join(u'\n'));
}

QVariant BlackboardModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == KeyColumn ? tr("Blackboard") : tr("Value");
}

} // namespace botscope
