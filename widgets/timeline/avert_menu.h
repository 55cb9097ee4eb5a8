// The menu of a right click on an event or on a match of a search: "What would have prevented this?"
#pragma once

#include "core/analysis/search.h"
#include "core/analysis/story.h"
#include "widgets/session/session.h"

#include <QMenu>

namespace botscope {

class AvertMenu : public QMenu {
    Q_OBJECT

public:
    /// It deletes itself when it has been shown.
    AvertMenu(Session& session, QWidget* parent);

    /// Adds nothing for an event that concerns no agent.
    void addEvent(const Story::Entry& event);
    void addMatch(const Match& match, const std::string& condition);
    /// Offers to open the branches of the answers that begin in those ticks.
    void addAnswers(TickRange ticks);
    /// An empty menu is not shown.
    void showAt(QPoint onScreen);

private:
    void addQuestion(const QString& subject, const OutcomeQuery& query);
    void addHeading(QString text);

    Session& session_;
};

} // namespace botscope
