// The game's rules as a table whose values can be edited for the next run.
#pragma once

#include "widgets/session/session.h"

#include <QAbstractTableModel>

namespace botscope {

class RulesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ValueColumn, ColumnCount };

    explicit RulesModel(Session& session, QObject* parent = nullptr);

    const Rules& rules() const { return rules_; }
    /// Overrides a rule, or goes back to the map's value if none is given.
    void setRule(std::string_view name, std::optional<double> value);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes a number as the locale writes it. An empty text removes the override.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    /// Why a value was not taken; empty once one is.
    void rejected(const QString& cause);

private:
    void refresh();

    Session& session_;
    Rules rules_;
};

} // namespace botscope
