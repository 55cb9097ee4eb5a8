#include "widgets/inspector/agent_list.h"

#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"
#include "widgets/inspector/agent_list_model.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

using namespace Qt::StringLiterals;

namespace botscope {

AgentList::AgentList(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      agents_(new AgentListModel(this)),
      filtered_(new QSortFilterProxyModel(this)),
      nobody_(makeNote("noAgents", tr("There is no agent in this frame."))) {
    filtered_->setSourceModel(agents_);
    table_ = makeCompactTable("agents", filtered_);
    table_->setAccessibleName(tr("Agents"));
    filtered_->setFilterKeyColumn(-1);
    filtered_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionResizeMode(AgentListModel::NameColumn, QHeaderView::Interactive);
    header->setSectionResizeMode(AgentListModel::ActionColumn, QHeaderView::Stretch);
    connect(agents_, &QAbstractItemModel::modelReset, this, &AgentList::fitColumns);
    table_->setToolTip(tr("Click to inspect an agent; double-click to follow it."));
    QLineEdit* search = makeSearchField("agentSearch", tr("Find by name or action"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(search);
    layout->addWidget(nobody_);
    layout->addWidget(table_);

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QScopedValueRollback guard(updating_, true);
        filtered_->setFilterFixedString(text.trimmed());
        markSelected();
    });
    connect(
        table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& chosen) {
            if (!updating_ && !chosen.isEmpty()) {
                session_.selection().setAgent(agents_->agentAt(filtered_->mapToSource(chosen.first().topLeft()).row()));
            }
        });
    connect(table_, &QTableView::activated, this, &AgentList::followWanted);
    connect(&session.playback(), &Playback::frameSettled, this, &AgentList::refresh);
    connect(&session.selection(), &Selection::agentChanged, this, [this] {
        markSelected();
        table_->scrollTo(table_->selectionModel()->selectedRows().value(0));
    });
}

/// Columns only grow, so that they stand still while agents come and go.
void AgentList::fitColumns() {
    constexpr int rowsMeasured = 50;
    constexpr int padding = 10;
    const auto widthOf = [&](const QString& text) { return fontMetrics().horizontalAdvance(text) + padding; };
    int widest = widthOf(u"Team 0000"_s);
    for (int row = 0; row < std::min(agents_->rowCount(), rowsMeasured); ++row) {
        widest = std::max(widest, widthOf(agents_->index(row, AgentListModel::NameColumn).data().toString()));
    }
    nameWidth_ = std::max(nameWidth_, std::min(widest, widthOf(QString(16, u'n'))));
    QHeaderView* header = table_->horizontalHeader();
    header->resizeSection(AgentListModel::NameColumn, nameWidth_);
    header->resizeSection(AgentListModel::MeterColumn,
                          std::max(header->sectionSizeHint(AgentListModel::MeterColumn), widthOf(u"100 %"_s)));
}

void AgentList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AgentList::refresh() {
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback guard(updating_, true);
    agents_->show(session_.playback().frame());
    nobody_->setVisible(agents_->rowCount() == 0);
    markSelected();
}

void AgentList::markSelected() {
    const QScopedValueRollback guard(updating_, true);
    const QModelIndex row = filtered_->mapFromSource(agents_->index(agents_->rowOf(session_.selection().agent()), 0));
    table_->selectionModel()->select(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

} // namespace botscope
