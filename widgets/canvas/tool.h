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

    bool isNear(Vec2 point) const { return distance(at, point) <= reach; }
};

class Tool {
public:
    virtual ~Tool() = default;

    /// How to use it, for the status bar.
    virtual QString hint() const = 0;
    /// It is asked after each event.
    virtual QCursor cursor() const { return Qt::CrossCursor; }

    /// Whether it tells of what is under the pointer, so that nothing else should.
    virtual bool hasOwnHover() const { return false; }

    /// Whether a drag with the left button moves the view.
    virtual bool letsDragPan() const { return false; }

    /// The context menu is about to open there, and should act on what is under the pointer.
    virtual void pickForMenu(const Pointer& /*pointer*/) {}
    virtual void press(const Pointer& pointer) = 0;
    /// With or without the button down.
    virtual void move(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Comes in place of the second press.
    virtual void doubleClick(const Pointer& /*pointer*/) {}
    /// Tells whether it used the key.
    virtual bool key(Qt::Key /*key*/, Qt::KeyboardModifiers /*modifiers*/) { return false; }
    /// A key that was held has been let go, or the canvas has lost the keyboard.
    virtual void keyReleased() {}
    /// Drops the gesture that is under way.
    virtual void cancel() {}
    virtual void paint(Sketch& /*sketch*/) const {}
};

} // namespace botscope
