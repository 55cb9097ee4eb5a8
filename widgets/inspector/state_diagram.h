// Draws one state machine as boxes and arrows, with its active state, its last transition and the value of each guard.
#pragma once

#include "core/explain/machine_facts.h"
#include "widgets/inspector/state_layout.h"

#include <QWidget>

namespace botscope {

/// One machine in one tick.
struct MachinePicture {
    std::shared_ptr<const Tree> tree;
    NodeId machine;
    /// Nothing if it is not running.
    std::optional<StateStay> stay;
    /// In the order of the tree, which numbers the arrows. They have no values while it is not running.
    std::vector<GuardValue> guards;
    NodeId selected;
    /// False if the arrows are only changes that were seen, and have no condition.
    bool hasGuards = true;
};

/// A sign for whether a guard holds, so that this does not rest on colour alone.
QString signOf(const GuardValue& guard);

class StateDiagram : public QWidget {
    Q_OBJECT

public:
    explicit StateDiagram(QWidget* parent = nullptr);

    void showMachine(MachinePicture picture);
    const MachinePicture& picture() const { return picture_; }
    /// For the present size.
    StateLayout stateLayout() const;

    QSize sizeHint() const override { return {380, 170}; }

Q_SIGNALS:
    void nodeChosen(botscope::NodeId node);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QString titleOf(NodeId state) const;
    void paintArrow(QPainter& painter, const StateLayout::Arrow& arrow) const;
    void paintBox(QPainter& painter, const StateLayout::Box& box) const;

    MachinePicture picture_;
};

} // namespace botscope
