#include "core/behavior/runtime.h"

namespace botscope {
namespace {

using Index = std::size_t;

constexpr bool isFinished(Status status) {
    return status == Status::Success || status == Status::Failure;
}

/// Returns nodes to idle, halting those that run.
class Resetter {
public:
    Resetter(const Tree& tree, const TreeState& state, Trace* log)
        : nodes(tree.nodes.data()), statuses(state.statuses.data()), cells(state.cells.data()), trace(log) {}

    void reset(Index id) {
        if (statuses[id] == Status::Running) {
            halt(id);
        }
        statuses[id] = Status::Idle;
    }

protected:
    Index endOf(Index id) const { return nodes[id].end.index(); }

    void record(Index id, Status status, std::uint8_t note = 0) {
        if (trace != nullptr) {
            trace->steps.push_back({NodeId(id), status, note});
        }
    }

    /// The root is nobody's child, so 0 spares none.
    void resetChildren(Index id, Index spared = 0) {
        for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
            if (child != spared) {
                reset(child);
            }
        }
    }

    const Node* nodes;
    Status* statuses;
    double* cells;
    Trace* trace;

private:
    void halt(Index id) {
        resetChildren(id);
        record(id, Status::Halted);
    }
};

class Ticker : public Resetter {
public:
    Ticker(const Tree& tree, const TreeState& state, LeafHost& host, Tick now, Trace* log)
        : Resetter(tree, state, log), board_(state.values, log), host_(host), now_(now) {}

    /// Conditions are most of what a tick visits, so they are handled here, where the call can be inlined.
    Status tick(Index id) {
        if (nodes[id].type != NodeType::ScriptCondition) {
            return tickOther(id);
        }
        return conclude(id, nodes[id].script.run(board_) ? Status::Success : Status::Failure);
    }

private:
    Status conclude(Index id, Status status, std::uint8_t note = 0) {
        if (status != Status::Skipped) {
            statuses[id] = status;
        }
        record(id, status, note);
        return status;
    }

    bool starting(Index id) const { return statuses[id] != Status::Running; }
    double& cellOf(Index id) { return cells[nodes[id].cell]; }

    double number(Index id, std::size_t port) const {
        const Value& value = nodes[id].ports[port].read(board_.values());
        return value.isNumeric() ? value.x : 0;
    }

    Status tickOther(Index id) {
        switch (nodes[id].type) {
        case NodeType::Leaf:
            return leaf(id);
        case NodeType::Sequence:
            return conclude(id, resuming(id, Status::Success));
        case NodeType::Fallback:
            return conclude(id, resuming(id, Status::Failure));
        case NodeType::ReactiveSequence:
            return conclude(id, reactive(id, Status::Success));
        case NodeType::ReactiveFallback:
            return conclude(id, reactive(id, Status::Failure));
        case NodeType::Parallel:
            return conclude(id, parallel(id));
        case NodeType::Inverter:
            return conclude(id, mapping(id, Status::Failure, Status::Success));
        case NodeType::ForceSuccess:
            return conclude(id, mapping(id, Status::Success, Status::Success));
        case NodeType::ForceFailure:
            return conclude(id, mapping(id, Status::Failure, Status::Failure));
        case NodeType::SubTree:
            return conclude(id, passing(id));
        case NodeType::KeepRunningUntilFailure:
            return conclude(id, passing(id) == Status::Failure ? Status::Failure : Status::Running);
        case NodeType::Timeout:
            return conclude(id, timeout(id));
        case NodeType::Sleep:
            return conclude(id, timeIsUp(id) ? Status::Success : Status::Running);
        case NodeType::Script:
            nodes[id].script.run(board_);
            return conclude(id, Status::Success);
        case NodeType::AlwaysSuccess:
            return conclude(id, Status::Success);
        default:
            return conclude(id, Status::Failure);
        }
    }

    Status leaf(Index id) {
        const Node& node = nodes[id];
        const std::span own(cells + node.cell, node.leaf->cells);
        if (starting(id)) {
            std::ranges::fill(own, 0);
        }
        LeafCall call(node.ports, board_, own, host_, now_, starting(id));
        const Status status = node.leaf->tick(call);
        return conclude(id, status, call.note());
    }

    /// Sequence and Fallback. `goOn` is the child's result on which the next child runs.
    Status resuming(Index id, Status goOn) {
        bool allSkipped = starting(id);
        Index child = id + 1;
        // Found by walking, so that no stored number is ever used as an index.
        while (!starting(id) && static_cast<double>(child) < cellOf(id) && endOf(child) < endOf(id)) {
            child = endOf(child);
        }
        for (; child < endOf(id); child = endOf(child)) {
            const Status status = tick(child);
            if (status == Status::Running) {
                cellOf(id) = static_cast<double>(child);
                return status;
            }
            if (isFinished(status) && status != goOn) {
                resetChildren(id);
                return status;
            }
            allSkipped = allSkipped && status == Status::Skipped;
        }
        resetChildren(id);
        return allSkipped ? Status::Skipped : goOn;
    }

    /// The new branch starts before the old one is halted.
    Status reactive(Index id, Status goOn) {
        bool allSkipped = true;
        for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
            const Status status = tick(child);
            if (status != goOn && status != Status::Skipped) {
                resetChildren(id, status == Status::Running ? child : 0);
                return status;
            }
            allSkipped = allSkipped && status == Status::Skipped;
        }
        resetChildren(id);
        return allSkipped ? Status::Skipped : goOn;
    }

    Status parallel(Index id) {
        double children = 0;
        double successes = 0;
        double failures = 0;
        for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
            ++children;
            successes += statuses[child] == Status::Success ? 1 : 0;
            failures += statuses[child] == Status::Failure ? 1 : 0;
        }
        const auto threshold = [&](std::size_t port) {
            return number(id, port) < 0 ? children + number(id, port) + 1 : number(id, port);
        };
        for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
            if (!isFinished(statuses[child])) {
                const Status status = tick(child);
                successes += status == Status::Success ? 1 : 0;
                failures += status == Status::Failure ? 1 : 0;
            }
            const bool succeeded = successes >= threshold(0);
            if (succeeded || failures == threshold(1) || children - failures < threshold(0)) {
                resetChildren(id);
                return succeeded ? Status::Success : Status::Failure;
            }
        }
        return Status::Running;
    }

    Status passing(Index id) {
        const Status status = tick(id + 1);
        if (isFinished(status)) {
            reset(id + 1);
        }
        return status;
    }

    Status mapping(Index id, Status onSuccess, Status onFailure) {
        const Status status = passing(id);
        if (!isFinished(status)) {
            return status;
        }
        return status == Status::Success ? onSuccess : onFailure;
    }

    /// Arms the node's timer from its first port when it starts.
    bool timeIsUp(Index id) {
        constexpr double millisecondsPerSecond = 1000;
        if (starting(id)) {
            cellOf(id) = (now_ + ticksIn(number(id, 0) / millisecondsPerSecond)).value;
        }
        return now_.value >= cellOf(id);
    }

    Status timeout(Index id) {
        if (timeIsUp(id) && !starting(id) && number(id, 0) > 0) {
            reset(id + 1);
            return Status::Failure;
        }
        return passing(id);
    }

    Blackboard board_;
    LeafHost& host_;
    Tick now_;
};

} // namespace

Status tickTree(const Tree& tree, const TreeState& state, LeafHost& host, Tick now, Trace* trace) {
    Ticker ticker(tree, state, host, now, trace);
    const Status status = ticker.tick(0);
    if (isFinished(status)) {
        ticker.reset(0);
    }
    return status;
}

void haltTree(const Tree& tree, const TreeState& state, Trace* trace) {
    Resetter(tree, state, trace).reset(0);
}

} // namespace botscope
