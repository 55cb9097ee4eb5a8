#include "widgets/timeline/match_model.h"

#include "widgets/common/qt_text.h"

namespace botscope {

void MatchModel::show(std::shared_ptr<const Matches> matches, Clock clock) {
    const int before = rowCount();
    const int after = matches ? static_cast<int>(matches->all.size()) : 0;
    clock_ = std::move(clock);
    if (before == 0 || after < before) {
        beginResetModel();
        matches_ = std::move(matches);
        endResetModel();
        return;
    }
    if (after > before) {
        beginInsertRows({}, before, after - 1);
    }
    matches_ = std::move(matches);
    if (after > before) {
        endInsertRows();
    }
    Q_EMIT dataChanged(index(0, 0), index(before - 1, ColumnCount - 1));
}

int MatchModel::rowOf(Tick tick, AgentId agent) const {
    if (!matches_) {
        return -1;
    }
    const auto placeOf = [](const Match& match) { return std::pair(match.ticks.from, match.agent); };
    const auto found = std::ranges::equal_range(matches_->all, std::pair(tick, agent), {}, placeOf);
    return found.empty() ? -1 : static_cast<int>(found.begin() - matches_->all.begin());
}

int MatchModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !matches_ ? 0 : static_cast<int>(matches_->all.size());
}

int MatchModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MatchModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Match& match = matchAt(index.row());
    if (role == Qt::ToolTipRole) {
        return tr("Ticks %1 to %2").arg(match.ticks.from.value).arg(match.ticks.to.value);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == AgentColumn) {
        const auto name = matches_->names.find(match.agent);
        return name != matches_->names.end() ? toQt(name->second) : QString();
    }
    return index.column() == StartColumn ? clockTime(clock_.secondsAt(match.ticks.from))
                                         : tr("%1 s").arg(shortNumber(clock_.secondsOf(match.ticks)));
}

QVariant MatchModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Agent"), tr("Begins"), tr("Lasts")}.value(section);
}

} // namespace botscope
