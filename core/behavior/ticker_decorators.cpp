// The decorators, and the timers and watches that they share with leaves.
#include "core/behavior/port_text.h"
#include "core/behavior/ticker.h"

#include <cassert>

namespace botscope {
namespace {

/// A RecoveryNode and format 3's loops repeat inside one tick. Past this many nodes they wait for the next, so no tick
/// can hang.
constexpr std::size_t mostRepeatedNodes = 2000;

} // namespace

/// Ticks a decorator's child, and gives its status as it is.
Status Ticker::passing(Index id) {
    assert(id + 1 < endOf(id));
    const Status status = tick(id + 1);
    if (isFinished(status)) {
        reset(id + 1);
    }
    return status;
}

Status Ticker::mapping(Index id, Status onSuccess, Status onFailure) {
    const Status status = passing(id);
    if (!isFinished(status)) {
        return status;
    }
    return status == Status::Success ? onSuccess : onFailure;
}

Ticker::Outcome Ticker::resultIn(Index id, std::size_t port) const {
    const Status status = resultNamed(input(id, port), tree_.lexicon);
    return status == Status::Idle ? Outcome(Status::Failure, Remark::BadPort) : status;
}

bool Ticker::mustYieldAfterRepeating(Index id) {
    repeatedNodes_ += endOf(id) - id - 1;
    return repeatedNodes_ > mostRepeatedNodes;
}

/// Repeat and Retry. `goOn` is the child's result that is counted.
Ticker::Outcome Ticker::repeating(Index id, Status goOn) {
    const auto limit = number(id, 0);
    if (!limit) {
        reset(id + 1);
        return {Status::Failure, Remark::BadPort};
    }
    double& count = cellOf(id);
    if (!active(id)) {
        count = 0;
    }
    const auto more = [&] { return count < *limit || *limit == -1; };
    while (more()) {
        const bool fresh = statuses_[id + 1] == Status::Idle;
        const Status status = tick(id + 1);
        if (status != Status::Running) {
            reset(id + 1);
        }
        if (status != goOn) {
            return status;
        }
        ++count;
        if (fresh && more() && (tree_.source->format != 3 || mustYieldAfterRepeating(id))) {
            return Status::Running;
        }
    }
    reset(id + 1); // The limit may be a key that has dropped while the child ran.
    return goOn;
}

void Ticker::startTimer(Index id) {
    constexpr double millisecondsPerSecond = 1000;
    cellOf(id) = (now_ + ticksIn(number(id, 0).value_or(0) / millisecondsPerSecond)).value;
}

Status Ticker::keepWaiting(Index id) {
    board_.note(Value::number(cellOf(id)));
    return Status::Running;
}

Status Ticker::sleep(Index id) {
    if (starting(id)) {
        startTimer(id);
    }
    return timeIsUp(id) ? Status::Success : keepWaiting(id);
}

Status Ticker::timeout(Index id) {
    if (starting(id)) {
        startTimer(id);
    } else if (timeIsUp(id) && number(id, 0) > 0) {
        reset(id + 1);
        return Status::Failure;
    }
    return passing(id);
}

/// Even a delay of 0 waits for the next tick.
Status Ticker::delay(Index id) {
    if (!active(id)) {
        startTimer(id);
        return keepWaiting(id);
    }
    return timeIsUp(id) ? passing(id) : keepWaiting(id);
}

/// The cell holds the tick from which the child may start again. It outlasts a halt.
Ticker::Outcome Ticker::cooldown(Index id) {
    if (starting(id + 1) && !timeIsUp(id)) {
        keepWaiting(id);
        return resultIn(id, CooldownElse);
    }
    const Status status = passing(id);
    if (endMatches(input(id, CooldownAfter), status)) {
        startTimer(id);
    }
    return status;
}

/// The cell holds the child's result, once there is one.
Status Ticker::runOnce(Index id) {
    double& result = cellOf(id);
    if (result == 0) {
        const Status status = passing(id);
        if (isFinished(status)) {
            result = static_cast<double>(status);
        }
        return status;
    }
    if (number(id, 0).value_or(1) != 0) {
        return Status::Skipped;
    }
    return result == static_cast<double>(Status::Success) ? Status::Success : Status::Failure;
}

/// The running child is the latch, so a halt clears it.
Ticker::Outcome Ticker::precondition(Index id) {
    if (starting(id + 1) && !nodes_[id].script.run(board_).truth) {
        return resultIn(id, 0);
    }
    return passing(id);
}

Ticker::Outcome Ticker::blackboardCheck(Index id) {
    if (matches(input(id, 0), input(id, 1), tree_.lexicon)) {
        return passing(id);
    }
    reset(id + 1);
    return resultIn(id, 2);
}

/// The cell counts the items taken, so the list itself stays as it is.
Ticker::Outcome Ticker::loop(Index id) {
    const Node& node = nodes_[id];
    double& taken = cellOf(id);
    if (starting(id)) {
        taken = 0;
    }
    if (starting(id + 1)) {
        const std::string list = tree_.lexicon.spell(input(id, 0)).value_or("");
        const std::vector<std::string_view> items = itemsOf(list);
        if (!(taken >= 0 && taken < static_cast<double>(items.size()))) {
            return resultIn(id, 1);
        }
        const Value item =
            parseItem(items[static_cast<std::size_t>(taken)], node.builtIn->ports.back().type, tree_.lexicon);
        ++taken;
        if (item.type == ValueType::Unset) {
            return {Status::Failure, Remark::BadPort};
        }
        if (node.ports.back().slot.valid()) {
            board_.set(node.ports.back().slot, item);
            record(id, {Status::Running, Remark::NextItem});
        }
    }
    return passing(id) == Status::Failure ? Status::Failure : Status::Running;
}

/// What the game or the team writes is not counted, so a change of the value is an update too.
bool Ticker::wasUpdated(Index id) {
    const Slot slot = nodes_[id].ports.front().slot;
    const Value& value = input(id, 0);
    const std::array now{slot.valid() ? cells_[tree_.writeCounters[slot.index()]] : 0, static_cast<double>(value.type),
                         value.x, value.y};
    const std::span seen(&cellOf(id), now.size());
    const bool changed = !std::ranges::equal(now, seen);
    std::ranges::copy(now, seen.begin());
    return changed && value.type != ValueType::Unset;
}

} // namespace botscope
