// A widget onto a plane: the wheel zooms at the pointer, and dragging with the middle or right button pans.
#pragma once

#include "widgets/common/viewport.h"

#include <QWidget>

#include <optional>

namespace botscope {

class PanZoomView : public QWidget {
    Q_OBJECT

public:
    static constexpr double reachPixels = 7;

    explicit PanZoomView(QWidget* parent = nullptr);

    const Viewport& viewport() const { return viewport_; }
    void setViewport(const Viewport& viewport);
    /// About the middle.
    void zoomBy(double factor);
    /// `describe` gives the text that is shown beside the pointer, from the place under it and what counts as near.
    void setHoverText(std::function<QString(Vec2, double)> describe);
    /// Empty if there is nothing to say, or the pointer is elsewhere or busy.
    QString hoverText() const;
    /// Under the pointer if that is over the view, else in its middle.
    Vec2 placeOfInterest() const { return hover_ ? viewport_.toPlane(*hover_) : viewport_.centre; }
    /// How much of the plane counts as "right here" at the present zoom.
    double reach() const;

Q_SIGNALS:
    void panned();
    void zoomed();
    /// By the user or by the program.
    void viewportChanged();

protected:
    /// The buttons that pan.
    void setPanButtons(Qt::MouseButtons buttons) { panButtons_ = buttons; }
    bool panning() const { return grip_.has_value(); }

    void paintHover(QPainter& painter) const;

    void leaveEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void zoomAt(QPointF pixel, double factor);

    Viewport viewport_;
    Qt::MouseButtons panButtons_ = Qt::MiddleButton | Qt::RightButton;
    std::optional<QPointF> grip_;
    std::function<QString(Vec2, double)> describe_;
    std::optional<QPointF> hover_;
};

} // namespace botscope
