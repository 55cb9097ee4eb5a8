#include "widgets/editor/select_tool.h"

#include "widgets/canvas/inspect_tool.h"
#include "widgets/common/qt_text.h"

namespace botscope {

QString SelectTool::hint() const {
    return tr("Click an object, or drag a band. Shift-click adds, Alt-click reaches what is covered, arrows nudge. The "
              "right button has a menu, and pans.");
}

void SelectTool::pickForMenu(const Pointer& pointer) {
    const std::vector<ObjectId> under = documentIsShown() ? objectsAt(pointer) : std::vector<ObjectId>();
    const auto isSelected = [this](ObjectId id) { return selection().objects().contains(id); };
    if (!under.empty() && std::ranges::none_of(under, isSelected)) {
        selection().setObjects({under.front()});
    }
}

const std::optional<Handles>& SelectTool::handles() const {
    const MapPtr map = documentIsShown() ? editor().session().document().shown() : nullptr;
    if (cache_.map != map || cache_.selection != selection().revision()) {
        cache_ = {map, selection().revision()};
        const auto objects = map ? editor().editable(*map) : std::vector<const MapObject*>();
        if (objects.size() > 1) {
            cache_.handles.emplace(TurnedBox::of(boundsOf(objects)), true);
        } else if (!objects.empty() && !std::holds_alternative<Marker>(objects.front()->shape)) {
            cache_.handles.emplace(TurnedBox::of(*objects.front()), true);
        }
    }
    return cache_.handles;
}

void SelectTool::press(const Pointer& pointer) {
    keyReleased();
    start_ = pointer.at;
    end_ = pointer.at;
    gripped_ = handles();
    if (const auto handle = gripped_ ? gripped_->at(pointer) : std::nullopt) {
        gesture_ = Gesture::Reshaping;
        handle_ = *handle;
        reshaped_ = gripped_->box();
        return;
    }
    // Before a run an agent stands on its spawn, which must stay within reach.
    const AgentId agent = agentNear(editor().session().shownFrame().get(), pointer.at, pointer.reach);
    const bool beforeRun = editor().session().playback().cursor() == Tick() && documentIsShown();
    if (agent.valid()) {
        selection().setAgent(agent);
    }
    const auto objects = objectsAt(pointer);
    const bool onMarker =
        !objects.empty() && std::holds_alternative<Marker>(pointer.shapes->map()->find(objects.front())->shape);
    if (agent.valid() && !(beforeRun && onMarker)) {
        selection().setObjects({});
    } else if (documentIsShown()) {
        pick(pointer);
    }
}

void SelectTool::pick(const Pointer& pointer) {
    const std::vector<ObjectId> under = objectsAt(pointer);
    Selection::Objects objects = selection().objects();
    const auto selected = std::ranges::find_if(under, [&](ObjectId id) { return objects.contains(id); });
    ObjectId hit = under.empty() ? ObjectId() : under.front();
    if (pointer.modifiers.testFlag(Qt::AltModifier) && !under.empty()) {
        hit = under[(selected == under.end() ? 1 : selected - under.begin() + 1) % under.size()];
    } else if (selected != under.end() && !std::holds_alternative<Marker>(editor().map().find(hit)->shape) &&
               !pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        hit = *selected; // What Alt-click has reached can be dragged.
    }
    const bool toggling = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (!toggling && !objects.contains(hit)) {
        objects.clear();
    }
    if (hit.valid() && !objects.insert(hit).second && toggling) {
        objects.erase(hit);
    }
    selection().setObjects(std::move(objects));
    gesture_ = hit.valid() ? Gesture::Holding : Gesture::Banding;
    if (const MapObject* object = editor().map().find(hit)) {
        const TurnedBox box = TurnedBox::of(*object);
        anchor_ = box.rotation == 0 ? object->bounds().min : box.centre;
    }
}

void SelectTool::proposeMove(Vec2 offset) {
    if (std::exchange(offset_, offset) != offset || !proposing()) {
        propose(editor().toEach([offset](MapObject& object) { object.moveBy(offset); }));
    }
}

void SelectTool::move(const Pointer& pointer) {
    end_ = pointer.at;
    if (gesture_ == Gesture::Holding && !pointer.isNear(start_)) {
        gesture_ = Gesture::Moving;
    }
    if (gesture_ == Gesture::Moving) {
        proposeMove(editor().snapping().snap(anchor_ + end_ - start_, pointer.modifiers) - anchor_);
    } else if (gesture_ == Gesture::Reshaping && gripped_) {
        reshaped_ = gripped_->dragged(handle_, start_, pointer, editor().snapping());
        propose(
            editor().toEach([from = gripped_->box(), to = reshaped_](MapObject& object) { refit(object, from, to); }));
    } else if (gesture_ == Gesture::None) {
        const auto& shown = handles();
        const auto handle = shown ? shown->at(pointer) : std::nullopt;
        cursor_ = shown && handle ? shown->cursorOf(*handle) : Qt::ArrowCursor;
    }
}

void SelectTool::release(const Pointer& pointer) {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (ended == Gesture::Moving) {
        commit(tr("Move"));
    } else if (ended == Gesture::Reshaping) {
        commit(handle_.turns() ? tr("Rotate") : tr("Resize"));
    } else if (ended == Gesture::Banding) {
        selectBand(pointer);
    }
}

void SelectTool::selectBand(const Pointer& pointer) {
    const Rect band = Rect::spanning(start_, pointer.at);
    Selection::Objects objects = selection().objects();
    for (const MapShapes::Entry& entry : pointer.shapes->entries()) {
        if (band.contains(entry.bounds.min) && band.contains(entry.bounds.max) &&
            selection().canPick(entry.object->id)) {
            objects.insert(entry.object->id);
        }
    }
    selection().setObjects(std::move(objects));
}

bool SelectTool::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    constexpr double leap = 10;
    constexpr std::array<Vec2, 4> leftUpRightDown{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    if (key < Qt::Key_Left || key > Qt::Key_Down || selection().objects().empty() ||
        (gesture_ != Gesture::None && gesture_ != Gesture::Nudging)) {
        return false;
    }
    // A key that is held repeats, and all of that is one gesture.
    const Vec2 sofar = std::exchange(gesture_, Gesture::Nudging) == Gesture::Nudging ? offset_ : Vec2();
    const double step = editor().snapping().step / (editor().snapping().appliesWith(modifiers) ? 1 : leap);
    proposeMove(sofar +
                leftUpRightDown[key - Qt::Key_Left] * (modifiers.testFlag(Qt::ShiftModifier) ? step * leap : step));
    return true;
}

void SelectTool::keyReleased() {
    if (gesture_ == Gesture::Nudging) {
        gesture_ = Gesture::None;
        commit(tr("Nudge"));
    }
}

void SelectTool::cancel() {
    gesture_ = Gesture::None;
    EditingTool::cancel();
}

void SelectTool::paint(Sketch& sketch) const {
    if (gesture_ == Gesture::Banding) {
        sketch.style(sketch.colours.accent, withAlpha(sketch.colours.accent, 0.12));
        sketch.painter.drawRect(sketch.view.toScreen(Rect::spanning(start_, end_)));
    } else if (gesture_ == Gesture::Reshaping) {
        Handles(reshaped_, true).paint(sketch);
        paintReadout(sketch, end_,
                     handle_.turns() ? tr("%1°").arg(shortNumber(reshaped_.rotation)) : sizeText(reshaped_.size));
    } else if (gesture_ == Gesture::Moving) {
        paintReadout(sketch, end_, tr("x %1   y %2").arg(shortNumber(offset_.x), shortNumber(offset_.y)));
    } else if (const auto& shown = handles()) {
        shown->paint(sketch);
    }
}

} // namespace botscope
