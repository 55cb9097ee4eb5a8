#include "widgets/experiment/parameter_table.h"

#include "widgets/common/qt_text.h"

#include <QHeaderView>
#include <QPainter>

namespace botscope {
namespace {

enum ParameterColumn : std::uint8_t { NameColumn, RangeColumn, ParameterColumnCount };

std::string usualRangeOf(const RuleSpec& parameter) {
    if (parameter.isWhole() || parameter.fallback == 0) {
        return "0..1";
    }
    const auto withTwoDigits = [](double value) { return QString::number(value, 'g', 2).toDouble(); };
    const double half = withTwoDigits(parameter.fallback / 2);
    const double twice = withTwoDigits(parameter.fallback * 2);
    return formatNumber(std::min(half, twice)) + ".." + formatNumber(std::max(half, twice));
}

} // namespace

ParameterTable::ParameterTable(QWidget* parent) : QTableWidget(0, ParameterColumnCount, parent) {
    constexpr int leastRows = 7;
    setObjectName("tunedParameters");
    setHorizontalHeaderLabels({tr("Parameter"), tr("Range")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    setMinimumHeight(leastRows * verticalHeader()->defaultSectionSize());
    setTabKeyNavigation(false);
    setEditTriggers(AllEditTriggers);
    connect(this, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* changed) {
        if (changed->column() == RangeColumn) {
            item(changed->row(), NameColumn)->setCheckState(Qt::Checked);
        }
    });
}

void ParameterTable::showParameters(std::span<const RuleSpec> ofAllSquads) {
    constexpr std::string_view prefix = "tree.";
    std::vector<const RuleSpec*> own;
    std::vector<NamedConstant> values;
    for (const RuleSpec& parameter : ofAllSquads) {
        if (parameter.name.starts_with(prefix)) {
            own.push_back(&parameter);
            values.push_back({parameter.name.substr(prefix.size()), parameter.fallback});
        }
    }
    if (std::exchange(shown_, values) == values) {
        return;
    }
    const QSignalBlocker quiet(this);
    setRowCount(static_cast<int>(own.size()));
    for (int row = 0; row < rowCount(); ++row) {
        auto* name = new QTableWidgetItem(toQt(shown_[row].name));
        name->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
        name->setCheckState(Qt::Unchecked);
        name->setToolTip(plainTooltip(toQt(own[row]->description)));
        setItem(row, NameColumn, name);
        auto* range = new QTableWidgetItem(toQt(usualRangeOf(*own[row])));
        range->setToolTip(tr("Such as 0.5..2, with a point before decimals"));
        setItem(row, RangeColumn, range);
    }
}

void ParameterTable::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    if (rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This tree has no parameters. Choose another, or add some in the tree editor."));
    }
}

Result<std::vector<ParameterRange>> ParameterTable::ranges() const {
    std::vector<ParameterRange> all;
    for (int row = 0; row < rowCount(); ++row) {
        if (item(row, NameColumn)->checkState() == Qt::Checked) {
            const auto range =
                ParameterRange::parse(shown_[row].name + "=" + item(row, RangeColumn)->text().toStdString());
            RETURN_IF_FAILED(range);
            all.push_back(*range);
        }
    }
    if (all.empty()) {
        return fail(rowCount() == 0
                        ? Message::tr("the tree has no parameters; it declares them in its <TreeNodesModel>")
                        : Message::tr("tick the parameters that are to be tuned"));
    }
    return all;
}

} // namespace botscope
