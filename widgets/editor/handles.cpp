#include "widgets/editor/handles.h"

#include "widgets/common/pan_zoom_view.h"
#include "widgets/common/qt_text.h"

#include <QCoreApplication>

namespace botscope {
namespace {

// In pixels. Handles stand off the box, so that a small object can still be taken by its body.
constexpr double standOff = 6;
constexpr double stalk = 22;
constexpr double roomForAMiddle = 24;

constexpr double turnStep = 15;
constexpr double leastSide = 0.1;

} // namespace

std::vector<Handle> Handles::shown(double pixel) const {
    std::vector<Handle> handles;
    for (const double y : {-1, 0, 1}) {
        for (const double x : {-1, 0, 1}) {
            const bool cramped =
                (x == 0 && box_.size.x < roomForAMiddle * pixel) || (y == 0 && box_.size.y < roomForAMiddle * pixel);
            if (Handle{{x, y}}.turns() ? canTurn_ : !cramped) {
                handles.push_back({{x, y}});
            }
        }
    }
    return handles;
}

Vec2 Handles::placeOf(Handle handle, double pixel) const {
    const Vec2 half = box_.size / 2 + Vec2{standOff, standOff} * pixel;
    return box_.toWorld(handle.turns() ? Vec2{0, -half.y - stalk * pixel}
                                       : Vec2{handle.sides.x * half.x, handle.sides.y * half.y});
}

std::optional<Handle> Handles::at(const Pointer& pointer) const {
    const double pixel = pointer.reach / PanZoomView::reachPixels;
    for (const Handle handle : shown(pixel)) {
        if (pointer.isNear(placeOf(handle, pixel))) {
            return handle;
        }
    }
    return std::nullopt;
}

QCursor Handles::cursorOf(Handle handle) const {
    constexpr std::array shapes{Qt::SizeHorCursor, Qt::SizeFDiagCursor, Qt::SizeVerCursor, Qt::SizeBDiagCursor};
    const double eighths = (normalisedAngle(angleOf(handle.sides) + box_.rotation) + fullTurn) / (quarterTurn / 2);
    return handle.turns() ? Qt::PointingHandCursor
                          : shapes[static_cast<std::size_t>(nearestWhole(eighths)) % shapes.size()];
}

TurnedBox Handles::dragged(Handle handle, Vec2 grip, const Pointer& pointer, const Snapping& snapping) const {
    TurnedBox box = box_;
    if (handle.turns()) {
        const double angle = box.rotation + angleBetween(grip - box.centre, pointer.at - box.centre);
        box.rotation =
            normalisedAngle(snapping.appliesWith(pointer.modifiers) ? nearestWhole(angle / turnStep) * turnStep
                                                                    : rounded(angle, tenths));
        return box;
    }
    const Vec2 pull = unrotated(pointer.at - grip, direction(box.rotation));
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (const double side = handle.sides.*axis; side != 0) {
            // An upright box snaps its edge to the grid, and a turned one its size.
            const double fixedEdge = box.rotation == 0 ? box.centre.*axis - side * box.size.*axis / 2 : 0;
            const double edge = snapping.snap(fixedEdge + side * box.size.*axis + pull.*axis, pointer.modifiers);
            box.size.*axis = std::max(leastSide, side * (edge - fixedEdge));
        }
    }
    if (pointer.modifiers.testFlag(Qt::ShiftModifier) && box_.size.x > 0 && box_.size.y > 0) {
        box.size = box_.size * std::max(std::abs(handle.sides.x) * box.size.x / box_.size.x,
                                        std::abs(handle.sides.y) * box.size.y / box_.size.y);
    }
    const Vec2 growth = (box.size - box_.size) / 2;
    box.centre = box_.toWorld({handle.sides.x * growth.x, handle.sides.y * growth.y});
    return box;
}

void Handles::paint(Sketch& sketch) const {
    const double pixel = 1 / sketch.view.scale;
    for (const Handle handle : shown(pixel)) {
        const Vec2 place = placeOf(handle, pixel);
        if (handle.turns()) {
            sketch.style(sketch.colours.accent, sketch.colours.paper, 1.5);
            sketch.line(box_.toWorld({0, -box_.size.y / 2 - standOff * pixel}), place);
            sketch.disc(place, 4.5);
        }
    }
    for (const Handle handle : shown(pixel)) {
        if (!handle.turns()) {
            paintGrip(sketch, placeOf(handle, pixel));
        }
    }
}

void paintGrip(Sketch& sketch, Vec2 at, bool chosen) {
    sketch.dot(at, 8, sketch.colours.accent);
    if (!chosen) {
        sketch.dot(at, 6, sketch.colours.paper);
    }
}

void paintReadout(Sketch& sketch, Vec2 at, const QString& text) {
    constexpr double away = 16;
    const QPointF place = sketch.view.toScreen(at);
    const bool nearRightEdge = place.x() > sketch.view.size.width() * 0.7;
    sketch.badge(place + QPointF(nearRightEdge ? -away : away, away), nearRightEdge ? Qt::AlignRight : Qt::AlignLeft,
                 text, sketch.colours.text);
}

QString sizeText(Vec2 size) {
    return QCoreApplication::translate("Handles", "%1 × %2 m").arg(shortNumber(size.x), shortNumber(size.y));
}

} // namespace botscope
