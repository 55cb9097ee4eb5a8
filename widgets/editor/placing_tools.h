// The tools that add an object: by dragging out a box, by clicking corners, or with one click.
#pragma once

#include "widgets/editor/editing_tool.h"

namespace botscope {

/// A house or a rectangular obstacle. A click without a drag gives one of a usual size.
class BoxTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(botscope::BoxTool)

public:
    BoxTool(MapEditor& editor, ObjectKind kind) : EditingTool(editor), kind_(kind) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { start_.reset(); }
    void paint(Sketch& sketch) const override;

private:
    Rect box() const;
    Shape shape() const;

    ObjectKind kind_;
    std::optional<Vec2> start_;
    Vec2 end_;
    bool dragged_ = false;
};

class PolygonTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(botscope::PolygonTool)

public:
    using EditingTool::EditingTool;

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { next_ = snapped(pointer); }
    void doubleClick(const Pointer& pointer) override;
    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override;
    void cancel() override { corners_.clear(); }
    void paint(Sketch& sketch) const override;

private:
    void finish();

    Ring corners_;
    Vec2 next_;
};

/// A new marker is like the selected one, if that is of its kind.
class MarkerTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(botscope::MarkerTool)

public:
    MarkerTool(MapEditor& editor, ObjectKind kind) : EditingTool(editor), kind_(kind) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void paint(Sketch& sketch) const override;

private:
    ObjectKind kind_;
};

} // namespace botscope
