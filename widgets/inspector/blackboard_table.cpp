#include "widgets/inspector/blackboard_table.h"

#include "widgets/common/compact_table.h"
#include "widgets/inspector/blackboard_model.h"

namespace botscope {
namespace {

BlackboardModel::Values valuesIn(const Frame& frame, AgentId agent) {
    const Mind* mind = frame.mindOf(agent);
    if (mind == nullptr) {
        return {};
    }
    const std::span<const Value> values = frame.values[mind->values];
    return {{values.begin(), values.end()}, frame.lexiconOf(agent)};
}

void fill(BlackboardModel& model, Session& session) {
    const FramePtr& frame = session.playback().frame();
    const AgentId agent = session.selection().agent();
    if (!frame || frame->mindOf(agent) == nullptr) {
        model.show(nullptr, {}, {});
        return;
    }
    const std::shared_ptr<const Squad> squad(frame->scene, frame->squadOf(agent));
    if (!frame->scene->holds()
             .valuesThatNodesRead) { // Its times change in every frame, and its samples at odd moments.
        model.show(squad, valuesIn(*frame, agent), {});
        return;
    }
    const auto step = session.selection().step();
    const auto thought = step ? frame->thoughtOf(agent) : std::nullopt;
    if (step && thought && *step < thought->steps.size() && !thought->values.empty()) {
        model.show(squad, {thought->valuesBefore(*step + 1), frame->lexiconOf(agent)},
                   {thought->valuesBefore(*step), frame->lexiconOf(agent)});
        return;
    }
    const FramePtr earlier = session.playback().recording()->frame(frame->tick - 1);
    const Squad* earlierSquad = earlier ? earlier->squadOf(agent) : nullptr;
    const bool hadSameKeys = earlierSquad != nullptr && earlierSquad->keys() == squad->keys();
    model.show(squad, valuesIn(*frame, agent), hadSameKeys ? valuesIn(*earlier, agent) : BlackboardModel::Values());
}

} // namespace

QWidget* makeBlackboardTable(Session& session, const char* name) {
    auto* model = new BlackboardModel;
    QTableView* table = makeCompactTable(name, model);
    table->setAccessibleName(QObject::tr("Blackboard"));
    model->setParent(table);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->horizontalHeader()->resizeSection(
        BlackboardModel::ValueColumn, table->fontMetrics().horizontalAdvance(QStringLiteral("(000.00, 000.00)")) + 10);
    Selection& selection = session.selection();
    const auto refresh = [&session, model, table] {
        fill(*model, session);
        const Slot key = session.selection().key();
        table->selectionModel()->select(key.valid() ? model->index(key.value, 0) : QModelIndex(),
                                        QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    };
    QObject::connect(&session.playback(), &Playback::frameSettled, table, refresh);
    for (const auto changed : {&Selection::agentChanged, &Selection::stepChanged, &Selection::keyChanged}) {
        QObject::connect(&selection, changed, table, refresh);
    }
    const auto toggle = [&selection](const QModelIndex& index) {
        const Slot key(index.row());
        selection.setKey(selection.key() == key ? Slot() : key);
    };
    QObject::connect(table, &QTableView::clicked, table, toggle);
    QObject::connect(table, &QTableView::activated, table,
                     [&selection](const QModelIndex& index) { selection.setKey(Slot(index.row())); });
    refresh();
    return table;
}

} // namespace botscope
