// The world in the middle of the window: it draws the session's map and frame, and feeds the mouse to a tool.
#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/canvas/world_picture.h"
#include "widgets/common/pan_zoom_view.h"
#include "widgets/session/session.h"

namespace botscope {

class WorldCanvas : public PanZoomView {
    Q_OBJECT

public:
    explicit WorldCanvas(Session& session, QWidget* parent = nullptr);

    void setTool(std::unique_ptr<Tool> tool);
    const Overlays& overlays() const { return picture_.overlays; }
    void setOverlays(const Overlays& overlays);
    void setLayers(BackdropLayers layers);
    const WorldPicture& picture() const { return picture_; }
    /// As if the user had panned and zoomed there.
    void lookThrough(const Viewport& view);
    /// Keeps the selected agent in view.
    void setFollowing(bool following);
    void fitMap();
    /// Brings an area into the middle, zooming out only if it does not fit.
    void reveal(const Rect& area);

    /// What it shows now, without the selection and the tool.
    Drawing drawing() const;

    QSize sizeHint() const override;

Q_SIGNALS:
    void followingChanged(bool following);
    void pointerMoved(botscope::Vec2 at);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showMap();
    void showFrame();

    void follow();
    void redrawBackdrop();
    void paintSelection(Sketch& sketch) const;
    void feedTool(void (Tool::*handler)(const Pointer&), const QMouseEvent& event);

    Session& session_;
    WorldPicture picture_;
    std::unique_ptr<Tool> tool_;
    bool following_ = false;
    /// Until the user pans or zooms, the whole map stays in view as the widget changes size.
    bool fitted_ = true;

    QPixmap backdrop_;
    Viewport backdropView_;
};

} // namespace botscope
