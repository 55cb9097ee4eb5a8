// Maps a plane onto a widget or an image, and pans and zooms.
#pragma once

#include "core/geometry/rect.h"

#include <QRectF>

namespace botscope {

struct Viewport {
    static constexpr double leastScale = 1e-5;
    static constexpr double greatestScale = 2000;

    /// The point of the plane that is in the middle.
    Vec2 centre;
    /// Pixels for each unit of the plane.
    double scale = 1;
    QSizeF size;

    bool operator==(const Viewport&) const = default;

    QPointF toScreen(Vec2 point) const {
        return {(point.x - centre.x) * scale + size.width() / 2, (point.y - centre.y) * scale + size.height() / 2};
    }
    QRectF toScreen(const Rect& rect) const { return {toScreen(rect.min), toScreen(rect.max)}; }
    Vec2 toPlane(QPointF pixel) const {
        return centre + Vec2{pixel.x() - size.width() / 2, pixel.y() - size.height() / 2} / scale;
    }
    Rect visible() const { return {toPlane({}), toPlane({size.width(), size.height()})}; }

    /// Shows all of `area`, with a margin in pixels.
    void fit(const Rect& area, double margin) {
        centre = area.centre();
        const double across = std::max(size.width() - 2 * margin, 1.0) / area.width();
        const double down = std::max(size.height() - 2 * margin, 1.0) / area.height();
        scale = std::clamp(std::min(across, down), leastScale, greatestScale);
    }

    /// What is under the pixel stays under it.
    void zoomAt(QPointF pixel, double factor) {
        const Vec2 before = toPlane(pixel);
        scale = std::clamp(scale * factor, leastScale, greatestScale);
        centre += before - toPlane(pixel);
    }

    void panBy(QPointF pixels) { centre -= Vec2{pixels.x(), pixels.y()} / scale; }
};

} // namespace botscope
