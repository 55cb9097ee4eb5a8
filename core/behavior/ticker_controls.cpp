// The controls beyond sequences and fallbacks.
#include "core/behavior/port_text.h"
#include "core/behavior/ticker.h"

#include <cassert>

namespace botscope {
namespace {

/// How the children of a parallel stand.
struct Tally {
    double children = 0;
    double successes = 0;
    double failures = 0;
    double skips = 0;

    void count(Status status) {
        if (status == Status::Success) {
            ++successes;
        } else if (status == Status::Failure) {
            ++failures;
        } else if (status == Status::Skipped) {
            ++skips;
        }
    }
};

/// A finished child keeps its status until the parallel ends. A skipped one is asked again in each tick.
Tally tallyOf(const Node* nodes, const Status* statuses, std::size_t id) {
    Tally tally;
    for (std::size_t child = id + 1; child < nodes[id].end.index(); child = nodes[child].end.index()) {
        ++tally.children;
        if (isFinished(statuses[child])) {
            tally.count(statuses[child]);
        }
    }
    return tally;
}

} // namespace

Ticker::Index Ticker::lastChild(Index id) const {
    assert(id + 1 < endOf(id));
    Index child = id + 1;
    while (endOf(child) < endOf(id)) {
        child = endOf(child);
    }
    return child;
}

/// The second cell counts the children that have been skipped since the node started.
Status Ticker::withMemory(Index id, bool yields) {
    double& skips = cellOf(id, 1);
    if (starting(id)) {
        skips = 0;
    }
    for (Index child = rememberedChild(id); child < endOf(id); child = endOf(child)) {
        cellOf(id) = static_cast<double>(child);
        const bool fresh = statuses_[child] == Status::Idle;
        const Status status = tick(child);
        if (status == Status::Failure) {
            resetChildren(id);
        }
        if (status == Status::Failure || status == Status::Running) {
            return status;
        }
        if (status == Status::Skipped) {
            ++skips;
        }
        if (yields && fresh && status == Status::Success && endOf(child) < endOf(id)) {
            cellOf(id) = static_cast<double>(endOf(child));
            return Status::Running;
        }
    }
    const bool allSkipped = skips == tallyOf(nodes_, statuses_, id).children;
    cellOf(id) = 0;
    resetChildren(id);
    return allSkipped ? Status::Skipped : Status::Success;
}

/// Nothing if the port holds no count that so many children can reach.
std::optional<double> Ticker::threshold(Index id, std::size_t port, double children) const {
    const auto count = number(id, port);
    if (!count || *count > children) {
        return std::nullopt;
    }
    return *count < 0 ? std::max(children + *count + 1, 0.0) : *count;
}

Ticker::Outcome Ticker::parallel(Index id) {
    Tally tally = tallyOf(nodes_, statuses_, id);
    const auto needed = threshold(id, 0, tally.children);
    const auto fatal = threshold(id, 1, tally.children);
    if (!needed || !fatal) {
        resetChildren(id);
        return {Status::Failure, Remark::BadPort};
    }
    const bool skipsCount = *number(id, 0) < 0;
    for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
        if (!isFinished(statuses_[child])) {
            tally.count(tick(child));
        }
        const bool succeeded = tally.successes + (skipsCount ? tally.skips : 0) >= *needed;
        if (succeeded || tally.failures == *fatal || tally.children - tally.failures < *needed) {
            resetChildren(id);
            return succeeded ? Status::Success : Status::Failure;
        }
    }
    return tally.skips == tally.children ? Status::Skipped : Status::Running;
}

Ticker::Outcome Ticker::parallelAll(Index id) {
    Tally tally = tallyOf(nodes_, statuses_, id);
    const auto fatal = threshold(id, 0, tally.children);
    if (!fatal) {
        resetChildren(id);
        return {Status::Failure, Remark::BadPort};
    }
    for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
        if (!isFinished(statuses_[child])) {
            tally.count(tick(child));
        }
    }
    if (tally.skips == tally.children) {
        return Status::Skipped;
    }
    if (tally.successes + tally.failures + tally.skips < tally.children) {
        return Status::Running;
    }
    resetChildren(id);
    return tally.failures >= *fatal ? Status::Failure : Status::Success;
}

/// IfThenElse, which latches its choice, and WhileDoElse.
Ticker::Outcome Ticker::branch(Index id, bool latches) {
    const Index test = id + 1;
    Index chosen = latches && !starting(id) ? rememberedChild(id) : test;
    if (const Index taken = takenChild(id); taken != 0 && taken != chosen) {
        chosen = test;
    }
    if (chosen == test) {
        const Status verdict = tick(test);
        const Index whenTrue = endOf(test);
        const Index whenFalse = endOf(whenTrue);
        if (verdict == Status::Skipped) {
            resetChildren(id);
            return {Status::Failure, Remark::SkippedCondition};
        }
        if (verdict == Status::Failure && whenFalse == endOf(id)) {
            // As in BehaviorTree.CPP, an IfThenElse leaves its condition holding the failure.
            if (!latches) {
                resetChildren(id);
            }
            return verdict;
        }
        if (verdict != Status::Running) {
            chosen = verdict == Status::Success ? whenTrue : whenFalse;
            if (const Index other = chosen == whenTrue ? whenFalse : whenTrue; other < endOf(id)) {
                reset(other);
            }
        }
    }
    const Status status = chosen == test ? Status::Running : tick(chosen);
    if (status != Status::Running) {
        resetChildren(id);
    } else if (latches) {
        cellOf(id) = static_cast<double>(chosen);
    }
    return status;
}

Status Ticker::choose(Index id) {
    Index chosen = id + 1;
    for (std::size_t port = 1; port < nodes_[id].ports.size() && !matches(input(id, 0), input(id, port), tree_.lexicon);
         ++port) {
        chosen = endOf(chosen);
    }
    if (const Index taken = takenChild(id); taken != 0) {
        chosen = taken;
    }
    for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
        if (child != chosen && !starting(child)) {
            reset(child);
        }
    }
    const Status status = tick(chosen);
    if (isFinished(status)) {
        resetChildren(id);
    }
    return status;
}

Status Ticker::tryCatch(Index id) {
    const Index handler = lastChild(id);
    Index child = starting(id) ? id + 1 : rememberedChild(id);
    while (true) {
        cellOf(id) = static_cast<double>(child);
        const Status status = tick(child);
        if (status == Status::Running) {
            return status;
        }
        if (child == handler) {
            resetChildren(id);
            return Status::Failure;
        }
        if (status == Status::Failure) {
            resetChildren(id);
            child = handler;
            continue;
        }
        child = endOf(child);
        if (child == handler) {
            const bool allSkipped = tallyOf(nodes_, statuses_, id).successes == 0;
            resetChildren(id);
            return allSkipped ? Status::Skipped : Status::Success;
        }
    }
}

void Ticker::catchOnHalt(Index id) {
    const bool canTick = host_ != nullptr || mocks_ != nullptr;
    if (canTick && number(id, 0).value_or(0) != 0 && rememberedChild(id) != lastChild(id)) {
        resetChildren(id);
        tick(lastChild(id));
    }
}

} // namespace botscope
