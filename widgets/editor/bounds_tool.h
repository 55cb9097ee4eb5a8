// Resizes the world.
#pragma once

#include "widgets/editor/editing_tool.h"
#include "widgets/editor/handles.h"

namespace botscope {

class BoundsTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(botscope::BoundsTool)

public:
    using EditingTool::EditingTool;

    QString hint() const override;
    QCursor cursor() const override { return cursor_; }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(Sketch& sketch) const override;

private:
    Handles handles() const { return {TurnedBox::of(editor().map().bounds), false}; }

    std::optional<Handle> held_;
    Vec2 grip_;
    Vec2 end_;
    QCursor cursor_ = Qt::ArrowCursor;
};

} // namespace botscope
