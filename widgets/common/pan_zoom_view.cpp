#include "widgets/common/pan_zoom_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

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
    Q_EMIT viewportChanged();
    update();
}

void PanZoomView::setHoverText(std::function<QString(Vec2, double)> describe) {
    describe_ = std::move(describe);
    setMouseTracking(true);
}

double PanZoomView::reach() const {
    return reachPixels / viewport_.scale;
}

QString PanZoomView::hoverText() const {
    return hover_ && describe_ ? describe_(viewport_.toPlane(*hover_), reach()) : QString();
}

void PanZoomView::paintHover(QPainter& painter) const {
    constexpr double away = 18;
    constexpr double padding = 6;
    const QString text = hoverText();
    if (!hover_ || text.isEmpty() || QApplication::activePopupWidget() != nullptr) {
        return;
    }
    QRectF plate(*hover_ + QPointF(away, away), fontMetrics().size(0, text) + QSizeF(2 * padding, padding));
    plate.moveLeft(std::max(0.0, std::min(plate.left(), width() - plate.width() - 1)));
    if (plate.bottom() > height()) {
        plate.moveBottom(hover_->y() - away);
    }
    painter.setPen(palette().mid().color());
    painter.setBrush(palette().toolTipBase());
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(palette().toolTipText().color());
    painter.drawText(plate.adjusted(padding, 0, 0, 0), Qt::AlignVCenter, text);
}

void PanZoomView::leaveEvent(QEvent* /*event*/) {
    // A context menu's commands act where it was opened.
    if (QApplication::activePopupWidget() == nullptr) {
        hover_.reset();
    }
    update();
}

void PanZoomView::zoomBy(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void PanZoomView::zoomAt(QPointF pixel, double factor) {
    viewport_.zoomAt(pixel, factor);
    Q_EMIT zoomed();
    Q_EMIT viewportChanged();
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
    hover_ = event->buttons() == Qt::NoButton ? std::optional(event->position()) : std::nullopt;
    if (describe_) {
        update();
    }
    if (!grip_) {
        return;
    }
    constexpr double wobblePixels = 3;
    dragging_ = dragging_ || (event->position() - *grip_).manhattanLength() > wobblePixels;
    if (!dragging_) {
        return;
    }
    viewport_.panBy(event->position() - *grip_);
    grip_ = event->position();
    Q_EMIT panned();
    Q_EMIT viewportChanged();
    update();
}

void PanZoomView::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasClick = grip_ && !dragging_;
    if (panButtons_.testFlag(event->button()) || event->buttons() == Qt::NoButton) {
        grip_.reset();
        dragging_ = false;
    }
    if (wasClick && event->button() == Qt::RightButton) {
        hover_ = event->position();
        Q_EMIT rightClicked(event->position());
    }
}

} // namespace botscope
