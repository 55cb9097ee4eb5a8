// The handles around a box: eight that resize it, and one that turns it.
#pragma once

#include "core/map/transform.h"
#include "widgets/canvas/tool.h"
#include "widgets/editor/map_editor.h"

namespace botscope {

struct Handle {
    /// Which sides it moves: -1, 0 or 1 along each of the box's axes. Zero for the one that turns.
    Vec2 sides;

    bool turns() const { return sides == Vec2(); }
};

class Handles {
public:
    Handles(const TurnedBox& box, bool canTurn) : box_(box), canTurn_(canTurn) {}

    const TurnedBox& box() const { return box_; }
    std::optional<Handle> at(const Pointer& pointer) const;
    QCursor cursorOf(Handle handle) const;
    /// The box after dragging a handle from `grip`. Shift keeps the proportions; turning snaps to 15 degrees.
    TurnedBox dragged(Handle handle, Vec2 grip, const Pointer& pointer, const Snapping& snapping) const;
    void paint(Sketch& sketch) const;

private:
    std::vector<Handle> shown(double pixel) const;
    Vec2 placeOf(Handle handle, double pixel) const;

    TurnedBox box_;
    bool canTurn_;
};

/// A small square to take hold of.
void paintGrip(Sketch& sketch, Vec2 at, bool chosen = false);
/// A figure beside a place, while it is being dragged.
void paintReadout(Sketch& sketch, Vec2 at, const QString& text);
/// "24 × 18 m".
QString sizeText(Vec2 size);

} // namespace botscope
