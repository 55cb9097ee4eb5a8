#include "widgets/canvas/map_painter.h"

#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {
namespace {

/// Pixels within which a marker's drawing stays.
constexpr double markerReach = 160;

/// Objects smaller than this many pixels are drawn as their boxes.
constexpr double speck = 7;
/// With more markers than this in view, each is a plain dot.
constexpr std::size_t crowd = 400;

/// The least of 1, 2, 5, 10, 20... that is at least as much.
double roundedUp(double wanted) {
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= wanted) {
            return power * factor;
        }
    }
    return power * 10;
}

/// Its tip stands on the place.
void paintPin(Sketch& sketch, Vec2 at, const QColor& colour) {
    const double size = sketch.pixels(0.6, 4);
    const QPointF tip = sketch.view.toScreen(at);
    sketch.style(colour, withAlpha(colour, 0.35), 1.3);
    sketch.painter.drawPolygon(QPolygonF{tip, tip + QPointF(-size, -2.2 * size), tip + QPointF(size, -2.2 * size)});
}

void paintMarker(Sketch& sketch, const Marker& marker) {
    const Colours& colours = sketch.colours;
    switch (marker.kind) {
    case ObjectKind::DominationPoint:
        paintFlag(sketch, marker.at, colours.faint, {});
        break;
    case ObjectKind::Resupply:
        paintCrate(sketch, marker.at, colours.orange);
        break;
    case ObjectKind::Item:
        paintToken(sketch, marker.at, colours.yellow);
        break;
    case ObjectKind::Enemy:
        sketch.style(colours.red, withAlpha(colours.red, 0.3));
        sketch.disc(marker.at, sketch.pixels(0.6, 3.5));
        break;
    case ObjectKind::Checkpoint:
        sketch.style(withAlpha(colours.violet, 0.6));
        sketch.diamond(marker.at, sketch.pixels(0.8, 4));
        break;
    case ObjectKind::Marker:
        paintPin(sketch, marker.at, colours.teal);
        break;
    default:
        sketch.style(colours.ofTeam(marker.team, colours.green), {}, 1, Qt::DashLine);
        sketch.disc(marker.at, sketch.pixels(1.6, 7));
    }
}

void forEachMultiple(double step, double from, double to, const auto& visit) {
    for (auto i = static_cast<std::int64_t>(std::ceil(from / step)); static_cast<double>(i) * step < to; ++i) {
        visit(static_cast<double>(i) * step);
    }
}

QColor colourOf(const MapObject& object, const Colours& colours) {
    const auto* marker = std::get_if<Marker>(&object.shape);
    const std::array byKind{colours.house,
                            colours.obstacle,
                            colours.faint,
                            colours.orange,
                            colours.ofTeam(marker != nullptr ? marker->team : Team::None, colours.green),
                            colours.violet,
                            colours.yellow,
                            colours.red,
                            colours.teal};
    return byKind[static_cast<std::size_t>(object.kind())];
}

/// Calls `use` with its name, if that is shown at this zoom, and the pixels below the marker at which it stands.
void withName(const Sketch& sketch, const MapObject& object, const auto& use) {
    const auto& marker = std::get<Marker>(object.shape);
    const bool isOneOfMany = marker.kind == ObjectKind::Item || marker.kind == ObjectKind::Enemy;
    const std::string& name = object.name.empty() ? marker.tag : object.name;
    if (!name.empty() && sketch.view.scale > (isOneOfMany ? Sketch::labelScale : 1)) {
        use(toQt(name), marker.kind == ObjectKind::Marker ? 10 : sketch.pixels(2, 8) + 10);
    }
}

void paintSolids(Sketch& sketch, const MapShapes& shapes, const std::set<ObjectId>& hidden) {
    const double pixel = 1 / sketch.view.scale;
    for (const MapShapes::Entry& entry : shapes.entries()) {
        if (!sketch.shows(entry.bounds.grown(pixel)) || entry.solids->empty() || hidden.contains(entry.object->id)) {
            continue;
        }
        if (std::max(entry.bounds.width(), entry.bounds.height()) >= speck * pixel) {
            paintObject(sketch, *entry.object, *entry.solids);
        } else {
            const QRectF box = sketch.view.toScreen(entry.bounds);
            sketch.painter.fillRect(QRect(box.topLeft().toPoint(), box.size().toSize().expandedTo({1, 1})),
                                    colourOf(*entry.object, sketch.colours));
        }
    }
}

void paintMarkers(Sketch& sketch, const MapShapes& shapes, bool duringRun, const std::set<ObjectId>& hidden) {
    // By the map's density rather than by what is in view, so that all parts of a picture agree.
    constexpr double usualViewPixels = 800.0 * 600;
    const double inView = usualViewPixels / (shapes.map()->bounds.area() * square(sketch.view.scale));
    const bool crowded = static_cast<double>(shapes.markerCount()) * std::min(1.0, inView) > crowd;
    int checkpoints = 0;
    for (const MapShapes::Entry& entry : shapes.entries()) {
        const auto* marker = std::get_if<Marker>(&entry.object->shape);
        if (marker == nullptr) {
            continue;
        }
        checkpoints += marker->kind == ObjectKind::Checkpoint ? 1 : 0;
        const bool inFrame = duringRun && (marker->kind == ObjectKind::Item || marker->kind == ObjectKind::Enemy);
        if (inFrame || !sketch.shows(marker->at, markerReach) || hidden.contains(entry.object->id)) {
            continue;
        }
        if (crowded) {
            sketch.dot(marker->at, 3, colourOf(*entry.object, sketch.colours));
            continue;
        }
        paintObject(sketch, *entry.object, {});
        if (marker->kind == ObjectKind::Checkpoint && !duringRun) {
            sketch.caption(marker->at, -sketch.pixels(0.8, 4) - 12, QString::number(checkpoints),
                           sketch.colours.violet);
        }
    }
}

} // namespace

void paintGround(Sketch& sketch, const Rect& bounds, double step) {
    constexpr double gridPixels = 24;
    const Viewport& view = sketch.view;
    const QRectF all({}, view.size);
    const Rect seen{bounds.nearestTo(view.visible().min), bounds.nearestTo(view.visible().max)};
    sketch.painter.setRenderHint(QPainter::Antialiasing, false);
    sketch.painter.fillRect(all, sketch.colours.outside);
    sketch.painter.fillRect(view.toScreen(seen), sketch.colours.paper);
    sketch.style(sketch.colours.grid);
    if (step > 0) {
        // Lines often fall exactly between two pixels, and a strip that is drawn later must choose the same one.
        const double bias = 1e-3 / view.scale;
        const double apart = step * roundedUp(std::max(1.0, gridPixels / view.scale / step));
        forEachMultiple(apart, seen.min.x, seen.max.x,
                        [&](double x) { sketch.line({x + bias, seen.min.y}, {x + bias, seen.max.y}); });
        forEachMultiple(apart, seen.min.y, seen.max.y,
                        [&](double y) { sketch.line({seen.min.x, y + bias}, {seen.max.x, y + bias}); });
    }
    sketch.style(sketch.colours.faint);
    sketch.painter.drawRect(view.toScreen(bounds).intersected(all.adjusted(-2, -2, 2, 2)));
    sketch.painter.setRenderHint(QPainter::Antialiasing);
}

void paintObject(Sketch& sketch, const MapObject& object, std::span<const Polygon> solids) {
    if (const auto* marker = std::get_if<Marker>(&object.shape)) {
        paintMarker(sketch, *marker);
        withName(sketch, object, [&](const QString& name, double below) {
            sketch.caption(marker->at, below, name, sketch.colours.faint);
        });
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

void paintObjects(Sketch& sketch, const MapShapes& shapes, bool duringRun, const std::set<ObjectId>& hidden) {
    paintSolids(sketch, shapes, hidden);
    paintMarkers(sketch, shapes, duringRun, hidden);
}

void claimNames(Sketch& sketch, const MapShapes& shapes) {
    if (shapes.markerCount() > crowd) {
        return;
    }
    for (const MapShapes::Entry& entry : shapes.entries()) {
        const auto* marker = entry.solids->empty() ? std::get_if<Marker>(&entry.object->shape) : nullptr;
        if (marker != nullptr && sketch.shows(marker->at, markerReach)) {
            withName(sketch, *entry.object, [&](const QString& name, double below) {
                sketch.claim(sketch.boxOfCaption(marker->at, below, name));
            });
        }
    }
}

void paintFaintly(Sketch& sketch, std::span<const Marker> markers) {
    sketch.painter.setOpacity(0.35);
    for (const Marker& marker : markers) {
        if (markers.size() > crowd) {
            sketch.dot(marker.at, 3, colourOf({{}, marker}, sketch.colours));
        } else if (sketch.shows(marker.at, markerReach)) {
            paintMarker(sketch, marker);
        }
    }
    sketch.painter.setOpacity(1);
}

void paintSelection(Sketch& sketch, const MapShapes& shapes, const std::set<ObjectId>& selected) {
    constexpr double markerPadding = 10;
    const bool crowded = selected.size() > crowd;
    const double pixel = 1 / sketch.view.scale;
    sketch.painter.setRenderHint(QPainter::Antialiasing, !crowded);
    sketch.style(sketch.colours.accent, {}, crowded ? 1 : 1.5);
    for (const MapShapes::Entry& entry : shapes.entries()) {
        if (!sketch.shows(entry.bounds.grown(2 * markerPadding * pixel)) || !selected.contains(entry.object->id)) {
            continue;
        }
        const Shape& shape = entry.object->shape;
        if (crowded && std::max(entry.bounds.width(), entry.bounds.height()) < speck * pixel) {
            sketch.dot(entry.bounds.centre(), 3, sketch.colours.accent);
        } else if (const auto* house = std::get_if<House>(&shape)) {
            sketch.polygon(house->footprint());
        } else if (const auto* polygon = std::get_if<Polygon>(&shape)) {
            sketch.polygon(*polygon);
        } else {
            sketch.disc(entry.bounds.centre(), markerPadding);
        }
    }
    sketch.painter.setRenderHint(QPainter::Antialiasing);
}

void paintMirror(Sketch& sketch, const Rect& bounds, Symmetry symmetry) {
    constexpr double crossPixels = 14;
    const Rect seen = sketch.view.visible();
    const Vec2 centre = bounds.centre();
    const Rect reach = symmetry == Symmetry::Centre ? Rect::around(centre, {}).grown(crossPixels / sketch.view.scale)
                                                    : Rect{seen.nearestTo(bounds.min), seen.nearestTo(bounds.max)};
    sketch.style(sketch.colours.teal, {}, 1.5, symmetry == Symmetry::Centre ? Qt::SolidLine : Qt::DashDotLine);
    if (symmetry == Symmetry::Centre || symmetry == Symmetry::LeftRight) {
        sketch.line({centre.x, reach.min.y}, {centre.x, reach.max.y});
    }
    if (symmetry == Symmetry::Centre || symmetry == Symmetry::TopBottom) {
        sketch.line({reach.min.x, centre.y}, {reach.max.x, centre.y});
    }
}

void paintImage(Sketch& sketch, const Rect& bounds, const QList<QImage>& levels, double opacity) {
    const QRectF whole = sketch.view.toScreen(bounds);
    // Shrunk by more than half, an image would lose its thin lines.
    const double wanted = whole.width() * sketch.painter.deviceTransform().m11();
    const auto smallest = std::ranges::find_if(levels.rbegin(), levels.rend(),
                                               [&](const QImage& level) { return level.width() >= wanted; });
    sketch.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    sketch.painter.setOpacity(opacity);
    sketch.painter.drawImage(whole, smallest != levels.rend() ? *smallest : levels.front());
    sketch.painter.setOpacity(1);
}

void paintScale(Sketch& sketch, double unitsPerMetre) {
    constexpr double barPixels = 36;
    constexpr double serif = 4;
    const double units = roundedUp(barPixels / sketch.view.scale * unitsPerMetre);
    const QPointF left(Sketch::edgeMargin + 2, sketch.view.size.height() - Sketch::edgeMargin - 2);
    const QPointF right = left + QPointF(units / unitsPerMetre * sketch.view.scale, 0);
    sketch.style(sketch.colours.faint);
    sketch.painter.drawPolyline(QPolygonF{left - QPointF(0, serif), left, right, right - QPointF(0, serif)});
    const QString text = unitsPerMetre == 1 ? QCoreApplication::translate("WorldPicture", "%1 m")
                                            : QCoreApplication::translate("WorldPicture", "%1 units");
    sketch.painter.drawText(right + QPointF(serif, 1), text.arg(shortNumber(units)));
}

void paintToken(Sketch& sketch, Vec2 at, const QColor& colour) {
    sketch.style(colour.darker(150), colour);
    sketch.disc(at, sketch.pixels(0.4, 2.5));
}

void paintFlag(Sketch& sketch, Vec2 at, const QColor& colour, TeamId owner) {
    const double radius = sketch.pixels(2, sketch.view.scale > 1 ? 8 : 4);
    sketch.style(colour, mixed(sketch.colours.paper, colour, owner.valid() ? 0.35 : 0.1), 1.5);
    sketch.disc(at, radius);
    // So that the owner does not rest on colour alone, every second team's flag flies to the left, and that of the
    // third and the fourth is square.
    const std::size_t look = owner.valid() ? owner.index() % 4 : 0;
    const double side = look % 2 == 0 ? 1 : -1;
    const QPointF foot = sketch.view.toScreen(at) + QPointF(-side * radius / 4, radius * 0.6);
    const QPointF top = foot - QPointF(0, radius * 1.2);
    const QPointF along(side * radius * 0.8, 0);
    const QPointF down(0, radius * 0.7);
    sketch.style(colour, owner.valid() ? colour : QColor());
    sketch.painter.drawLine(foot, top);
    if (look < 2) {
        sketch.painter.drawPolygon(QPolygonF{top, top + along + down / 2, top + down});
    } else {
        sketch.painter.drawPolygon(QPolygonF{top, top + along, top + along + down, top + down});
    }
}

void paintCrate(Sketch& sketch, Vec2 at, const QColor& colour) {
    const double half = sketch.pixels(1.4, sketch.view.scale > 1 ? 5 : 2.5);
    const QPointF middle = sketch.view.toScreen(at);
    sketch.style(colour, mixed(sketch.colours.paper, colour, 0.2));
    sketch.painter.drawRect(QRectF(middle - QPointF(half, half), QSizeF(2 * half, 2 * half)));
    sketch.painter.drawLine(middle - QPointF(half * 0.6, 0), middle + QPointF(half * 0.6, 0));
    sketch.painter.drawLine(middle - QPointF(0, half * 0.6), middle + QPointF(0, half * 0.6));
}

} // namespace botscope
