#include "widgets/editor/bounds_tool.h"

namespace botscope {

QString BoundsTool::hint() const {
    return tr("Drag the handles around the world to resize it. Its objects stay where they are. With symmetry, the "
              "opposite edge moves too.");
}

void BoundsTool::press(const Pointer& pointer) {
    held_ = editor().session().beginEditing() ? handles().at(pointer) : std::nullopt;
    grip_ = pointer.at;
    end_ = pointer.at;
}

void BoundsTool::move(const Pointer& pointer) {
    end_ = pointer.at;
    if (!held_) {
        const auto handle = handles().at(pointer);
        cursor_ = handle ? handles().cursorOf(*handle) : Qt::ArrowCursor;
        return;
    }
    const TurnedBox box = handles().dragged(*held_, grip_, pointer, editor().snapping());
    const Rect bounds = Rect::around(box.centre, box.size);
    propose([bounds](Map& map) { map.bounds = {rounded(bounds.min, nanometres), rounded(bounds.max, nanometres)}; });
}

void BoundsTool::release(const Pointer& /*pointer*/) {
    held_.reset();
    commit(tr("Resize the world"));
}

void BoundsTool::cancel() {
    held_.reset();
    EditingTool::cancel();
}

void BoundsTool::paint(Sketch& sketch) const {
    Handles(TurnedBox::of(shownMap().bounds), false).paint(sketch);
    if (held_) {
        paintReadout(sketch, end_, sizeText(shownMap().bounds.size()));
    }
}

} // namespace botscope
