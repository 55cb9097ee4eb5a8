#include "widgets/inspector/blackboard_table.h"

#include "widgets/common/compact_table.h"
#include "widgets/inspector/blackboard_model.h"

namespace botscope {
namespace {

void fill(BlackboardModel& model, Session& session) {
    const FramePtr& frame = session.playback().frame();
    const AgentId agent = session.selection().agent();
    const auto thought = frame ? frame->thoughtOf(agent) : std::nullopt;
    if (!thought) {
        model.show(nullptr, {}, {});
        return;
    }
    const auto& tree = frame->scene->squadOf(agent).tree;
    if (thought->values.empty()) { // No node read any, but the frame has its timings.
        const auto timings = frame->values[frame->mindOf(agent)->values];
        model.show(tree, {timings.begin(), timings.end()}, {});
        return;
    }
    if (const auto step = session.selection().step(); step && *step < thought->steps.size()) {
        model.show(tree, thought->valuesBefore(*step + 1), thought->valuesBefore(*step));
        return;
    }
    const auto earlier = session.playback().recording()->historyOf(*frame, agent)(frame->tick - 1);
    model.show(tree, thought->values, earlier ? earlier->values : std::vector<Value>());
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
