#include "core/behavior/runtime.h"

#include "core/behavior/ticker.h"

#include <cassert>
#include <utility>

namespace botscope {
namespace {

WriteCounters countersOf(const Tree& tree, const TreeState& state) {
    return {tree.writeCounters, state.cells.data()};
}

/// A key that a hot reload has kept is left as it is.
void writePresets(const Tree& tree, const TreeState& state) {
    if (tree.presets.empty() || std::exchange(state.cells.back(), 1) != 0) {
        return;
    }
    for (const auto& [slot, value] : tree.presets) {
        if (state.values[slot.index()].type == ValueType::Unset) {
            writeKey(tree, state, slot, value);
        }
    }
}

void clearKeys(std::span<const Slot> slots, const TreeState& state) {
    for (const Slot slot : slots) {
        state.values[slot.index()] = {};
    }
}

/// A dry run's mocks give the world's answers, so only a real run clears those.
void prepareFilledKeys(const Tree& tree, const TreeState& state, Tick now, bool hasWorld) {
    if (tree.filled.time.valid()) {
        state.values[tree.filled.time.index()] = Value::number(rounded(now.seconds(), thousandths));
    }
    clearKeys(tree.filled.scores, state);
    if (hasWorld) {
        clearKeys(tree.filled.answers, state);
    }
}

Status tickRoot(Ticker ticker) {
    const Status status = ticker.tick(0);
    if (isFinished(status)) {
        ticker.reset(0);
    }
    return status;
}

} // namespace

Ticker::Ticker(const Tree& tree, const TreeState& state, LeafHost* host, const Status* mocks, Tick now, Trace* trace,
               const Order* orders)
    : tree_(tree),
      nodes_(tree.nodes.data()),
      statuses_(state.statuses.data()),
      cells_(state.cells.data()),
      board_(state.values, trace, countersOf(tree, state), host),
      host_(host),
      mocks_(mocks),
      orders_(orders),
      isSteered_(mocks != nullptr || orders != nullptr),
      now_(now),
      trace_(trace) {}

void Ticker::record(Index id, Outcome outcome) {
    if (trace_ != nullptr) {
        Step& step = trace_->steps.emplace_back();
        step = {NodeId(id), outcome.status, outcome.note};
    }
}

inline Status Ticker::conclude(Index id, Outcome outcome) {
    if (outcome.status != Status::Skipped || statuses_[id] == Status::Running) {
        statuses_[id] = outcome.status;
    }
    if (trace_ != nullptr) { // Asking here saves a call for each node.
        record(id, outcome);
    }
    return outcome.status;
}

inline Ticker::Outcome Ticker::condition(Index id) {
    const auto [truth, missing] = nodes_[id].script.run(board_);
    if (missing.valid()) {
        return {Status::Failure, Remark::MissingKey};
    }
    return truth ? Status::Success : Status::Failure;
}

/// Conditions are most of what a tick visits, so they are handled here, where the call can be inlined.
Status Ticker::tick(Index id) {
    if (nodes_[id].guarded || isSteered_) [[unlikely]] {
        return tickGuarded(id);
    }
    return conclude(id, nodes_[id].type == NodeType::ScriptCondition ? condition(id) : perform(id));
}

Status Ticker::tickGuarded(Index id) {
    const bool isOrdered = orders_ != nullptr && orders_[id].kind != Order::Kind::None;
    Outcome outcome = isOrdered ? obey(id) : checkPreconditions(id);
    if (outcome.status != Status::Idle) {
        // A precondition or an override has decided.
    } else if (mocks_ != nullptr && mocks_[id] != Status::Idle) {
        resetChildren(id);
        outcome = tree_.needsMock(NodeId(id)) ? Outcome(mocks_[id]) : Outcome(mocks_[id], Remark::Forced);
    } else if (!tree_.labels[id].fault.empty()) {
        outcome = {Status::Failure, Remark::Faulty};
    } else {
        outcome = perform(id);
    }
    if (isOrdered) {
        outcome = afterObeying(id, outcome);
    }
    if (isFinished(outcome.status)) {
        runHook(id, outcome.status == Status::Success ? Hook::OnSuccess : Hook::OnFailure);
        runHook(id, Hook::Post);
    }
    return conclude(id, outcome);
}

/// Idle if none of them decides.
Ticker::Outcome Ticker::checkPreconditions(Index id) {
    constexpr std::array results{Status::Failure, Status::Success, Status::Skipped, Status::Skipped};
    for (const auto& [hook, script] : nodes_[id].hooks) {
        const bool checked = statuses_[id] == Status::Idle ? isPrecondition(hook) : active(id) && hook == Hook::While;
        if (checked && script.run(board_).truth != (hook == Hook::While)) {
            reset(id);
            return {results[static_cast<std::size_t>(hook)], remarkOf(hook)};
        }
    }
    return Status::Idle;
}

Ticker::Outcome Ticker::obey(Index id) {
    switch (orders_[id].kind) {
    case Order::Kind::Hold:
        reset(id);
        return {Status::Failure, Remark::HeldBack};
    case Order::Kind::GiveWay:
        reset(id);
        return {Status::Failure, Remark::PassedOver};
    case Order::Kind::Skip:
        reset(id);
        return {Status::Success, Remark::PassedOver};
    case Order::Kind::Restart:
        reset(id);
        return Status::Idle;
    default:
        return Status::Idle;
    }
}

Ticker::Outcome Ticker::afterObeying(Index id, Outcome outcome) {
    const Order& order = orders_[id];
    const bool passes = order.kind == Order::Kind::Pass;
    const bool isChanged = passes ? outcome.status == Status::Failure : !order.isTaken();
    if (isChanged || order.subject.index() == id) {
        board_.note(Value::point({static_cast<double>(order.subject.value), static_cast<double>(order.until.value)}),
                    NoteRole::Overridden);
    }
    return passes && isChanged ? Outcome(Status::Success, Remark::TakenAsTrue) : outcome;
}

Ticker::Index Ticker::takenChild(Index id) const {
    for (Index child = id + 1; isTaken(id) && child < endOf(id); child = endOf(child)) {
        if (isTaken(child)) {
            return child;
        }
    }
    return 0;
}

void Ticker::runHook(Index id, Hook hook) {
    if (const Script* script = nodes_[id].guarded ? nodes_[id].hook(hook) : nullptr) {
        script->run(board_);
    }
}

void Ticker::halt(Index id) {
    const bool running = statuses_[id] == Status::Running;
    if (nodes_[id].type == NodeType::TryCatch && running) {
        catchOnHalt(id);
    } else if (nodes_[id].type == NodeType::SequenceStar) {
        cellOf(id) = 0;
    } else if (nodes_[id].type == NodeType::Recovery || nodes_[id].type == NodeType::RoundRobin) {
        rewind(id);
    }
    resetChildren(id);
    if (running) {
        runHook(id, Hook::OnHalted);
        record(id, Status::Halted);
    }
}

void Ticker::resetChildren(Index id, Index spared) {
    for (Index child = id + 1, end = endOf(id); child < end; child = endOf(child)) {
        if (child != spared) {
            reset(child);
        }
    }
}

Ticker::Outcome Ticker::perform(Index id) {
    switch (nodes_[id].type) {
    case NodeType::Leaf:
        return leaf(id);
    case NodeType::ReactiveSequence:
        return reactive(id, Status::Success);
    case NodeType::ReactiveFallback:
        return reactive(id, Status::Failure);
    case NodeType::Sequence:
        return resuming(id, Status::Success, false);
    case NodeType::Fallback:
        return resuming(id, Status::Failure, false);
    default:
        return performRare(id);
    }
}

Ticker::Outcome Ticker::performRare(Index id) {
    using enum Status;
    switch (nodes_[id].type) {
    case NodeType::AsyncSequence:
    case NodeType::AsyncFallback:
        return resuming(id, nodes_[id].type == NodeType::AsyncSequence ? Success : Failure, true);
    case NodeType::SequenceWithMemory:
    case NodeType::SequenceStar:
        return withMemory(id, nodes_[id].type == NodeType::SequenceWithMemory);
    case NodeType::Parallel:
        return parallel(id);
    case NodeType::ParallelAll:
        return parallelAll(id);
    case NodeType::IfThenElse:
    case NodeType::WhileDoElse:
        return branch(id, nodes_[id].type == NodeType::IfThenElse);
    case NodeType::Switch:
        return choose(id);
    case NodeType::TryCatch:
        return tryCatch(id);
    case NodeType::PipelineSequence:
        return pipeline(id);
    case NodeType::Recovery:
        return recovery(id);
    case NodeType::RoundRobin:
        return roundRobin(id);
    case NodeType::RateController:
        return rateController(id);
    case NodeType::Inverter:
        return mapping(id, Failure, Success);
    case NodeType::ForceSuccess:
        return mapping(id, Success, Success);
    case NodeType::ForceFailure:
        return mapping(id, Failure, Failure);
    case NodeType::StateMachine:
        return stateMachine(id);
    case NodeType::State:
        return state(id);
    case NodeType::Transition:
        return transition(id);
    case NodeType::Utility:
        return utility(id);
    case NodeType::Cooldown:
        return takenChild(id) != 0 ? Outcome(passing(id)) : cooldown(id);
    case NodeType::Option:
    case NodeType::SubTree:
        return passing(id);
    case NodeType::KeepRunningUntilFailure:
        return passing(id) == Failure ? Failure : Running;
    case NodeType::Repeat:
        return repeating(id, Success);
    case NodeType::Retry:
        return repeating(id, Failure);
    case NodeType::Timeout:
        return timeout(id);
    case NodeType::Delay:
        return delay(id);
    case NodeType::RunOnce:
        return runOnce(id);
    case NodeType::Precondition:
        return takenChild(id) != 0 ? Outcome(passing(id)) : precondition(id);
    case NodeType::BlackboardCheck:
        return blackboardCheck(id);
    case NodeType::Loop:
        return loop(id);
    case NodeType::SkipUnlessUpdated:
        return !starting(id + 1) || wasUpdated(id) ? passing(id) : Skipped;
    case NodeType::WaitValueUpdate:
        return !starting(id + 1) || wasUpdated(id) ? passing(id) : Running;
    case NodeType::WasEntryUpdated:
        return wasUpdated(id) ? Success : Failure;
    case NodeType::Sleep:
        return sleep(id);
    case NodeType::ScriptCondition:
        return condition(id);
    case NodeType::Script:
        return nodes_[id].script.run(board_).missing.valid() ? Outcome(Failure, Remark::MissingKey) : Success;
    case NodeType::SetBlackboard:
        board_.set(nodes_[id].ports[1].slot, input(id, 0));
        return Success;
    case NodeType::UnsetBlackboard:
        board_.set(nodes_[id].ports[0].slot, {});
        return Success;
    case NodeType::AlwaysSuccess:
        return Success;
    case NodeType::Foreign:
        return endOf(id) > id + 1 ? resuming(id, Success, false) : Failure;
    default:
        return Failure;
    }
}

Ticker::Outcome Ticker::leaf(Index id) {
    const Node& node = nodes_[id];
    const std::span own(cells_ + node.cell, node.leaf->cells);
    if (starting(id) && !node.leaf->remembers) {
        std::ranges::fill(own, 0);
    }
    LeafCall call(*node.leaf, node.ports, board_, own, *host_, now_, starting(id), NodeId(id));
    const Status status = node.leaf->tick(call);
    return {status, call.note()};
}

/// `goOn` is the child's result on which the next child runs. The new branch starts before the old one is halted.
Status Ticker::reactive(Index id, Status goOn) {
    bool allSkipped = true;
    for (Index child = id + 1, end = endOf(id); child < end; child = endOf(child)) {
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

// Found by walking, so that no stored number is ever used as an index.
Ticker::Index Ticker::rememberedChild(Index id) {
    Index child = id + 1;
    while (static_cast<double>(child) < cellOf(id) && endOf(child) < endOf(id)) {
        child = endOf(child);
    }
    return child;
}

/// Sequence and Fallback, and their asynchronous kinds.
Status Ticker::resuming(Index id, Status goOn, bool yields) {
    for (Index child = starting(id) ? id + 1 : rememberedChild(id); child < endOf(id); child = endOf(child)) {
        const bool fresh = statuses_[child] == Status::Idle;
        const Status status = tick(child);
        if (status == Status::Running) {
            cellOf(id) = static_cast<double>(child);
            return status;
        }
        if (isFinished(status) && status != goOn) {
            resetChildren(id);
            return status;
        }
        if (yields && fresh && status == goOn && endOf(child) < endOf(id)) {
            cellOf(id) = static_cast<double>(endOf(child));
            return Status::Running;
        }
    }
    Status result = Status::Skipped;
    for (Index child = id + 1; child < endOf(id); child = endOf(child)) {
        if (statuses_[child] == goOn) {
            result = goOn;
        }
        reset(child);
    }
    return result;
}

Status tickTree(const Tree& tree, const TreeState& state, LeafHost& host, Tick now, Trace* trace,
                std::span<const Order> orders) {
    assert(orders.empty() || orders.size() == tree.nodes.size());
    writePresets(tree, state);
    prepareFilledKeys(tree, state, now, true);
    return tickRoot({tree, state, &host, nullptr, now, trace, orders.empty() ? nullptr : orders.data()});
}

Status tickMocked(const Tree& tree, const TreeState& state, std::span<const Status> mocks, Tick now, Trace* trace) {
    writePresets(tree, state);
    prepareFilledKeys(tree, state, now, false);
    return tickRoot({tree, state, nullptr, mocks.data(), now, trace});
}

void writeKey(const Tree& tree, const TreeState& state, Slot slot, const Value& value) {
    Blackboard(state.values, nullptr, countersOf(tree, state)).set(slot, value);
}

void haltTree(const Tree& tree, const TreeState& state, Tick now, Trace* trace) {
    prepareFilledKeys(tree, state, now, true);
    Ticker(tree, state, nullptr, nullptr, now, trace).reset(0);
}

} // namespace botscope
