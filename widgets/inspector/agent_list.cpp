#include "widgets/inspector/agent_list.h"

#include "widgets/common/compact_table.h"
#include "widgets/common/qt_text.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>

using namespace Qt::StringLiterals;

namespace botscope {

void AgentListModel::show(FramePtr frame) {
    const bool sameAgents = frame && frame_ && frame->scene == frame_->scene;
    if (!sameAgents) {
        beginResetModel();
    }
    frame_ = std::move(frame);
    if (sameAgents) {
        Q_EMIT dataChanged(index(0, ActionColumn), index(rowCount() - 1, HealthColumn));
    } else {
        endResetModel();
    }
}

int AgentListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || !frame_ ? 0 : static_cast<int>(frame_->scene->agentCount());
}

int AgentListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QString AgentListModel::actionOf(AgentId agent) const {
    if (!frame_->entities[agent.index()].present) {
        return tr("dead");
    }
    const Mind* mind = frame_->mindOf(agent);
    return mind != nullptr && mind->decision.action.valid()
               ? toQt(frame_->scene->treeOf(agent).label(mind->decision.action).name)
               : QString();
}

QVariant AgentListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const AgentId agent(index.row());
    const Entity& body = frame_->entities[agent.index()];
    if (role == Qt::ForegroundRole) {
        const Colours colours = Colours::of(QApplication::palette());
        const QColor plain = body.present ? colours.text : colours.faint;
        return index.column() == NameColumn ? colours.ofTeam(body.team, plain) : plain;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (index.column() == HealthColumn) {
        return tr("%1%").arg(qRound(body.health * 100));
    }
    return index.column() == NameColumn ? toQt(frame_->scene->nameOf(agent)) : actionOf(agent);
}

QVariant AgentListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Agent"), tr("Action"), tr("Health")}.value(section);
}

AgentList::AgentList(Session& session, QWidget* parent)
    : QWidget(parent),
      session_(session),
      agents_(new AgentListModel(this)),
      filtered_(new QSortFilterProxyModel(this)) {
    filtered_->setSourceModel(agents_);
    table_ = makeCompactTable("agents", filtered_);
    filtered_->setFilterKeyColumn(-1);
    filtered_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    QHeaderView* header = table_->horizontalHeader();
    header->setSectionResizeMode(AgentListModel::NameColumn, QHeaderView::Interactive);
    header->setSectionResizeMode(AgentListModel::ActionColumn, QHeaderView::Stretch);
    header->resizeSection(AgentListModel::NameColumn, fontMetrics().horizontalAdvance(u"Blue 0000"_s) + 10);
    header->resizeSection(AgentListModel::HealthColumn, header->sectionSizeHint(AgentListModel::HealthColumn));
    table_->setToolTip(tr("Click to inspect an agent; double-click to follow it."));
    auto* search = new QLineEdit;
    search->setObjectName("agentSearch");
    search->setPlaceholderText(tr("Find by name or action"));
    search->setClearButtonEnabled(true);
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
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!updating_ && !chosen.isEmpty()) {
                    session_.selection().setAgent(AgentId(filtered_->mapToSource(chosen.first().topLeft()).row()));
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
    const QModelIndex row =
        filtered_->mapFromSource(agents_->index(static_cast<int>(session_.selection().agent().value), 0));
    table_->selectionModel()->select(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

} // namespace botscope
