// Measures a distance and an angle.
#pragma once

#include "widgets/editor/editing_tool.h"

namespace botscope {

class RulerTool : public EditingTool {
    Q_DECLARE_TR_FUNCTIONS(botscope::RulerTool)

public:
    using EditingTool::EditingTool;

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { dragging_ = false; }
    void cancel() override;
    void paint(Sketch& sketch) const override;

    /// Empty until something has been measured.
    QString reading() const;

private:
    Segment line_;
    bool dragging_ = false;
};

} // namespace botscope
