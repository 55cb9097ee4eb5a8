// The selected agent's tree as a graph, with each node's status in the shown frame.
//
// The branches on the way to the action open by themselves. A click asks about a node; a double click opens or closes
// it.
#pragma once

#include "widgets/common/pan_zoom_view.h"
#include "widgets/session/session.h"
#include "widgets/tree/tree_picture.h"

#include <map>

namespace botscope {

class TreeView : public PanZoomView {
    Q_OBJECT

public:
    explicit TreeView(Session& session, QWidget* parent = nullptr);

    const TreePicture& picture() const { return picture_; }
    void setAllExpanded(bool all);
    /// Shows as much as stays readable, around the action, and keeps doing so until the user pans or zooms.
    void fit();

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    void layOut();
    NodeId nodeAt(QPointF pixel) const;
    QString tooltipOf(NodeId node) const;

    Session& session_;
    TreePicture picture_;
    std::vector<bool> expanded_;
    /// What the user has opened or closed, which overrides the rest.
    std::map<NodeId, bool> chosen_;
    bool allExpanded_ = false;
    bool fitted_ = true;
};

/// A tree view with its buttons.
QWidget* makeTreePanel(Session& session);

} // namespace botscope
