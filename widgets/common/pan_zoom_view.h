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
    Vec2 placeOfInterest() const { return hoveredPlace().value_or(viewport_.centre); }
    /// How much of the plane counts as "right here" at the present zoom.
    double reach() const;

Q_SIGNALS:
    void panned();
    void zoomed();
    /// By the user or by the program.
    void viewportChanged();
    /// The right button has been clicked without a drag.
    void rightClicked(QPointF position);

protected:
    /// The buttons that pan.
    void setPanButtons(Qt::MouseButtons buttons) { panButtons_ = buttons; }
    /// Nothing while the pointer is elsewhere or busy.
    std::optional<Vec2> hoveredPlace() const {
        return hover_ ? std::optional(viewport_.toPlane(*hover_)) : std::nullopt;
    }
    bool panning() const { return dragging_; }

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
    /// Whether the pointer has left the place where it took its grip. A click may wobble a little.
    bool dragging_ = false;
    std::function<QString(Vec2, double)> describe_;
    std::optional<QPointF> hover_;
};

} // namespace botscope
