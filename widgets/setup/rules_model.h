// The game's rules as a table whose values can be edited. For a run, the parameters of its trees come first.
#pragma once

#include "widgets/session/session.h"

#include <QAbstractTableModel>

namespace botscope {

class RulesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, ValueColumn, ColumnCount };

    /// Whether a changed value holds for the next run only, or is an edit of the map.
    enum class Scope : std::uint8_t { Run, Map };

    RulesModel(Session& session, Scope scope, QObject* parent = nullptr);

    const Rules& rules() const { return rules_; }
    /// Without a value the run goes back to the map's, and the map to the default.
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
    const RuleSpec& specAt(int row) const;
    double valueAt(int row) const;
    /// Nothing for an empty text.
    Result<std::optional<double>> parseValue(int row, const QString& text) const;

    Session& session_;
    Scope scope_;
    Rules rules_;
    std::vector<RuleSpec> parameters_;
};

} // namespace botscope
