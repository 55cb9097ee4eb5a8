// A searchable list of all agents with what each is doing. Choosing a row selects the agent.
#pragma once

#include "widgets/session/session.h"

#include <QAbstractTableModel>
#include <QWidget>

class QSortFilterProxyModel;
class QTableView;

namespace botscope {

class AgentListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ActionColumn, HealthColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// A null frame empties it.
    void show(FramePtr frame);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString actionOf(AgentId agent) const;

    FramePtr frame_;
};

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

    Session& session_;
    AgentListModel* agents_;
    QSortFilterProxyModel* filtered_;
    QTableView* table_ = nullptr;
    /// Rows that come and go move the view's current row, which is not the user choosing one.
    bool updating_ = false;
};

} // namespace botscope
