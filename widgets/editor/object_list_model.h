// The map's objects as a table, each with whether it is shown and whether it is locked.
#pragma once

#include "widgets/session/session.h"

#include <QAbstractTableModel>

namespace botscope {

class ObjectListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ShownColumn, LockedColumn, ColumnCount };

    explicit ObjectListModel(Session& session, QObject* parent = nullptr);

    /// Keeps the objects whose kind, id or name has this text in it.
    void setFilter(const QString& text);
    const MapObject& objectAt(int row) const { return *rows_[row]; }
    /// Hides, shows, locks or unlocks the row's object, and all of the selection if it is part of that.
    void toggle(const QModelIndex& index);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();

    Session& session_;
    MapPtr map_;
    QString filter_;
    std::vector<const MapObject*> rows_;
};

} // namespace botscope
