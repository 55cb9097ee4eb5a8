#include "widgets/canvas/backdrop_cache.h"

#include <QPainter>

namespace botscope {

const QPixmap& BackdropCache::pixmap(const Viewport& view, double pixelRatio, const Painter& paint) {
    const QSize pixels = (view.size * pixelRatio).toSize();
    const Vec2 shift = (view_.centre - view.centre) * (view.scale * pixelRatio);
    QRegion stale(QRect({}, pixels));
    if (pixmap_.size() != pixels || pixmap_.devicePixelRatio() != pixelRatio) {
        pixmap_ = QPixmap(pixels);
        pixmap_.setDevicePixelRatio(pixelRatio);
        view_ = view;
    } else if (view_.scale != view.scale || view_.size != view.size || std::abs(shift.x) >= pixels.width() ||
               std::abs(shift.y) >= pixels.height()) {
        view_ = view;
    } else {
        const QPoint whole = QPointF(shift.x, shift.y).toPoint();
        stale = {};
        if (!whole.isNull()) {
            pixmap_.scroll(whole.x(), whole.y(), pixmap_.rect(), &stale);
            view_.panBy(QPointF(whole) / pixelRatio);
        }
    }
    for (const QRect& strip : stale) {
        const QRectF area(QPointF(strip.topLeft()) / pixelRatio, QSizeF(strip.size()) / pixelRatio);
        QPainter painter(&pixmap_);
        painter.setClipRect(area);
        painter.translate(area.topLeft());
        paint(painter, {view_.toPlane(area.center()), view_.scale, area.size()});
    }
    return pixmap_;
}

} // namespace botscope
