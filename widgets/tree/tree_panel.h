// The tree's graph with its commands, and the blackboard beside it where there is room.
#pragma once

#include "widgets/tree/tree_view.h"

namespace botscope {

class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(Session& session, QWidget* parent = nullptr);

    TreeView& view() { return *view_; }
    /// For a menu, which makes their keys work.
    const QList<QAction*>& commands() const { return commands_; }

Q_SIGNALS:
    void editWanted();
    /// For the blackboard, or no longer.
    void roomWanted(bool wide);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Past either end of a tick it goes on into the next.
    void stepNode(bool forward);
    std::size_t stepCount() const;
    /// Offers to override the node under the pointer, in a run that can be branched.
    void showNodeMenu(QPointF pixel);

    Session& session_;
    TreeView* view_;
    QWidget* blackboard_;
    QAction* wide_;
    QList<QAction*> commands_;
};

} // namespace botscope
