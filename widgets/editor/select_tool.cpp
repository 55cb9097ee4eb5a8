#include "widgets/editor/select_tool.h"

#include "widgets/editor/map_edits.h"

namespace botscope {

QString SelectTool::hint() const {
    return tr("Click an agent to inspect it, or drag an object to move it. The wheel zooms; the middle or right button "
              "pans.");
}

AgentId SelectTool::agentAt(const Pointer& pointer) const {
    const FramePtr frame = session_.shownFrame();
    AgentId nearest;
    double least = pointer.reach;
    for (std::size_t i = 0; frame && i < frame->scene->agentCount(); ++i) {
        const double gap = distance(pointer.at, frame->entities[i].position) - frame->entities[i].radius;
        if (gap < least) {
            least = gap;
            nearest = AgentId(i);
        }
    }
    return nearest;
}

void SelectTool::press(const Pointer& pointer) {
    Selection& selection = session_.selection();
    // Before a run an agent stands on its spawn, which must stay within reach: a click on the selected one goes
    // through.
    const AgentId agent = agentAt(pointer);
    if (agent.valid() && (agent != selection.agent() || session_.playback().cursor() > Tick())) {
        selection.setAgent(agent);
        selection.setObjects({});
        return;
    }
    if (pointer.shapes->map() != session_.document().shown()) {
        return;
    }
    const ObjectId hit = pointer.shapes->objectAt(pointer.at, pointer.reach);
    const bool toggling = pointer.modifiers.testFlag(Qt::ShiftModifier);
    Selection::Objects objects =
        toggling || selection.objects().contains(hit) ? selection.objects() : Selection::Objects();
    if (hit.valid() && !objects.insert(hit).second && toggling) {
        objects.erase(hit);
    }
    selection.setObjects(std::move(objects));
    gesture_ = hit.valid() ? Gesture::Holding : Gesture::Banding;
    start_ = pointer.at;
    end_ = pointer.at;
}

void SelectTool::move(const Pointer& pointer) {
    end_ = pointer.at;
    if (gesture_ == Gesture::Holding && distance(start_, end_) > pointer.reach && session_.beginEditing()) {
        gesture_ = Gesture::Moving;
    }
    if (gesture_ == Gesture::Moving) {
        session_.document().preview(withSelectionMoved(session_, pointer.snap(end_ - start_)));
    }
}

void SelectTool::release(const Pointer& pointer) {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (ended == Gesture::Moving) {
        moveSelection(session_, pointer.snap(pointer.at - start_));
    }
    if (ended != Gesture::Banding) {
        return;
    }
    const Rect band = Rect::spanning(start_, pointer.at);
    Selection::Objects objects = session_.selection().objects();
    for (const MapShapes::Entry& entry : pointer.shapes->entries()) {
        if (band.contains(entry.bounds.min) && band.contains(entry.bounds.max)) {
            objects.insert(entry.object->id);
        }
    }
    session_.selection().setObjects(std::move(objects));
}

void SelectTool::cancel() {
    if (std::exchange(gesture_, Gesture::None) == Gesture::Moving) {
        session_.document().cancelPreview();
    }
}

void SelectTool::paint(Sketch& sketch) const {
    if (gesture_ != Gesture::Banding) {
        return;
    }
    sketch.style(sketch.colours.accent, withAlpha(sketch.colours.accent, 0.12));
    sketch.painter.drawRect(sketch.view.toScreen(Rect::spanning(start_, end_)));
}

} // namespace botscope
