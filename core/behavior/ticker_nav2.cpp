// The control nodes of Nav2, the navigation stack of ROS 2.
#include "core/behavior/ticker.h"

namespace botscope {

/// The first cell points at the child whose turn it is, and the second counts recoveries or failures.
void Ticker::rewind(Index id) {
    cellOf(id, 0) = 0;
    cellOf(id, 1) = 0;
    resetChildren(id);
}

/// The cell holds the furthest child that has been running. A child before that one may run on without holding it up.
Status Ticker::pipeline(Index id) {
    double& furthest = cellOf(id);
    if (starting(id)) {
        furthest = 0;
    }
    Status result = Status::Skipped;
    for (Index child = id + 1; child < endOf(id) && result != Status::Failure; child = endOf(child)) {
        const Status status = tick(child);
        if (status == Status::Running && static_cast<double>(child) >= furthest) {
            furthest = static_cast<double>(child);
            return status;
        }
        if (status != Status::Skipped) {
            result = status == Status::Failure ? status : Status::Success;
        }
    }
    resetChildren(id);
    return result;
}

Ticker::Outcome Ticker::recovery(Index id) {
    const auto allowed = number(id, 0);
    if (!allowed) {
        rewind(id);
        return {Status::Failure, Remark::BadPort};
    }
    const Index work = id + 1;
    const Index remedy = endOf(work);
    double& recoveries = cellOf(id, 1);
    while (true) {
        const Index child = rememberedChild(id);
        const Status status = tick(child);
        if (status == Status::Running) {
            return status;
        }
        const bool goesOn =
            child == work ? status == Status::Failure && recoveries < *allowed : status == Status::Success;
        if (!goesOn) {
            rewind(id);
            return child == work ? status : Status::Failure;
        }
        reset(child);
        cellOf(id) = static_cast<double>(child == work ? remedy : work);
        if (child == remedy) {
            ++recoveries;
            if (mustYieldAfterRepeating(id)) {
                return Status::Running;
            }
        }
    }
}

Status Ticker::roundRobin(Index id) {
    double children = 0;
    for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
        ++children;
    }
    const bool wraps = number(id, 0).value_or(0) != 0;
    double& failures = cellOf(id, 1);
    double skips = 0;
    while (failures + skips < children) {
        const Index child = rememberedChild(id);
        const Status status = tick(child);
        if (status == Status::Running) {
            return status;
        }
        failures += status == Status::Failure ? 1 : 0;
        skips += status == Status::Skipped ? 1 : 0;
        const bool isLast = endOf(child) == endOf(id);
        if (isLast && !wraps) {
            break; // As in Nav2, even the last child's success is then a failure.
        }
        cellOf(id) = isLast ? 0 : static_cast<double>(endOf(child));
        if (status == Status::Success) {
            failures = 0;
            resetChildren(id);
            return status;
        }
    }
    rewind(id);
    return skips == children ? Status::Skipped : Status::Failure;
}

/// The cell holds the tick from which the child may start again. A parent that resets the node makes it forget that.
Ticker::Outcome Ticker::rateController(Index id) {
    const auto hertz = number(id, 0);
    if (!hertz) {
        reset(id + 1);
        return {Status::Failure, Remark::BadPort};
    }
    const bool isFresh = statuses_[id] == Status::Idle;
    if (!isFresh && starting(id + 1) && !timeIsUp(id)) {
        return keepWaiting(id);
    }
    const Status status = passing(id);
    if (isFresh || status == Status::Success) {
        cellOf(id) = (now_ + ticksIn(1 / *hertz)).value;
    }
    return status;
}

} // namespace botscope
