#include "widgets/common/pan_zoom_view.h"

#include <QMouseEvent>

namespace botscope {

PanZoomView::PanZoomView(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport_.size = size();
}

void PanZoomView::setViewport(const Viewport& viewport) {
    viewport_ = viewport;
    viewport_.size = size();
    update();
}

void PanZoomView::zoomBy(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void PanZoomView::zoomAt(QPointF pixel, double factor) {
    viewport_.zoomAt(pixel, factor);
    Q_EMIT zoomed();
    update();
}

void PanZoomView::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.size = size();
}

void PanZoomView::wheelEvent(QWheelEvent* event) {
    constexpr double zoomPerNotch = 1.25;
    zoomAt(event->position(), std::pow(zoomPerNotch, static_cast<double>(event->angleDelta().y()) /
                                                         static_cast<int>(QWheelEvent::DefaultDeltasPerStep)));
}

void PanZoomView::mousePressEvent(QMouseEvent* event) {
    if (panButtons_.testFlag(event->button())) {
        grip_ = event->position();
    }
}

void PanZoomView::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_) {
        return;
    }
    viewport_.panBy(event->position() - *grip_);
    grip_ = event->position();
    Q_EMIT panned();
    update();
}

void PanZoomView::mouseReleaseEvent(QMouseEvent* event) {
    if (panButtons_.testFlag(event->button())) {
        grip_.reset();
    }
}

} // namespace botscope
