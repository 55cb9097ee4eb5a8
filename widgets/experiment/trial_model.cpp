#include "widgets/experiment/trial_model.h"

#include "core/frame/common_tables.h"
#include "widgets/common/qt_text.h"

#include <numeric>

using namespace Qt::StringLiterals;

namespace botscope {

namespace {

/// Nearly every run has nodes that it does not need, so those do not count here.
constexpr std::array notedKinds{FindingKind::Stuck,       FindingKind::Jam,        FindingKind::Dithering,
                                FindingKind::FailingPath, FindingKind::UnusedItem, FindingKind::Fault};

std::uint32_t countOf(const Trial& trial, FindingKind kind) {
    return trial.findings[static_cast<std::size_t>(kind)];
}

double notedFindingsOf(const Trial& trial) {
    double count = 0;
    for (const FindingKind kind : notedKinds) {
        count += countOf(trial, kind);
    }
    return count;
}

double rankOf(const Trial& trial, int column) {
    const std::array<double, TrialModel::ColumnCount> ranks{static_cast<double>(trial.key.seed),
                                                            static_cast<double>(trial.key.variant),
                                                            trial.key.swapped ? 1.0 : 0.0,
                                                            trial.ownScore(),
                                                            trial.opposingScore(),
                                                            trial.seconds(),
                                                            trial.failed() ? infinity : notedFindingsOf(trial)};
    return ranks[column];
}

} // namespace

void TrialModel::show(std::shared_ptr<const Batch> batch) {
    beginResetModel();
    batch_ = std::move(batch);
    order_.resize(batch_ ? batch_->trials.size() : 0);
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {}, [this](std::size_t i) {
        return rankOf(batch_->trials[i], sortedBy_) * (direction_ == Qt::AscendingOrder ? 1 : -1);
    });
    endResetModel();
}

void TrialModel::sort(int column, Qt::SortOrder order) {
    sortedBy_ = std::max(column, 0);
    direction_ = order;
    show(batch_);
}

int TrialModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TrialModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString TrialModel::textOf(const Trial& trial, int column) const {
    if (column == SeedColumn) {
        return QString::number(trial.key.seed);
    }
    if (column == VariantColumn) {
        return toQt(batch_->plan.variants[trial.key.variant].name);
    }
    if (column == SideColumn) {
        return toQt(teamOfMarkers(trial.key.swapped ? Team::Blue : Team::Red).title);
    }
    if (trial.failed()) {
        return column == FindingsColumn ? tr("Failed: %1").arg(toQt(trial.failure)) : QString();
    }
    if (column != FindingsColumn) {
        return column == TimeColumn ? clockTime(trial.seconds()) : shortNumber(rankOf(trial, column));
    }
    QStringList found;
    for (const FindingKind kind : notedKinds) {
        if (countOf(trial, kind) > 0) {
            found << tr("%1 (%L2)").arg(toQt(nameOf(kind))).arg(countOf(trial, kind));
        }
    }
    if (!trial.caveat.empty()) {
        found << toQt(trial.caveat);
    }
    return found.join(u", "_s);
}

QVariant TrialModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    if (role == Qt::ToolTipRole) {
        return trialAt(index.row()).failed() ? plainTooltip(textOf(trialAt(index.row()), FindingsColumn))
                                             : tr("Double-click to open this run in the debugger.");
    }
    return role == Qt::DisplayRole ? textOf(trialAt(index.row()), index.column()) : QVariant();
}

QVariant TrialModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("Seed"),     tr("Variant"), tr("Side"),    tr("Score"),
                             tr("Opponent"), tr("Length"),  tr("Findings")};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

} // namespace botscope
