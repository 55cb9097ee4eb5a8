#include "widgets/canvas/map_painter.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {
namespace {

/// Pixels within which a marker's drawing stays.
constexpr double markerReach = 60;

/// The least of 1, 2, 5, 10, 20... metres that is at least so many pixels long.
double roundLength(const Viewport& view, double pixels) {
    const double wanted = pixels / view.scale;
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= wanted) {
            return power * factor;
        }
    }
    return power * 10;
}

void paintMarker(Sketch& sketch, const Marker& marker) {
    const Colours& colours = sketch.colours;
    switch (marker.kind) {
    case ObjectKind::DominationPoint:
        paintDominationPoint(sketch, marker.at, Team::None);
        break;
    case ObjectKind::Resupply:
        paintResupply(sketch, marker.at);
        break;
    case ObjectKind::Item:
        paintItem(sketch, marker.at);
        break;
    case ObjectKind::Enemy:
        sketch.style(colours.red, withAlpha(colours.red, 0.3));
        sketch.disc(marker.at, sketch.pixels(0.6, 3.5));
        break;
    case ObjectKind::Checkpoint:
        sketch.style(withAlpha(colours.violet, 0.6));
        sketch.diamond(marker.at, sketch.pixels(0.8, 4));
        break;
    default:
        sketch.style(colours.ofTeam(marker.team, colours.green), {}, 1, Qt::DashLine);
        sketch.disc(marker.at, sketch.pixels(1.6, 7));
    }
}

} // namespace

void paintGround(Sketch& sketch, const Rect& bounds) {
    constexpr double gridPixels = 36;
    const Viewport& view = sketch.view;
    const QRectF all({}, view.size);
    const Rect seen{bounds.nearestTo(view.visible().min), bounds.nearestTo(view.visible().max)};
    sketch.painter.setRenderHint(QPainter::Antialiasing, false);
    sketch.painter.fillRect(all, sketch.colours.outside);
    sketch.painter.fillRect(view.toScreen(seen), sketch.colours.paper);
    sketch.style(sketch.colours.grid);
    const double step = roundLength(view, gridPixels);
    for (auto i = static_cast<std::int64_t>(std::ceil(seen.min.x / step)); static_cast<double>(i) * step < seen.max.x;
         ++i) {
        sketch.line({static_cast<double>(i) * step, seen.min.y}, {static_cast<double>(i) * step, seen.max.y});
    }
    for (auto i = static_cast<std::int64_t>(std::ceil(seen.min.y / step)); static_cast<double>(i) * step < seen.max.y;
         ++i) {
        sketch.line({seen.min.x, static_cast<double>(i) * step}, {seen.max.x, static_cast<double>(i) * step});
    }
    sketch.style(sketch.colours.faint);
    sketch.painter.drawRect(view.toScreen(bounds).intersected(all.adjusted(-2, -2, 2, 2)));
    sketch.painter.setRenderHint(QPainter::Antialiasing);
}

void paintObject(Sketch& sketch, const MapObject& object, std::span<const Polygon> solids) {
    if (const auto* marker = std::get_if<Marker>(&object.shape)) {
        paintMarker(sketch, *marker);
        if (!object.name.empty() && sketch.view.scale > 1) {
            sketch.label(marker->at, sketch.pixels(2, 8) + 10, toQt(object.name), sketch.colours.faint);
        }
        return;
    }
    const auto* house = std::get_if<House>(&object.shape);
    if (house != nullptr) {
        sketch.style({}, withAlpha(sketch.colours.house, 0.09));
        sketch.polygon(house->footprint());
    }
    const QColor colour = house != nullptr ? sketch.colours.house : sketch.colours.obstacle;
    sketch.style({}, colour);
    for (const Polygon& solid : solids) {
        sketch.polygon(solid);
    }
}

void paintObjects(Sketch& sketch, const MapShapes& shapes, bool duringRun) {
    for (const bool markers : {false, true}) {
        for (const MapShapes::Entry& entry : shapes.entries()) {
            const ObjectKind kind = entry.object->kind();
            const bool inFrame = duringRun && (kind == ObjectKind::Item || kind == ObjectKind::Enemy);
            if (std::holds_alternative<Marker>(entry.object->shape) == markers && !inFrame &&
                sketch.shows(entry.bounds.grown(markers ? markerReach / sketch.view.scale : 0))) {
                paintObject(sketch, *entry.object, *entry.solids);
            }
        }
    }
}

void paintScale(Sketch& sketch) {
    constexpr double barPixels = 36;
    constexpr double serif = 4;
    const double metres = roundLength(sketch.view, barPixels);
    const QPointF left(Sketch::edgeMargin + 2, sketch.view.size.height() - Sketch::edgeMargin - 2);
    const QPointF right = left + QPointF(metres * sketch.view.scale, 0);
    sketch.style(sketch.colours.faint);
    sketch.painter.drawPolyline(QPolygonF{left - QPointF(0, serif), left, right, right - QPointF(0, serif)});
    sketch.painter.drawText(right + QPointF(serif, 1),
                            QCoreApplication::translate("WorldPicture", "%1 m").arg(shortNumber(metres)));
}

void paintItem(Sketch& sketch, Vec2 at) {
    sketch.style(sketch.colours.yellow.darker(150), sketch.colours.yellow);
    sketch.disc(at, sketch.pixels(0.4, 2.5));
}

void paintDominationPoint(Sketch& sketch, Vec2 at, Team owner) {
    const QColor colour = sketch.colours.ofTeam(owner, sketch.colours.faint);
    const double radius = sketch.pixels(2, sketch.view.scale > 1 ? 8 : 4);
    sketch.style(colour, mixed(sketch.colours.paper, colour, owner == Team::None ? 0.1 : 0.35), 1.5);
    sketch.disc(at, radius);
    // Red's flag flies to the right and blue's to the left, so that the owner does not rest on colour alone.
    const QPointF foot =
        sketch.view.toScreen(at) + QPointF(owner == Team::Blue ? radius / 4 : -radius / 4, radius * 0.6);
    const QPointF top = foot - QPointF(0, radius * 1.2);
    sketch.style(colour, owner == Team::None ? QColor() : colour);
    sketch.painter.drawLine(foot, top);
    sketch.painter.drawPolygon(QPolygonF{top, top + QPointF(radius * (owner == Team::Blue ? -0.8 : 0.8), radius * 0.35),
                                         top + QPointF(0, radius * 0.7)});
}

void paintResupply(Sketch& sketch, Vec2 at) {
    const double half = sketch.pixels(1.4, sketch.view.scale > 1 ? 5 : 2.5);
    const QPointF middle = sketch.view.toScreen(at);
    sketch.style(sketch.colours.orange, mixed(sketch.colours.paper, sketch.colours.orange, 0.2));
    sketch.painter.drawRect(QRectF(middle - QPointF(half, half), QSizeF(2 * half, 2 * half)));
    sketch.painter.drawLine(middle - QPointF(half * 0.6, 0), middle + QPointF(half * 0.6, 0));
    sketch.painter.drawLine(middle - QPointF(0, half * 0.6), middle + QPointF(0, half * 0.6));
}

} // namespace botscope
