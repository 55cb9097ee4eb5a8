// What the left mouse button and the keys do on the canvas.
#pragma once

#include "widgets/canvas/map_shapes.h"
#include "widgets/canvas/sketch.h"

#include <QCursor>

namespace botscope {

struct Pointer {
    /// In metres.
    Vec2 at;
    Qt::KeyboardModifiers modifiers;
    /// How many metres count as "right here" at the present zoom.
    double reach = 0;
    const MapShapes* shapes = nullptr;

    /// To whole metres, unless Ctrl is held.
    Vec2 snap(Vec2 point) const { return rounded(point, modifiers.testFlag(Qt::ControlModifier) ? hundredths : 1); }
    Vec2 snapped() const { return snap(at); }
};

class Tool {
public:
    virtual ~Tool() = default;

    /// How to use it, for the status bar.
    virtual QString hint() const = 0;
    virtual QCursor cursor() const { return Qt::CrossCursor; }

    virtual void press(const Pointer& pointer) = 0;
    /// With or without the button down.
    virtual void move(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Comes in place of the second press.
    virtual void doubleClick(const Pointer& /*pointer*/) {}
    /// Tells whether it used the key.
    virtual bool key(Qt::Key /*key*/) { return false; }
    /// Drops the gesture that is under way.
    virtual void cancel() {}
    virtual void paint(Sketch& /*sketch*/) const {}
};

} // namespace botscope
