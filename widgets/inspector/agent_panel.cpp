#include "widgets/inspector/agent_panel.h"

#include "widgets/common/compact_table.h"
#include "widgets/inspector/agent_card.h"
#include "widgets/inspector/blackboard_model.h"

#include <QBoxLayout>

namespace botscope {

QWidget* makeAgentPanel(Session& session) {
    auto* panel = new QWidget;
    auto* card = new AgentCard;
    auto* blackboard = new BlackboardModel(panel);
    QTableView* table = makeCompactTable("blackboard", blackboard);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->horizontalHeader()->resizeSection(
        BlackboardModel::ValueColumn, table->fontMetrics().horizontalAdvance(QStringLiteral("(000.00, 000.00)")) + 10);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(card);
    layout->addWidget(table);

    const auto refresh = [&session, card, blackboard] {
        card->show(session.playback().frame(), session.selection().agent());
        blackboard->show(session.playback().frame(), session.selection().agent());
    };
    QObject::connect(&session.playback(), &Playback::frameSettled, panel, refresh);
    QObject::connect(&session.selection(), &Selection::agentChanged, panel, refresh);
    refresh();
    return panel;
}

} // namespace botscope
