// The events, bookmarks and changes of the run as a list that can be filtered. A click goes to the tick.
#pragma once

#include "widgets/session/session.h"
#include "widgets/timeline/chronicle.h"
#include "widgets/timeline/marks.h"

#include <QAbstractTableModel>
#include <QWidget>

namespace botscope {

class EventLogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { WhatColumn, TimeColumn, ColumnCount };

    struct Filter {
        /// In the order of the box that chooses among them.
        enum class Scope : std::uint8_t { AllButRoutine, All, MarksOnly, OneKind };

        QString text;
        Scope scope = Scope::AllButRoutine;
        /// The key of that one kind.
        std::string kind;
        /// None stands for all.
        AgentId agent;

        bool lets(const Story::Entry& event) const;
        bool operator==(const Filter&) const = default;
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Unless it has been cleared, the story continues the last one, and only its new events are looked at.
    void show(std::shared_ptr<const Story> story, const std::shared_ptr<const Scene>& scene, std::vector<Mark> marks,
              const Filter& filter);
    void clear();

    Tick tickOf(int row) const { return rows_[row].tick; }
    /// None for a mark.
    AgentId agentOf(int row) const;
    /// Null for a mark.
    const Story::Entry* eventAt(int row) const {
        return rows_[row].isMark ? nullptr : &story_->events[rows_[row].index];
    }
    /// Those that its text names.
    std::vector<Thing> thingsOf(int row) const;
    /// The last row that is not after the tick; -1 if there is none.
    int rowAt(Tick tick) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        Tick tick;
        bool isMark = false;
        std::uint32_t index = 0;
    };

    QString textOf(const Row& row) const;

    std::shared_ptr<const Story> story_;
    std::vector<Mark> marks_;
    Filter filter_;
    std::vector<Row> rows_;
};

class TimelinePanel;

QWidget* makeEventLog(Session& session, TimelinePanel& timeline);

} // namespace botscope
