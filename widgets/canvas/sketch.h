// Draws shapes that are given in metres. Line widths and texts stay in pixels, whatever the zoom.
#pragma once

#include "widgets/common/theme.h"
#include "widgets/common/viewport.h"

#include <QPainter>
#include <QPainterPath>

namespace botscope {

/// Restores the painter's state when it goes.
class Sketch {
public:
    static constexpr double edgeMargin = 8;
    /// From this many pixels a metre, things are labelled.
    static constexpr double labelScale = 7;

    Sketch(QPainter& target, const Viewport& viewport, const Colours& palette);
    Sketch(const Sketch&) = delete;
    Sketch& operator=(const Sketch&) = delete;
    ~Sketch() { painter.restore(); }

    /// Sets the pen and the brush. An invalid colour leaves that part out.
    void style(const QColor& line, const QColor& fill = {}, double width = 1, Qt::PenStyle dashes = Qt::SolidLine);

    /// Whether anything within so many pixels of the point is in view.
    bool shows(Vec2 point, double pixels) const { return visible_.grown(pixels / view.scale).contains(point); }
    bool shows(const Rect& area) const { return visible_.touches(area); }
    /// A radius in pixels, but never too small to see.
    double pixels(double metres, double atLeast) const { return std::max(metres * view.scale, atLeast); }

    void line(Vec2 from, Vec2 to) { painter.drawLine(view.toScreen(from), view.toScreen(to)); }
    void disc(Vec2 centre, double radiusPixels) {
        painter.drawEllipse(view.toScreen(centre), radiusPixels, radiusPixels);
    }
    /// A small square, cheap enough to draw by the ten thousand.
    void dot(Vec2 centre, int sidePixels, const QColor& colour);
    void polyline(const std::vector<Vec2>& points) { painter.drawPolyline(onScreen(points)); }
    void diamond(Vec2 centre, double radiusPixels);
    void polygon(const Polygon& shape);
    /// In the pen's colour.
    void arrow(QPointF from, QPointF to);
    /// Centred on a point that lies so many pixels below `at`.
    void label(Vec2 at, double below, const QString& text, const QColor& colour);
    /// Reserves a part of the screen, unless some of it is reserved already. So crowded things give way to earlier
    /// ones.
    bool claim(const QRectF& box);
    QRectF boxOfCaption(Vec2 at, double below, const QString& text) const;
    /// A label that gives way, on a patch of the ground's colour. Tells whether there was room for it.
    bool caption(Vec2 at, double below, const QString& text, const QColor& colour);
    /// Text on a plate, with the given corner at `anchor`. Gives the plate.
    QRectF badge(QPointF anchor, Qt::Alignment corner, const QString& text, const QColor& colour);

    QPolygonF onScreen(const Ring& ring) const;

    QPainter& painter;
    const Viewport& view;
    const Colours& colours;

private:
    void intricatePolygon(const Polygon& shape);

    Rect visible_;
    std::vector<QRectF> claimed_;
};

} // namespace botscope
