#include "widgets/inspector/agent_list.h"

#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"
#include "widgets/inspector/agent_list_model.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

using namespace Qt::StringLiterals;

namespace botscope {

AgentList::AgentList(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      agents_(new AgentListModel(this)),
      filtered_(new QSortFilterProxyModel(this)) {
    filtered_->setSourceModel(agents_);
    table_ = makeCompactTable("agents", filtered_);
    table_->setAccessibleName(tr("Agents"));
    filtered_->setFilterKeyColumn(-1);
    filtered_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionResizeMode(AgentListModel::NameColumn, QHeaderView::Interactive);
    header->setSectionResizeMode(AgentListModel::ActionColumn, QHeaderView::Stretch);
    header->resizeSection(AgentListModel::NameColumn, fontMetrics().horizontalAdvance(u"Blue 0000"_s) + 10);
    connect(filtered_, &QAbstractItemModel::modelReset, header, [header] {
        header->resizeSection(AgentListModel::MeterColumn, header->sectionSizeHint(AgentListModel::MeterColumn));
    });
    table_->setToolTip(tr("Click to inspect an agent; double-click to follow it."));
    QLineEdit* search = makeSearchField("agentSearch", tr("Find by name or action"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(search);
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

void AgentList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void AgentList::refresh() {
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback guard(updating_, true);
    agents_->show(session_.playback().frame());
    markSelected();
}

void AgentList::markSelected() {
    const QScopedValueRollback guard(updating_, true);
    const QModelIndex row = filtered_->mapFromSource(agents_->index(agents_->rowOf(session_.selection().agent()), 0));
    table_->selectionModel()->select(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

} // namespace botscope
