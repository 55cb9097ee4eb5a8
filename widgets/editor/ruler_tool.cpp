#include "widgets/editor/ruler_tool.h"

#include "widgets/common/qt_text.h"
#include "widgets/editor/handles.h"

namespace botscope {

QString RulerTool::hint() const {
    return tr("Drag to measure. Ctrl inverts snapping.");
}

void RulerTool::press(const Pointer& pointer) {
    line_ = {snapped(pointer), snapped(pointer)};
    dragging_ = true;
}

void RulerTool::move(const Pointer& pointer) {
    if (dragging_) {
        line_.to = snapped(pointer);
    }
}

void RulerTool::cancel() {
    line_ = {};
    dragging_ = false;
}

QString RulerTool::reading() const {
    const Vec2 way = line_.to - line_.from;
    if (way == Vec2()) {
        return {};
    }
    return tr("%1 m at %2°\nx %3   y %4")
        .arg(shortNumber(length(way)), shortNumber(rounded(angleOf(way), tenths)), shortNumber(way.x),
             shortNumber(way.y));
}

void RulerTool::paint(Sketch& sketch) const {
    if (line_.from == line_.to) {
        return;
    }
    const Vec2 tick = normalised(perpendicular(line_.to - line_.from)) * (6 / sketch.view.scale);
    sketch.style(sketch.colours.accent, {}, 1.5);
    sketch.line(line_.from, line_.to);
    sketch.line(line_.from - tick, line_.from + tick);
    sketch.line(line_.to - tick, line_.to + tick);
    paintReadout(sketch, line_.to, reading());
}

} // namespace botscope
