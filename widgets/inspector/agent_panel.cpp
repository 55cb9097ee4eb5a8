#include "widgets/inspector/agent_panel.h"

#include "widgets/inspector/agent_card.h"
#include "widgets/inspector/blackboard_table.h"

#include <QBoxLayout>

namespace botscope {

QWidget* makeAgentPanel(Session& session) {
    auto* panel = new QWidget;
    auto* card = new AgentCard;

    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(card);
    layout->addWidget(makeBlackboardTable(session, "blackboard"));

    const auto refresh = [&session, card] {
        const AgentId agent = session.selection().agent();
        card->show(session.playback().frame(), agent, session.playback().nameOf(agent));
    };
    QObject::connect(&session.playback(), &Playback::frameSettled, panel, refresh);
    QObject::connect(&session.selection(), &Selection::agentChanged, panel, refresh);
    refresh();
    return panel;
}

} // namespace botscope
