// The tables of a dry run: what each leaf returns in the next tick, and what each key holds now and then.
#pragma once

#include "core/explain/dry_run.h"

#include <QAbstractTableModel>

namespace botscope {

/// An edit does not change the run. It asks for a new one, with other mocks.
class MockModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Null shows nothing.
    void show(std::shared_ptr<const DryRun> run);

    int rowCount(const QModelIndex& parent = {}) const override;

Q_SIGNALS:
    void edited(const botscope::Mocks& mocks);

protected:
    /// For each row a node or a slot.
    virtual std::vector<std::size_t> rowsOf(const Tree& tree) const = 0;

    const DryRun& run() const { return *run_; }
    Tick next() const { return run_->thought().tick + 1; }
    std::size_t subjectOf(const QModelIndex& index) const { return rows_[index.row()]; }

private:
    std::shared_ptr<const DryRun> run_;
    std::vector<std::size_t> rows_;
};

/// A row for each name of a mocked leaf, with one of three results ticked.
class LeafMockModel : public MockModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, SucceedsColumn, FailsColumn, RunsColumn, ColumnCount };
    using MockModel::MockModel;

    NodeId nodeAt(const QModelIndex& index) const { return NodeId(subjectOf(index)); }

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<std::size_t> rowsOf(const Tree& tree) const override;
};

/// A row for each key that the tree uses, and for each parameter. The parameters are numbered on from the keys.
class KeyMockModel : public MockModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { KeyColumn, NowColumn, NextColumn, ColumnCount };
    using MockModel::MockModel;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<std::size_t> rowsOf(const Tree& tree) const override;
};

} // namespace botscope
