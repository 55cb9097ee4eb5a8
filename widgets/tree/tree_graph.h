// A tree as a graph that can be zoomed, searched, folded and walked with the keys, with a minimap when it is large.
//
// It knows nothing of runs or files. Its owner gives it an outline, fills in the picture, and calls `refresh`.
#pragma once

#include "widgets/common/pan_zoom_view.h"
#include "widgets/tree/tree_picture.h"

#include <map>

namespace botscope {

class TreeGraph : public PanZoomView {
    Q_OBJECT

public:
    explicit TreeGraph(QWidget* parent = nullptr);

    TreePicture& picture() { return picture_; }
    const TreePicture& picture() const { return picture_; }
    /// Forgets what was folded. With `keepView` the view stays where it is, as it should after an edit.
    void setOutline(TreeOutline outline, bool keepView = false);
    /// Shown while the outline is empty.
    void setPlaceholder(const QString& text) { placeholder_ = text; }
    /// After a change of the picture. The ways to the action, the selected node and what is found open by themselves.
    void refresh();

    void setDirection(TreeDirection direction);
    void setDetailed(bool detailed);
    void setAllExpanded(bool all);
    /// Shows as much as stays readable, around the node of interest, and keeps doing so until the user pans or zooms.
    void fit();
    void showWhole();
    bool fitted() const { return fitted_; }
    bool allExpanded() const { return allExpanded_; }
    /// Pans just far enough.
    void reveal(NodeId node);

    /// Marks the nodes that hold the text, and tells how many there are.
    std::size_t search(const QString& text);
    /// Picks the next of them after the selected node.
    void pickNextFound();

    /// None over the minimap, too.
    NodeId nodeAt(QPointF pixel) const;
    /// Empty while the whole tree is in view.
    QRectF minimap() const;

Q_SIGNALS:
    /// By a click, a key or a search; none for a click beside the boxes. The owner makes it the selected node.
    void picked(botscope::NodeId node);

protected:
    virtual QString tooltipOf(NodeId node) const;
    /// Over the tree, in pixels.
    virtual void paintOverlay(QPainter& /*painter*/) const {}

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void layOutAfresh();
    void toggle(NodeId node);
    NodeId neighbour(int key) const;
    Viewport minimapView() const;
    void paintMinimap(QPainter& painter) const;
    void lookAt(QPointF pixelOfMinimap);

    TreePicture picture_;
    TreeDirection direction_ = TreeDirection::LeftToRight;
    QString placeholder_;
    QString searched_;
    std::vector<NodeId> found_;
    std::vector<bool> expanded_;
    /// What the user has opened or closed, which overrides the rest.
    std::map<NodeId, bool> chosen_;
    bool allExpanded_ = false;
    bool fitted_ = true;
    bool onMinimap_ = false;
};

/// A search field and the buttons that any graph has, in a row to which more can be added.
QWidget* makeGraphBar(TreeGraph& graph, const char* searchName);

} // namespace botscope
