// The tree on show as a graph, in which nodes are selected, dragged and dropped.
#pragma once

#include "widgets/tree/tree_graph.h"
#include "widgets/tree_editor/tree_editing.h"

#include <QTimer>

namespace botscope {

class EditorGraph : public TreeGraph {
    Q_OBJECT

public:
    explicit EditorGraph(TreeEditing& editing, QWidget* parent = nullptr);

    /// In pixels; empty if the node is not drawn.
    QRectF boxOf(const NodePath& node) const;
    /// The whole tree, in the light theme, without the marks of editing.
    Drawing drawing() const;

Q_SIGNALS:
    /// A node from the palette has been added.
    void nodeDropped();
    void menuWanted(QPoint global);
    /// A double click or Enter on a node that neither calls a tree nor folds.
    void fieldsWanted();

protected:
    QString tooltipOf(NodeId node) const override;
    void paintOverlay(QPainter& painter) const override;

    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Drag {
        /// What comes from outside. Without it, the selected node is dragged.
        std::optional<NodeFragment> fragment;
        bool copying = false;
        QPointF pointer;
        std::optional<DropTarget> target;
    };

    void showTree();
    void showSelection();
    void showProblems();
    void addToOutline(TreeOutline& outline, const NodePath& path, NodeId parent);
    NodeId idOf(const NodePath& path) const;
    /// Tells whether it had a use for the selected node.
    bool activate();

    void dragTo(QPointF pointer);
    void endDrag();
    void scrollAtEdge();
    const TreeLayout::Box* nearestBox(Vec2 point, NodeId excluded) const;
    std::optional<DropTarget> targetOf(const Drag& drag) const;
    QString describe(const DropTarget& target) const;

    TreeEditing& editing_;
    TreePlace shown_;
    /// For each node of the outline, and so in order.
    std::vector<NodePath> paths_;
    bool picking_ = false;
    std::optional<QPointF> pressed_;
    std::optional<Drag> drag_;
    QTimer scrolling_;
};

} // namespace botscope
