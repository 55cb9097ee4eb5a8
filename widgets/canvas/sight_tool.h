// Points at anything in the world, and says why the selected agent does or does not see it.
#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/session/session.h"

#include <QCoreApplication>

namespace botscope {

class SightTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SightTool)

public:
    explicit SightTool(Session& session) : session_(session) {}

    QString hint() const override;
    QCursor cursor() const override { return pointedAt_.valid() ? Qt::PointingHandCursor : Qt::CrossCursor; }
    bool hasOwnHover() const override { return true; }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void cancel() override { pointedAt_ = {}; }
    void paint(Sketch& sketch) const override;

private:
    Session& session_;
    EntityId pointedAt_;
};

} // namespace botscope
