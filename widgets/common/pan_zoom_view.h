// A widget onto a plane: the wheel zooms at the pointer, and dragging with the middle or right button pans.
#pragma once

#include "widgets/common/viewport.h"

#include <QWidget>

#include <optional>

namespace botscope {

class PanZoomView : public QWidget {
    Q_OBJECT

public:
    explicit PanZoomView(QWidget* parent = nullptr);

    const Viewport& viewport() const { return viewport_; }
    void setViewport(const Viewport& viewport);
    /// About the middle.
    void zoomBy(double factor);

Q_SIGNALS:
    void panned();
    void zoomed();

protected:
    /// The buttons that pan.
    void setPanButtons(Qt::MouseButtons buttons) { panButtons_ = buttons; }
    bool panning() const { return grip_.has_value(); }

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
};

} // namespace botscope
