// One agent's blackboard at one moment, as a table of keys and values that marks what has changed.
#pragma once

#include "core/frame/scene.h"

#include <QAbstractTableModel>

namespace botscope {

class BlackboardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { KeyColumn, ValueColumn, ColumnCount };

    /// The values of all keys, and what spells their texts.
    struct Values {
        std::vector<Value> all;
        Lexicon lexicon;

        QString describe(Slot slot, double steps = hundredths) const;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Without values it is empty. Without those of the moment `before`, nothing counts as changed.
    void show(std::shared_ptr<const Squad> squad, Values values, Values before);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString tooltipOf(Slot slot) const;
    bool changed(Slot slot) const {
        return !before_.all.empty() && before_.all[slot.index()] != values_.all[slot.index()];
    }

    std::shared_ptr<const Squad> squad_;
    Values values_;
    Values before_;
};

} // namespace botscope
