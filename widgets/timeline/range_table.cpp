#include "widgets/timeline/range_table.h"

#include "core/analysis/series_statistics.h"
#include "widgets/common/actions.h"
#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/gap_text.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace botscope {

RangeTable::RangeTable(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), heading_(makeNote("rangeHeading")), model_(new QStandardItemModel(this)) {
    model_->setHorizontalHeaderLabels({QString(), tr("Min"), tr("Mean"), tr("99%"), tr("Max")});
    QTableView* table = makeCompactTable("rangeStatistics", model_);
    table->setAccessibleName(tr("Statistics of the range"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    const int column = fontMetrics().horizontalAdvance(u"00.000"_s) + 8;
    table->horizontalHeader()->setMinimumSectionSize(1);
    for (int i = 1; i < model_->columnCount(); ++i) {
        table->horizontalHeader()->resizeSection(i, column);
    }
    setFixedWidth(column * 13 / 2);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 0, 0);
    top->addWidget(heading_, 1);
    top->addWidget(makeToolButton(makeAction(this, {"clearRange", tr("Select no range"), "delete"},
                                             [this] { session_.selection().setRange({}); })));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(table);
    connect(&session.selection(), &Selection::rangeChanged, this, &RangeTable::refresh);
    hide();
}

void RangeTable::setLines(const ChartData& shown) {
    std::vector<Series> series;
    titles_.clear();
    for (const ChartRow& row : shown.rows) {
        for (const ChartLine& line : row.lines) {
            if (!line.ofRival) {
                series.push_back(line.series);
                titles_ << (line.title.isEmpty() ? row.title : tr("%1: %2").arg(line.title, row.title));
            }
        }
    }
    if (std::exchange(series_, series) != series) {
        refresh();
    }
}

void RangeTable::refresh() {
    const auto range = session_.selection().range();
    const auto& recording = session_.playback().recording();
    setVisible(range && recording);
    counting_.cancel();
    model_->setRowCount(0);
    if (!range || !recording) {
        return;
    }
    const QString heading = tr("Ticks %1 to %2, %3 s")
                                .arg(range->from.value)
                                .arg(range->to.value)
                                .arg(shortNumber(session_.playback().clock().secondsOf(*range)));
    heading_->setText(heading);
    const auto work = [recording, ticks = *range, series = series_](const std::stop_token& stop) {
        return statisticsOf(*recording, {ticks, stop}, series);
    };
    counting_.startStoppable(work, [this, heading, recording, range](const std::vector<SeriesStatistics>& all) {
        heading_->setText(withGaps(heading, *recording, *range));
        for (std::size_t i = 0; i < all.size(); ++i) {
            QList<QStandardItem*> row{new QStandardItem(titles_[static_cast<qsizetype>(i)])};
            row.front()->setToolTip(plainTooltip(row.front()->text()));
            for (const double value : {all[i].least, all[i].mean, all[i].p99, all[i].most}) {
                row << new QStandardItem(all[i].count == 0 ? u"–"_s : formatReading(series_[i], value));
            }
            model_->appendRow(row);
        }
    });
}

} // namespace botscope
