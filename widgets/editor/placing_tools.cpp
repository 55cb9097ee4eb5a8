#include "widgets/editor/placing_tools.h"

#include "widgets/canvas/map_painter.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/map_edits.h"

namespace botscope {
namespace {

constexpr Vec2 usualHouse{24, 18};
constexpr Vec2 usualObstacle{10, 10};
/// Room for its walls and a door.
constexpr double smallestHouse = 8;
constexpr double thinnestObstacle = 0.5;

} // namespace

QString BoxTool::hint() const {
    return kind_ == ObjectKind::House
               ? tr("Drag out a house, or click for one of the usual size. Ctrl turns snapping off; Esc cancels.")
               : tr("Drag out an obstacle, or click for one of the usual size. Ctrl turns snapping off; Esc cancels.");
}

void BoxTool::press(const Pointer& pointer) {
    if (!session_.beginEditing()) {
        return;
    }
    start_ = pointer.snapped();
    end_ = *start_;
    dragged_ = false;
}

void BoxTool::move(const Pointer& pointer) {
    end_ = pointer.snapped();
    dragged_ = dragged_ || (start_ && end_ != *start_ && distance(*start_, pointer.at) > pointer.reach);
}

void BoxTool::release(const Pointer& pointer) {
    if (!start_) {
        return;
    }
    move(pointer);
    Shape made = shape();
    start_.reset();
    addObject(session_, std::move(made));
}

Rect BoxTool::box() const {
    const bool isHouse = kind_ == ObjectKind::House;
    if (!dragged_) {
        return Rect::around(*start_, isHouse ? usualHouse : usualObstacle);
    }
    const auto side = [&](double drawn) {
        return std::copysign(std::max(std::abs(drawn), isHouse ? smallestHouse : thinnestObstacle), drawn);
    };
    return Rect::spanning(*start_,
                          rounded(*start_ + Vec2{side(end_.x - start_->x), side(end_.y - start_->y)}, hundredths));
}

Shape BoxTool::shape() const {
    const Rect rect = box();
    if (kind_ != ObjectKind::House) {
        return Polygon::of(rect);
    }
    return House{.centre = rounded(rect.centre(), thousandths),
                 .size = rounded(rect.size(), thousandths),
                 .doors = {{Side::South}}};
}

void BoxTool::paint(Sketch& sketch) const {
    if (!start_) {
        return;
    }
    const MapObject ghost{{}, shape()};
    sketch.painter.setOpacity(0.6);
    paintObject(sketch, ghost, ghost.solids());
    sketch.painter.setOpacity(1);
    const Rect rect = box();
    sketch.badge(sketch.view.toScreen(rect.max) + QPointF(6, 6), Qt::AlignLeft,
                 tr("%1 × %2 m").arg(shortNumber(rect.width()), shortNumber(rect.height())), sketch.colours.text);
}

QString PolygonTool::hint() const {
    return tr("Click the corners of an obstacle. Enter finishes, Backspace removes the last, Esc cancels.");
}

void PolygonTool::press(const Pointer& pointer) {
    next_ = pointer.snapped();
    if (corners_.size() >= 3 && distance(pointer.at, corners_.front()) <= pointer.reach) {
        finish();
    } else if (session_.beginEditing() && (corners_.empty() || corners_.back() != next_)) {
        corners_.push_back(next_);
    }
}

void PolygonTool::doubleClick(const Pointer& /*pointer*/) {
    finish();
}

bool PolygonTool::key(Qt::Key key) {
    if (corners_.empty()) {
        return false;
    }
    if (key == Qt::Key_Backspace) {
        corners_.pop_back();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        finish();
    } else {
        return false;
    }
    return true;
}

void PolygonTool::finish() {
    if (corners_.size() >= 3) {
        addObject(session_, Polygon{std::exchange(corners_, {})});
    }
}

void PolygonTool::paint(Sketch& sketch) const {
    if (corners_.empty()) {
        return;
    }
    Ring outline = corners_;
    outline.push_back(next_);
    sketch.style(sketch.colours.accent, withAlpha(sketch.colours.obstacle, 0.5), 1.5);
    sketch.polygon({outline});
    sketch.style(sketch.colours.accent, sketch.colours.paper, 1.5);
    for (const Vec2 corner : corners_) {
        sketch.disc(corner, 3);
    }
}

QString MarkerTool::hint() const {
    return tr("Click to place: %1. Ctrl turns snapping off.").arg(toQt(nameOf(kind_)));
}

void MarkerTool::press(const Pointer& pointer) {
    addObject(session_, Marker{kind_, pointer.snapped()});
}

} // namespace botscope
