// The tool in hand where a run is watched: a click picks an agent, and a drag moves the view.
#pragma once

#include "widgets/canvas/tool.h"
#include "widgets/session/session.h"

#include <QCoreApplication>

namespace botscope {

/// The nearest agent within reach of a place; none if there is none. The frame may be null.
AgentId agentNear(const Frame* frame, Vec2 place, double reach);

/// Its name, its action and its stats, in a few lines. The frame must have it.
QString describeAgent(const Frame& frame, AgentId agent);

class InspectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(InspectTool)

public:
    explicit InspectTool(Session& session) : session_(session) {}

    QString hint() const override;
    QCursor cursor() const override { return Qt::ArrowCursor; }
    bool letsDragPan() const override { return true; }
    void press(const Pointer& pointer) override;
    void pickForMenu(const Pointer& pointer) override { press(pointer); }

private:
    Session& session_;
};

} // namespace botscope
