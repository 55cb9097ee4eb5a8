#include "core/behavior/decision.h"

namespace botscope {

void Decision::update(const Tree& tree, std::span<const Step> steps, Tick now) {
    NodeId stillRunning;
    NodeId succeeded;
    bool oldOneHalted = false;
    bool oldOneEnded = false;
    for (const Step& step : steps) {
        if (tree[step.node].role != NodeRole::Action) {
            continue;
        }
        oldOneEnded = oldOneEnded || (step.node == action && step.status != Status::Running);
        if (step.status == Status::Running) {
            stillRunning = step.node;
        } else if (step.status == Status::Success && !step.has(Remark::SuccessIf) && !step.has(Remark::PassedOver)) {
            succeeded = step.node;
        } else if (step.status == Status::Halted) {
            oldOneHalted = oldOneHalted || step.node == action;
            if (step.node == stillRunning) {
                stillRunning = NodeId();
            }
        }
    }
    const NodeId next = stillRunning.valid() ? stillRunning : succeeded;
    if (next != action || !running || (oldOneEnded && stillRunning.valid())) {
        started = now;
    }
    if (next != action) {
        previous = action;
        interrupted = oldOneHalted;
        action = next;
        since = now;
    }
    running = stillRunning.valid();
}

} // namespace botscope
