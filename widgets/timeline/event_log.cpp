#include "widgets/timeline/event_log.h"

#include "widgets/common/compact_table.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"
#include "widgets/timeline/avert_menu.h"
#include "widgets/timeline/timeline_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

using namespace Qt::StringLiterals;

namespace botscope {
namespace {

using Scope = EventLogModel::Filter::Scope;

constexpr int firstKindRow = static_cast<int>(Scope::OneKind);

/// Lists the scene's kinds after the wider scopes. The choice stays if the scene has it.
void listKinds(QComboBox& box, const Scene& scene) {
    const QSignalBlocker quiet(box);
    const int chosenRow = box.currentIndex();
    const QVariant chosenKind = box.currentData();
    while (box.count() > firstKindRow) {
        box.removeItem(box.count() - 1);
    }
    for (const EventKind& kind : scene.eventKinds) {
        box.addItem(toQt(kind.sign) + u' ' + toQt(kind.title), toQtExactly(kind.key));
    }
    box.setCurrentIndex(chosenRow < firstKindRow ? chosenRow : std::max(box.findData(chosenKind), 0));
}

void followCursor(QTableView& table, const EventLogModel& model, Tick cursor) {
    const int row = model.rowAt(cursor);
    const QModelIndex current = table.currentIndex();
    if (table.isVisible() && row >= 0 && (!current.isValid() || model.tickOf(current.row()) != model.tickOf(row))) {
        table.setCurrentIndex(model.index(row, 0));
    }
}

void offerAvertMenu(QTableView& table, const EventLogModel& model, Session& session) {
    table.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&table, &QWidget::customContextMenuRequested, &table, [&table, &model, &session](QPoint point) {
        const int row = table.indexAt(point).row();
        if (row < 0) {
            return;
        }
        auto* menu = new AvertMenu(session, &table);
        if (const Story::Entry* event = model.eventAt(row)) {
            menu->addEvent(*event);
        } else {
            menu->addAnswers({model.tickOf(row), model.tickOf(row)});
        }
        menu->showAt(table.viewport()->mapToGlobal(point));
    });
}

} // namespace

bool EventLogModel::Filter::lets(const Story::Entry& event) const {
    if (agent.valid() && !event.concerns(agent)) {
        return false;
    }
    if (scope == Scope::AllButRoutine) {
        return event.kind().prominence != Prominence::Routine;
    }
    return scope == Scope::All || (scope == Scope::OneKind && event.kind().key == kind);
}

void EventLogModel::clear() {
    beginResetModel();
    story_.reset();
    rows_.clear();
    endResetModel();
}

void EventLogModel::show(std::shared_ptr<const Story> story, const std::shared_ptr<const Scene>& scene,
                         std::vector<Mark> marks, const Filter& filter) {
    if (story_ && (marks != marks_ || filter != filter_ || !scene)) {
        clear();
    }
    if (!scene) {
        return;
    }
    const bool fresh = !story_;
    const std::size_t known = fresh ? 0 : story_->events.size();
    story_ = std::move(story);
    marks_ = std::move(marks);
    filter_ = filter;
    std::vector<Row> more;
    const auto offer = [&](const Row& row) {
        if (filter.text.isEmpty() || textOf(row).contains(filter.text, Qt::CaseInsensitive)) {
            more.push_back(row);
        }
    };
    for (auto i = static_cast<std::uint32_t>(known); i < story_->events.size(); ++i) {
        const Story::Entry& event = story_->events[i];
        if (filter.lets(event)) {
            offer({event.tick, false, i});
        }
    }
    for (std::uint32_t i = 0; fresh && filter.scope != Scope::OneKind && i < marks_.size(); ++i) {
        offer({marks_[i].tick, true, i});
    }
    if (more.empty()) {
        return;
    }
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(more.size()) - 1);
    rows_.insert(rows_.end(), more.begin(), more.end());
    const bool inOrder = std::ranges::is_sorted(rows_, {}, &Row::tick);
    if (!inOrder) {
        std::ranges::stable_sort(rows_, {}, &Row::tick);
    }
    endInsertRows();
    if (!inOrder) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
}

AgentId EventLogModel::agentOf(int row) const {
    return rows_[row].isMark ? marks_[rows_[row].index].agent : story_->events[rows_[row].index].subject;
}

std::vector<Thing> EventLogModel::thingsOf(int row) const {
    return rows_[row].isMark ? std::vector<Thing>() : thingsIn(story_->events[rows_[row].index].describe());
}

int EventLogModel::rowAt(Tick tick) const {
    return static_cast<int>(std::ranges::upper_bound(rows_, tick, {}, &Row::tick) - rows_.begin()) - 1;
}

QString EventLogModel::textOf(const Row& row) const {
    if (row.isMark) {
        return marks_[row.index].glyph() + u' ' + marks_[row.index].text;
    }
    return toQt(story_->events[row.index].describe());
}

int EventLogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int EventLogModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant EventLogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rows_[index.row()];
    if (role == Qt::DisplayRole) {
        const double seconds = row.isMark ? marks_[row.index].seconds : story_->events[row.index].seconds;
        return index.column() == TimeColumn ? clockTime(seconds) : textOf(row);
    }
    return role == Qt::ToolTipRole ? plainTooltip(tr("Tick %1: %2").arg(QString::number(row.tick.value), textOf(row)))
                                   : QVariant();
}

QVariant EventLogModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == TimeColumn ? tr("Time") : tr("Event");
}

QWidget* makeEventLog(Session& session, TimelinePanel& timeline) {
    auto* panel = new QWidget;
    auto* model = new EventLogModel(panel);
    QLineEdit* text = makeSearchField("eventFilter", EventLogModel::tr("Filter"));
    auto* kind = new QComboBox;
    kind->setObjectName("eventKind");
    kind->setAccessibleName(EventLogModel::tr("Kind of event"));
    kind->addItems(
        {EventLogModel::tr("All but routine"), EventLogModel::tr("All"), EventLogModel::tr("Bookmarks, changes")});
    auto* own = new QCheckBox(EventLogModel::tr("Only the selected agent's"));
    own->setObjectName("ownEvents");
    QLabel* note = makeNote("eventNote");
    QTableView* table = makeCompactTable("events", model);
    table->setAccessibleName(EventLogModel::tr("Events"));
    table->horizontalHeader()->resizeSection(EventLogModel::TimeColumn,
                                             table->fontMetrics().horizontalAdvance(u"00:00.00"_s) + 12);
    auto* filters = new QHBoxLayout;
    filters->addWidget(text, 1);
    filters->addWidget(kind);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addLayout(filters);
    layout->addWidget(own);
    layout->addWidget(note);
    layout->addWidget(table, 1);

    Playback& playback = session.playback();
    const auto refresh = [=, &session, &playback, &timeline] {
        model->show(timeline.chronicle().story(), playback.scene(), marksOf(session),
                    {text->text().trimmed(), static_cast<Scope>(std::min(kind->currentIndex(), firstKindRow)),
                     kind->currentData().toString().toStdString(),
                     own->isChecked() ? session.selection().agent() : AgentId()});
        const bool crowded = playback.frame() && playback.frame()->agents().size() > mostAgentsWithAllEvents;
        note->setText(
            crowded ? EventLogModel::tr(
                          "In a run this large, the list has the selected agent's events and those that concern all.")
                    : EventLogModel::tr("Nothing so far. Play the run, or change the filter."));
        note->setVisible(crowded || model->rowCount() == 0);
    };
    const auto adoptScene = [kind, refresh, &playback] {
        const QVariant chosen = kind->currentData();
        if (playback.scene()) {
            listKinds(*kind, *playback.scene());
        }
        if (kind->currentData() != chosen) {
            refresh();
        }
    };
    QObject::connect(&timeline.chronicle(), &Chronicle::restarted, model, &EventLogModel::clear);
    QObject::connect(&timeline.chronicle(), &Chronicle::grown, panel, refresh);
    QObject::connect(&session.runs(), &Runs::bookmarksChanged, panel, refresh);
    QObject::connect(&session.avertSearch(), &AvertSearch::answersChanged, panel, refresh);
    QObject::connect(text, &QLineEdit::textChanged, panel, refresh);
    QObject::connect(kind, &QComboBox::currentIndexChanged, panel, refresh);
    QObject::connect(own, &QCheckBox::toggled, panel, refresh);
    QObject::connect(&playback, &Playback::sceneChanged, panel, adoptScene);
    QObject::connect(&playback, &Playback::frameSettled, panel,
                     [model, table, &playback] { followCursor(*table, *model, playback.cursor()); });
    for (const auto chosen : {&QTableView::clicked, &QTableView::activated}) {
        QObject::connect(table, chosen, panel, [model, &session](const QModelIndex& index) {
            const AgentId agent = model->agentOf(index.row());
            const Tick tick = model->tickOf(index.row());
            std::vector<Thing> things = model->thingsOf(index.row());
            session.playback().pause();
            session.playback().seek(tick);
            if (agent.valid()) {
                session.selection().setAgent(agent);
            }
            session.spotlight().show(std::move(things));
        });
    }
    offerAvertMenu(*table, *model, session);
    adoptScene();
    refresh();
    return panel;
}

} // namespace botscope
