#include "widgets/canvas/sketch.h"

#include "widgets/canvas/intricate_polygon.h"

#include <QPaintEngine>

namespace botscope {

Sketch::Sketch(QPainter& target, const Viewport& viewport, const Colours& palette)
    : painter(target), view(viewport), colours(palette), visible_(viewport.visible()) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
}

void Sketch::style(const QColor& line, const QColor& fill, double width, Qt::PenStyle dashes) {
    painter.setPen(line.isValid() ? QPen(line, width, dashes, Qt::FlatCap, Qt::BevelJoin) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
}

QPolygonF Sketch::onScreen(const Ring& ring) const {
    QPolygonF points;
    points.reserve(static_cast<qsizetype>(ring.size()));
    for (const Vec2 point : ring) {
        points << view.toScreen(point);
    }
    return points;
}

void Sketch::dot(Vec2 centre, int sidePixels, const QColor& colour) {
    if (shows(centre, sidePixels)) {
        const QPoint corner = (view.toScreen(centre) - QPointF(sidePixels, sidePixels) / 2).toPoint();
        painter.fillRect(corner.x(), corner.y(), sidePixels, sidePixels, colour);
    }
}

void Sketch::diamond(Vec2 centre, double radiusPixels) {
    const QPointF middle = view.toScreen(centre);
    const QPointF across(radiusPixels, 0);
    const QPointF down(0, radiusPixels);
    painter.drawConvexPolygon(QPolygonF{middle - down, middle + across, middle + down, middle - across});
}

void Sketch::intricatePolygon(const Polygon& shape) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (painter.brush() != Qt::NoBrush) {
        const double density = painter.deviceTransform().m11();
        painter.drawImage(QRectF({}, view.size), filledPicture(shape, view, density, painter.brush().color()));
    }
    if (painter.pen() != Qt::NoPen) {
        painter.setPen(QPen(painter.pen().color(), 0)); // A wider line is itself a polygon to fill.
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(onScreen(shape.outline));
        for (const Ring& hole : shape.holes) {
            painter.drawPolygon(onScreen(hole));
        }
    }
    painter.restore();
}

void Sketch::polygon(const Polygon& shape) {
    if (painter.paintEngine()->type() == QPaintEngine::Raster && isIntricate(shape, view)) {
        intricatePolygon(shape);
        return;
    }
    if (shape.holes.empty()) {
        painter.drawPolygon(onScreen(shape.outline));
        return;
    }
    QPainterPath path;
    path.addPolygon(onScreen(shape.outline));
    path.closeSubpath();
    for (const Ring& hole : shape.holes) {
        path.addPolygon(onScreen(hole));
        path.closeSubpath();
    }
    painter.drawPath(path);
}

void Sketch::arrow(QPointF from, QPointF to) {
    constexpr double headLength = 6;
    const QLineF shaft(from, to);
    const QPointF back = (from - to) * (std::min(headLength, shaft.length()) / std::max(shaft.length(), 1.0));
    const QPointF side(-back.y() / 2, back.x() / 2);
    painter.drawLine(shaft);
    painter.drawPolyline(QPolygonF{to + back + side, to, to + back - side});
}

void Sketch::label(Vec2 at, double below, const QString& text, const QColor& colour) {
    const QFontMetricsF metrics(painter.font(), painter.device());
    painter.setPen(colour);
    painter.drawText(view.toScreen(at) + QPointF(-metrics.horizontalAdvance(text) / 2, below + metrics.capHeight() / 2),
                     text);
}

bool Sketch::claim(const QRectF& box) {
    // No view has room for more, and each claim looks at all before it.
    constexpr std::size_t mostClaims = 1500;
    if (claimed_.size() >= mostClaims ||
        std::ranges::any_of(claimed_, [&](const QRectF& other) { return other.intersects(box); })) {
        return false;
    }
    claimed_.push_back(box);
    return true;
}

QRectF Sketch::boxOfCaption(Vec2 at, double below, const QString& text) const {
    const QFontMetricsF metrics(painter.font(), painter.device());
    QRectF box(0, 0, metrics.horizontalAdvance(text) + 4, metrics.ascent() + 1);
    box.moveCenter(view.toScreen(at) + QPointF(0, below));
    return box;
}

bool Sketch::caption(Vec2 at, double below, const QString& text, const QColor& colour) {
    const QRectF box = boxOfCaption(at, below, text);
    if (!claim(box)) {
        return false;
    }
    painter.fillRect(box, withAlpha(colours.paper, 0.7));
    label(at, below, text, colour);
    return true;
}

QRectF Sketch::badge(QPointF anchor, Qt::Alignment corner, const QString& text, const QColor& colour) {
    constexpr double padding = 6;
    constexpr double rounding = 4;
    const QFontMetricsF metrics(painter.font(), painter.device());
    QRectF plate(anchor, metrics.size(0, text) + QSizeF(2 * padding, padding));
    plate.translate(corner.testFlag(Qt::AlignRight) ? -plate.width() : 0,
                    corner.testFlag(Qt::AlignBottom) ? -plate.height() : 0);
    style(colours.grid, withAlpha(colours.paper, 0.9));
    painter.drawRoundedRect(plate, rounding, rounding);
    painter.setPen(colour);
    painter.drawText(plate.adjusted(padding, 0, 0, 0), Qt::AlignVCenter, text);
    return plate;
}

} // namespace botscope
