// State machines and utility scoring.
#include "core/behavior/ticker.h"

#include <cassert>

namespace botscope {
namespace {

/// The cells of a machine, after those that its step carries.
enum MachineCell : std::uint8_t { CurrentState = MachineNoteCount, PendingTransition };

} // namespace

// A keyframe may be damaged, so the number is checked before it is used as an index.
Ticker::Index Ticker::storedIn(Index machine, std::size_t cell, NodeType type) {
    const double number = cellOf(machine, cell);
    if (!(number > static_cast<double>(machine) && number < static_cast<double>(endOf(machine)))) {
        return 0;
    }
    const auto id = static_cast<Index>(number);
    return nodes_[id].type == type && tree_.machineOf(NodeId(id)).index() == machine ? id : 0;
}

void Ticker::enter(Index machine, Index state, Index from, Index transition) {
    cellOf(machine, StateSince) = now_.value;
    cellOf(machine, StateFrom) = static_cast<double>(from);
    cellOf(machine, StateVia) = static_cast<double>(transition);
    cellOf(machine, CurrentState) = static_cast<double>(state);
    cellOf(machine, PendingTransition) = 0;
}

Ticker::Index Ticker::follow(Index machine, Index state, Index transition) {
    if (transition == 0 || !nodes_[transition].target.valid()) {
        return state;
    }
    reset(state);
    enter(machine, nodes_[transition].target.index(), state, transition);
    return nodes_[transition].target.index();
}

Ticker::Index Ticker::findTransition(Index machine, Index state, Status ended) {
    for (const Index owner : {machine, state}) {
        for (Index child = owner + 1; child < endOf(owner); child = endOf(child)) {
            const Node& node = nodes_[child];
            if (node.type != NodeType::Transition || (owner == machine && node.target.index() == state)) {
                continue;
            }
            const bool waitsForEnd = node.ports[TransitionOn].constant.type != ValueType::Unset;
            if (waitsForEnd != isFinished(ended)) {
                continue;
            }
            workEnded_ = ended;
            const Status status = tick(child);
            reset(child);
            if (status == Status::Success) {
                return child;
            }
        }
    }
    return 0;
}

Status Ticker::transition(Index id) {
    const Node& node = nodes_[id];
    if (isFinished(workEnded_) && !endMatches(node.ports[TransitionOn].constant, workEnded_)) {
        return Status::Failure;
    }
    return node.script.empty() || node.script.run(board_).truth ? Status::Success : Status::Failure;
}

/// It follows one `if` in a tick at most, so transitions that lead round in a circle cannot hang it.
Status Ticker::stateMachine(Index id) {
    Index current = starting(id) ? 0 : storedIn(id, CurrentState, NodeType::State);
    if (current == 0) {
        current = id + 1;
        while (nodes_[current].type != NodeType::State) {
            current = endOf(current);
        }
        assert(current < endOf(id));
        enter(id, current, 0, 0);
    }
    current = follow(id, current, storedIn(id, PendingTransition, NodeType::Transition));
    if (const Index taken = takenChild(id); taken != 0 && taken != current) {
        reset(current);
        enter(id, taken, current, 0);
        current = taken;
    }
    current = follow(id, current, findTransition(id, current, Status::Idle));

    cellOf(current) = 0;
    Status ended = tick(current);
    if (isFinished(ended)) {
        reset(current); // A precondition or a mock has spoken for the state.
    } else if (cellOf(current) != 0) {
        ended = cellOf(current) == static_cast<double>(Status::Success) ? Status::Success : Status::Failure;
    }
    if (isFinished(ended)) {
        cellOf(id, PendingTransition) = static_cast<double>(findTransition(id, current, ended));
    }
    for (std::size_t note = 0; note < MachineNoteCount; ++note) {
        board_.note(Value::number(cellOf(id, note)));
    }
    return Status::Running;
}

/// It runs for as long as the machine is in it. Its cell tells the machine if its work has ended in this tick, and how.
Status Ticker::state(Index id) {
    for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
        if (nodes_[child].type == NodeType::Transition) {
            continue;
        }
        if (const Status status = tick(child); isFinished(status)) {
            reset(child);
            cellOf(id) = static_cast<double>(status);
        }
        break;
    }
    return Status::Running;
}

/// Each option's cell gets its score with `keep`, or 0 if it is ruled out.
Ticker::Index Ticker::scoreOptions(Index id, Index running) {
    Index faulty = 0;
    for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
        const Node& option = nodes_[child];
        if (option.type != NodeType::Option) {
            continue;
        }
        const Value score =
            option.script.empty() ? Value() : option.script.evaluate(option.script.result(), board_, nullptr);
        const bool isNumber = score.isNumeric();
        cellOf(child) =
            isNumber && score.x > 0 ? scoreWithKeep(score.x, child == running ? number(id, 0).value_or(0) : 0) : 0;
        if (isTaken(child) && cellOf(child) == 0) {
            cellOf(child) = std::numeric_limits<double>::min(); // It is tried last, after all others have given way.
        }
        if (option.scoreSlot.valid()) {
            board_.post(option.scoreSlot, isNumber ? Value::number(rounded(score.x, thousandths)) : Value());
        }
        if (!isNumber && faulty == 0) {
            faulty = child;
        }
    }
    return faulty;
}

Ticker::Index Ticker::bestOption(Index id) {
    Index best = 0;
    double highest = 0;
    for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
        if (nodes_[child].type == NodeType::Option && cellOf(child) > highest) {
            highest = cellOf(child);
            best = child;
        }
    }
    return best;
}

/// Its step carries the number of the option that was running before, or 0.
Status Ticker::utility(Index id) {
    Index running = 0;
    for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
        running = starting(child) ? running : child;
    }
    const Index faulty = scoreOptions(id, running);
    Status result = Status::Failure;
    Index tried = bestOption(id);
    for (; tried != 0; tried = bestOption(id)) {
        cellOf(tried) = 0;
        if (const Status status = tick(tried); status == Status::Running || status == Status::Success) {
            result = status;
            break;
        }
    }
    resetChildren(id, result == Status::Running ? tried : 0);
    board_.note(Value::number(static_cast<double>(running)));
    if (faulty != 0) {
        board_.note(Value::number(static_cast<double>(faulty)), NoteRole::ScoreIsNoNumber);
    }
    return result;
}

} // namespace botscope
