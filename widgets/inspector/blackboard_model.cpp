#include "widgets/inspector/blackboard_model.h"

#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QFont>

namespace botscope {

QString BlackboardModel::Values::describe(Slot slot, double steps) const {
    return toQt(lexicon.describe(all[slot.index()], steps));
}

void BlackboardModel::show(std::shared_ptr<const Squad> squad, Values values, Values before) {
    const bool sameKeys = squad == squad_ && values.all.size() == values_.all.size();
    if (!sameKeys) {
        beginResetModel();
    }
    squad_ = std::move(squad);
    values_ = std::move(values);
    before_ = std::move(before);
    if (!sameKeys) {
        endResetModel();
    } else if (!values_.all.empty()) {
        Q_EMIT dataChanged(index(0, KeyColumn), index(rowCount() - 1, ValueColumn));
    }
}

int BlackboardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(values_.all.size());
}

int BlackboardModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant BlackboardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Slot slot(index.row());
    if (role == Qt::DisplayRole) {
        return index.column() == KeyColumn ? toQt(squad_->keys()[slot.index()]) : values_.describe(slot);
    }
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
    const std::string& key = squad_->keys()[slot.index()];
    QStringList lines{tr("%1 is %2").arg(toQt(key), values_.describe(slot, 0))};
    if (changed(slot)) {
        lines << tr("It has just changed from %1.").arg(before_.describe(slot, 0));
    }
    if (!squad_->tree) {
        return plainTooltip(lines.join(u'\n'));
    }
    const std::vector<Sense>& senses = squad_->tree->vocabulary->senses;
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
