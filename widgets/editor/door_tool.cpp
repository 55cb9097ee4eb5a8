#include "widgets/editor/door_tool.h"

#include "widgets/common/qt_text.h"
#include "widgets/editor/handles.h"

namespace botscope {
namespace {

double along(Side side, Vec2 local) {
    return isHorizontal(side) ? local.x : local.y;
}

double distanceToWall(const House& house, Side side, Vec2 local) {
    return distance(house.wallOf(side).nearestTo(local), local);
}

Side nearestSide(const House& house, Vec2 local) {
    return std::ranges::min(allSides, {}, [&](Side side) { return distanceToWall(house, side, local); });
}

/// The middle of one end of its gap, in the world.
Vec2 endOf(const House& house, const Door& door, int end) {
    const Vec2 run = isHorizontal(door.side) ? Vec2{1, 0} : Vec2{0, 1};
    return house.toWorld(house.gapOf(door).centre() + run * (end * door.width / 2));
}

const House* houseIn(const Map& map, ObjectId id) {
    const MapObject* object = map.find(id);
    return object != nullptr ? std::get_if<House>(&object->shape) : nullptr;
}

void paintGap(Sketch& sketch, const House& house, const Door& door, double opacity) {
    Polygon gap = Polygon::of(house.gapOf(door));
    gap.forEachPoint([&](Vec2& corner) { corner = house.toWorld(corner); });
    sketch.style(sketch.colours.accent, withAlpha(sketch.colours.accent, opacity));
    sketch.polygon(gap);
}

} // namespace

QString DoorTool::hint() const {
    return tr("Click a house's wall to add a door. Drag a door to slide it, or its end to widen it; Delete removes the "
              "chosen one.");
}

std::optional<DoorTool::Target> DoorTool::targetIn(const MapObject& object, const House& house,
                                                   const Pointer& pointer) const {
    const Vec2 local = house.toLocal(pointer.at);
    for (std::size_t i = 0; i < house.doors.size(); ++i) {
        const Door& door = house.doors[i];
        const double fromMiddle = along(door.side, local) - door.offset;
        if (house.gapOf(door).grown(pointer.reach).contains(local)) {
            // However small it is on screen, its middle half slides it.
            const bool atAnEnd = std::abs(fromMiddle) > std::max(door.width / 4, door.width / 2 - pointer.reach);
            return Target{object.id, i, door, atAnEnd ? static_cast<int>(std::copysign(1, fromMiddle)) : 0};
        }
    }
    const Side side = nearestSide(house, local);
    if (distanceToWall(house, side, local) > pointer.reach) {
        return std::nullopt;
    }
    const Door door = fitted({side, editor().snapping().snap(along(side, local), pointer.modifiers)}, house);
    return Target{object.id, house.doors.size(), door, 0, true};
}

std::optional<DoorTool::Target> DoorTool::targetAt(const Pointer& pointer) const {
    std::optional<Target> found;
    for (const MapShapes::Entry& entry : pointer.shapes->entries()) {
        const auto* house = std::get_if<House>(&entry.object->shape);
        if (house != nullptr && entry.bounds.grown(pointer.reach).contains(pointer.at) &&
            selection().canPick(entry.object->id)) {
            if (auto target = targetIn(*entry.object, *house, pointer)) {
                found = std::move(target);
            }
        }
    }
    return documentIsShown() ? found : std::nullopt;
}

void DoorTool::proposeDoor(const Target& target, const Door& door) {
    propose([target, door](Map& map) {
        if (houseIn(map, target.house) != nullptr) {
            std::vector<Door>& doors = std::get<House>(map.find(target.house)->shape).doors;
            doors.resize(std::max(doors.size(), target.index + 1));
            doors[target.index] = door;
        }
    });
}

void DoorTool::press(const Pointer& pointer) {
    hovered_.reset();
    chosen_ = targetAt(pointer);
    if (!editor().session().beginEditing() || !chosen_) {
        return;
    }
    grip_ = pointer.at;
    selection().setObjects({chosen_->house});
    if (chosen_->isNew) {
        proposeDoor(*chosen_, chosen_->door);
    }
}

void DoorTool::move(const Pointer& pointer) {
    const House* house = chosen_ ? houseIn(editor().map(), chosen_->house) : nullptr;
    if (!grip_ || !chosen_ || house == nullptr) {
        hovered_ = targetAt(pointer);
        return;
    }
    if (!proposing() && distance(*grip_, pointer.at) <= pointer.reach / 2) {
        return;
    }
    const auto snap = [&](double metres) { return editor().snapping().snap(metres, pointer.modifiers); };
    const Vec2 local = house->toLocal(pointer.at);
    Door door = chosen_->door;
    if (const int end = chosen_->end; end != 0) {
        const double fixed = door.offset - end * door.width / 2;
        const double most = house->lengthOf(door.side) / 2 - house->wall - end * fixed;
        door.width = std::min(
            most, std::max(snap(end * (along(door.side, local) - fixed)), std::min(editor().snapping().step, 0.5)));
        door.offset = fixed + end * door.width / 2;
    } else {
        door.side = nearestSide(*house, local);
        const double held =
            door.side == chosen_->door.side ? along(door.side, house->toLocal(*grip_)) - door.offset : 0;
        door.offset = snap(along(door.side, local) - held);
    }
    proposeDoor(*chosen_, fitted(door, *house));
}

void DoorTool::release(const Pointer& /*pointer*/) {
    grip_.reset();
    commit(chosen_ && chosen_->isNew ? tr("Add a door") : tr("Change a door"));
}

bool DoorTool::key(Qt::Key key, Qt::KeyboardModifiers /*modifiers*/) {
    if (key != Qt::Key_Delete && key != Qt::Key_Backspace) {
        return false;
    }
    // With no door chosen the key does nothing, lest a second press take the house.
    const std::optional<Target> target = chosen_;
    cancel();
    const House* house = target ? houseIn(editor().map(), target->house) : nullptr;
    if (target && house != nullptr && target->index < house->doors.size()) {
        editor().edit(tr("Remove a door"), [&](Map& map) {
            std::vector<Door>& doors = std::get<House>(map.find(target->house)->shape).doors;
            doors.erase(doors.begin() + static_cast<std::ptrdiff_t>(target->index));
        });
    }
    return true;
}

void DoorTool::cancel() {
    grip_.reset();
    chosen_.reset();
    hovered_.reset();
    EditingTool::cancel();
}

void DoorTool::paint(Sketch& sketch) const {
    for (const bool isChosen : {false, true}) {
        const std::optional<Target>& target = isChosen ? chosen_ : hovered_;
        const House* house = target && documentIsShown() ? houseIn(shownMap(), target->house) : nullptr;
        if (!target || house == nullptr || (isChosen && target->index >= house->doors.size())) {
            continue;
        }
        const bool exists = target->index < house->doors.size();
        const Door& door = exists ? house->doors[target->index] : target->door;
        paintGap(sketch, *house, door, isChosen ? 0.5 : 0.25);
        if (exists) {
            paintGrip(sketch, endOf(*house, door, -1));
            paintGrip(sketch, endOf(*house, door, 1));
        }
        if (isChosen && grip_) {
            paintReadout(sketch, endOf(*house, door, 1), tr("%1 m wide").arg(shortNumber(door.width)));
        }
    }
}

} // namespace botscope
