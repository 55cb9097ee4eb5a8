// Picks an agent or objects by click or rubber band, and drags objects.
#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/session/session.h"

#include <QCoreApplication>

namespace botscope {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(botscope::SelectTool)

public:
    explicit SelectTool(Session& session) : session_(session) {}

    QString hint() const override;
    QCursor cursor() const override { return Qt::ArrowCursor; }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override { press(pointer); }
    void cancel() override;
    void paint(Sketch& sketch) const override;

private:
    enum class Gesture : std::uint8_t { None, Holding, Moving, Banding };

    AgentId agentAt(const Pointer& pointer) const;

    Session& session_;
    Gesture gesture_ = Gesture::None;
    Vec2 start_;
    Vec2 end_;
};

} // namespace botscope
