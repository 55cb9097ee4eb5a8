#include "widgets/editor/placing_tools.h"

#include "widgets/canvas/map_painter.h"
#include "widgets/common/qt_text.h"
#include "widgets/editor/handles.h"

#include <ranges>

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
               ? tr("Drag out a house, or click for one of the usual size. Ctrl inverts snapping; Esc cancels.")
               : tr("Drag out an obstacle, or click for one of the usual size. Ctrl inverts snapping; Esc cancels.");
}

void BoxTool::press(const Pointer& pointer) {
    if (!editor().session().beginEditing()) {
        return;
    }
    start_ = snapped(pointer);
    end_ = *start_;
    dragged_ = false;
}

void BoxTool::move(const Pointer& pointer) {
    end_ = snapped(pointer);
    dragged_ = dragged_ || (start_ && end_ != *start_ && distance(*start_, pointer.at) > pointer.reach);
}

void BoxTool::release(const Pointer& pointer) {
    if (!start_) {
        return;
    }
    move(pointer);
    Shape made = shape();
    start_.reset();
    editor().add(std::move(made));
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
    paintReadout(sketch, rect.max, sizeText(rect.size()));
}

QString PolygonTool::hint() const {
    return tr("Click the corners of an obstacle. Enter finishes, Backspace removes the last, Esc cancels.");
}

void PolygonTool::press(const Pointer& pointer) {
    next_ = snapped(pointer);
    if (corners_.size() >= 3 && distance(pointer.at, corners_.front()) <= pointer.reach) {
        finish();
    } else if (editor().session().beginEditing() && (corners_.empty() || corners_.back() != next_)) {
        corners_.push_back(next_);
    }
}

void PolygonTool::doubleClick(const Pointer& /*pointer*/) {
    finish();
}

bool PolygonTool::key(Qt::Key key, Qt::KeyboardModifiers /*modifiers*/) {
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
        editor().add(Polygon{std::exchange(corners_, {})});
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
    return tr("Click to place: %1. The next one is like the selected one. Ctrl inverts snapping.")
        .arg(toQt(nameOf(kind_)));
}

void MarkerTool::press(const Pointer& pointer) {
    Marker marker{kind_};
    if (const auto selected = editor().editable(editor().map());
        selected.size() == 1 && selected.front()->kind() == kind_) {
        marker = std::get<Marker>(selected.front()->shape);
    }
    marker.at = snapped(pointer);
    // In a game of teams, one that has no spawn gets this one; else the team of the nearest.
    const std::vector<Marker> spawns = editor().map().markers(ObjectKind::Spawn);
    if (kind_ == ObjectKind::Spawn && marker.team == Team::None && !spawns.empty()) {
        marker.team =
            std::ranges::min(spawns, {}, [&](const Marker& spawn) { return distance(spawn.at, marker.at); }).team;
    }
    const GameType& game = *editor().session().options().game;
    for (const SquadSpec& squad : std::views::reverse(game.squads)) {
        const Team team = teamNames.find(game.teamOf(squad)).value_or(Team::None);
        const bool lacking = std::ranges::find(spawns, team, &Marker::team) == spawns.end();
        if (kind_ == ObjectKind::Spawn && (lacking || marker.team == Team::None)) {
            marker.team = team;
        }
    }
    editor().add(marker);
}

void MarkerTool::paint(Sketch& sketch) const {
    if (kind_ != ObjectKind::Checkpoint || !documentIsShown()) {
        return;
    }
    const std::vector<Marker> checkpoints = shownMap().markers(kind_);
    std::vector<Vec2> route(checkpoints.size());
    std::ranges::transform(checkpoints, route.begin(), &Marker::at);
    sketch.style(withAlpha(sketch.colours.violet, 0.6), {}, 1, Qt::DashLine);
    sketch.polyline(route);
}

} // namespace botscope
