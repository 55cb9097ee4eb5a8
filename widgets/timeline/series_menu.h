// Chooses what is charted, and for which agents.
#pragma once

#include "widgets/session/session.h"

#include <QMenu>

namespace botscope {

class SeriesMenu : public QMenu {
    Q_OBJECT

public:
    explicit SeriesMenu(Session& session, QWidget* parent = nullptr);

    /// Those that the scene has, of all that were chosen.
    std::vector<std::string> names() const;
    /// The selected agent first.
    std::vector<Member> agents() const;

    void choose(const std::string& name, bool charted);

Q_SIGNALS:
    void choiceChanged();

private:
    std::vector<std::string> usualNames() const;
    void fill();
    void addSeries(QMenu& menu, const QString& title, const std::string& name);

    Session& session_;
    std::vector<std::string> names_;
    /// Until the user chooses, a log's charts follow what the selected agent has.
    bool followsAgent_ = false;
    /// The game that the names were chosen for.
    std::string game_;
    /// A submenu of the blackboard's other keys.
    QMenu* keys_;
    bool wholeTeam_ = false;
    std::set<AgentId> pinned_;
};

} // namespace botscope
