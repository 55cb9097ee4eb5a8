// Places and drags the two ends of the path probe.
#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/navigation/nav_lab.h"

#include <QCoreApplication>

namespace botscope {

class ProbeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ProbeTool)

public:
    explicit ProbeTool(NavLab& lab) : lab_(lab) {}

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override;
    void cancel() override;

private:
    NavLab& lab_;
    /// The end that is being dragged.
    Vec2 Segment::* held_ = nullptr;
    std::optional<Segment> before_;
};

} // namespace botscope
