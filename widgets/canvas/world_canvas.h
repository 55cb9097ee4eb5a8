// The world in the middle of the window: it draws the session's map and frame, and feeds the mouse to a tool.
#pragma once

#include "widgets/canvas/backdrop_cache.h"
#include "widgets/canvas/tool.h"
#include "widgets/canvas/trail_keeper.h"
#include "widgets/canvas/world_picture.h"
#include "widgets/common/pan_zoom_view.h"
#include "widgets/session/session.h"

namespace botscope {

class WorldCanvas : public PanZoomView {
    Q_OBJECT

public:
    explicit WorldCanvas(Session& session, QWidget* parent = nullptr);

    void setTool(std::unique_ptr<Tool> tool);
    const Tool* tool() const { return tool_.get(); }
    void cancelGesture();
    /// For a key that is also a menu's shortcut. Tells whether the tool used it.
    bool offerKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    const Overlays& overlays() const { return picture_.overlays; }
    void setOverlays(const Overlays& overlays);
    void setLayers(BackdropLayers layers);
    /// It is drawn for the place under the pointer. Empty draws nothing.
    void setPointerLayer(std::function<void(Sketch&, Vec2)> paint);
    const WorldPicture& picture() const { return picture_; }
    TrailKeeper& trails() { return trails_; }
    /// As if the user had panned and zoomed there.
    void lookThrough(const Viewport& view);
    /// Keeps the selected agent in view.
    void setFollowing(bool following);
    bool following() const { return following_; }
    void fitMap();
    /// Brings an area into the middle, and zooms only if it does not fit or would be hard to make out.
    void reveal(const Rect& area);

    /// Of the agent or else the candidate under the pointer; empty if there is neither.
    QString describe(Vec2 place, double within) const;

    /// What it shows now, without the selection and the tool, in that view and theme.
    Drawing drawing(const Viewport& view, Theme theme) const;

    QSize sizeHint() const override;

Q_SIGNALS:
    void followingChanged(bool following);
    void pointerMoved(botscope::Vec2 at);
    void pointerLeft();
    /// In the coordinates of the screen.
    void menuWanted(QPoint position);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void showMap();
    void askForMenu(QPointF position);
    QString describeCandidate() const;
    void showFrame();

    /// Moves the view only if the place is not well within it.
    void bringIntoView(Vec2 place);
    void paintSpotlight(Sketch& sketch) const;
    void follow();
    void redrawBackdrop();
    void paintStill(QPainter& painter, const Viewport& view) const;
    void feedTool(void (Tool::*handler)(const Pointer&), const QMouseEvent& event);

    Session& session_;
    TrailKeeper trails_;
    WorldPicture picture_;
    std::function<void(Sketch&, Vec2)> pointerLayer_;
    std::unique_ptr<Tool> tool_;
    bool following_ = false;
    /// Until the user pans or zooms, the whole map stays in view as the widget changes size.
    bool fitted_ = true;

    BackdropCache backdrop_;
};

} // namespace botscope
