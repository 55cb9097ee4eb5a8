#include "widgets/network/traffic_view.h"

#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStandardItemModel>

namespace botscope {

namespace {

QTableView* makeTable(const char* name, QStandardItemModel* model, const QStringList& titles) {
    model->setHorizontalHeaderLabels(titles);
    QTableView* table = makeCompactTable(name, model);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    for (int column = 1; column < titles.size(); ++column) {
        table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    }
    return table;
}

void setRow(QStandardItemModel& model, std::size_t row, const QStringList& cells) {
    for (int column = 0; column < cells.size(); ++column) {
        const QModelIndex cell = model.index(static_cast<int>(row), column);
        model.setData(cell, cells[column]);
        model.setData(cell, QVariant::fromValue((column > 0 ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter),
                      Qt::TextAlignmentRole);
    }
}

void fitRows(QTableView& table, int rows) {
    table.setFixedHeight(table.horizontalHeader()->sizeHint().height() +
                         rows * table.verticalHeader()->defaultSectionSize());
}

} // namespace

TrafficView::TrafficView(QWidget* parent)
    : QWidget(parent),
      links_(new QStandardItemModel(this)),
      bits_(new QStandardItemModel(bitUseCount, 3, this)),
      linkTable_(makeTable("linkTable", links_, {tr("Address"), tr("Ping"), tr("Loss")})),
      bitTable_(makeTable("bitTable", bits_, {tr("In a snapshot"), tr("Bits"), tr("Share")})),
      rates_(makeNote("rates")) {
    linkTable_->setAccessibleName(tr("Connections"));
    bitTable_->setAccessibleName(tr("Bits in a snapshot"));
    fitRows(*bitTable_, bitUseCount);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(linkTable_);
    layout->addWidget(rates_);
    layout->addWidget(bitTable_);
    clear();
}

void TrafficView::clear() {
    last_ = {};
    sinceLast_.start();
    hide();
}

void TrafficView::showReading(const std::vector<LinkQuality>& links, const Traffic& traffic) {
    constexpr int mostRows = 6;
    const QLocale locale;
    links_->setRowCount(static_cast<int>(links.size()));
    fitRows(*linkTable_, std::min(links_->rowCount(), mostRows));
    for (std::size_t i = 0; i < links.size(); ++i) {
        setRow(*links_, i,
               {toQt(links[i].address), tr("%1 ms").arg(shortNumber(links[i].roundTripMilliseconds)),
                tr("%1%").arg(links[i].lossPercent)});
    }

    const auto milliseconds = static_cast<double>(std::max<qint64>(sinceLast_.restart(), 1));
    const auto kilobits = [&](std::uint64_t bytes) {
        return locale.toString(8 * static_cast<double>(bytes) / milliseconds, 'f', 1);
    };
    rates_->setText(
        tr("%1 kbit/s of snapshots, %2 on the wire")
            .arg(kilobits(traffic.payloadBytes - last_.payloadBytes), kilobits(traffic.wireBytes - last_.wireBytes)));
    const auto snapshots = static_cast<double>(std::max<std::uint64_t>(traffic.snapshots - last_.snapshots, 1));
    const auto all = static_cast<double>(std::max<std::uint64_t>(traffic.bits.total() - last_.bits.total(), 1));
    for (std::size_t i = 0; i < bitUseCount; ++i) {
        const auto bits = static_cast<double>(traffic.bits.bits[i] - last_.bits.bits[i]);
        setRow(*bits_, i,
               {toQt(nameOf(static_cast<BitUse>(i))), locale.toString(bits / snapshots, 'f', 0),
                tr("%1%").arg(qRound(100 * bits / all))});
    }
    last_ = traffic;
    setVisible(!links.empty());
}

} // namespace botscope
