// An agent's name, stats and inventory at a glance.
#pragma once

#include "core/frame/frame.h"

#include <QWidget>

namespace botscope {

class AgentCard : public QWidget {
    Q_OBJECT

public:
    explicit AgentCard(QWidget* parent = nullptr);

    /// The frame may be null.
    void show(const FramePtr& frame, AgentId agent, const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QString name;
        QString value;
        /// How full its bar is, if it has one.
        std::optional<double> share;
        bool heading = false;
    };

    int rowHeight() const;
    void addIdentity(const Frame& frame, AgentId agent);
    void addStats(const Frame& frame, AgentId agent);
    void addInventory(const Frame& frame, AgentId agent);

    std::vector<Row> rows_;
};

} // namespace botscope
