// A searchable list of all agents with what each is doing. Choosing a row selects the agent.
#pragma once

#include "widgets/session/session.h"

#include <QWidget>

class QLabel;
class QSortFilterProxyModel;
class QTableView;

namespace botscope {

class AgentListModel;

class AgentList : public QWidget {
    Q_OBJECT

public:
    explicit AgentList(Session& session, QWidget* parent = nullptr);

Q_SIGNALS:
    /// A row was double-clicked, or Enter was pressed on it.
    void followWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void markSelected();
    void fitColumns();

    Session& session_;
    AgentListModel* agents_;
    QSortFilterProxyModel* filtered_;
    QLabel* nobody_;
    QTableView* table_ = nullptr;
    int nameWidth_ = 0;
    /// Rows that come and go move the view's current row, which is not the user choosing one.
    bool updating_ = false;
};

} // namespace botscope
