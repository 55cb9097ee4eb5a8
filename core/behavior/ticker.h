// One traversal of a tree. This is the inside of runtime.h, shared by the files that hold the kinds of nodes.
#pragma once

#include "core/behavior/runtime.h"

namespace botscope {

/// A node's stored status is Skipped when it was running and then was skipped from within. BehaviorTree.CPP leaves such
/// a node RUNNING until its parent resets it, so only `_while` is checked. But it has nothing left to halt.
class Ticker {
public:
    using Index = std::size_t;

    /// Without a host and without mocks it can only halt.
    Ticker(const Tree& tree, const TreeState& state, LeafHost* host, const Status* mocks, Tick now, Trace* trace,
           const Order* orders = nullptr);

    Status tick(Index id);

    void reset(Index id) {
        if (active(id)) {
            halt(id);
        }
        statuses_[id] = Status::Idle;
    }

private:
    struct Outcome {
        Status status;
        std::uint8_t note = 0;

        Outcome(Status result, std::uint8_t leafNote = 0) : status(result), note(leafNote) {}
        Outcome(Status result, Remark remark) : status(result), note(static_cast<std::uint8_t>(remark)) {}
    };

    Index endOf(Index id) const { return nodes_[id].end.index(); }
    bool starting(Index id) const { return statuses_[id] != Status::Running; }
    bool active(Index id) const { return statuses_[id] == Status::Running || statuses_[id] == Status::Skipped; }
    double& cellOf(Index id, std::size_t which = 0) { return cells_[nodes_[id].cell + which]; }
    const Value& input(Index id, std::size_t port) const { return nodes_[id].ports[port].read(board_.values()); }
    std::optional<double> number(Index id, std::size_t port) const { return tree_.lexicon.numberIn(input(id, port)); }

    // runtime.cpp
    void record(Index id, Outcome outcome);
    Status conclude(Index id, Outcome outcome);

    Status tickGuarded(Index id);
    Outcome checkPreconditions(Index id);
    /// Does what an override asks of the node in place of its preconditions. Idle if the node is to run.
    Outcome obey(Index id);
    /// Notes on the step what an override has done to it, and makes the result that of a condition that is forced.
    Outcome afterObeying(Index id, Outcome outcome);
    bool isTaken(Index id) const { return orders_ != nullptr && orders_[id].isTaken(); }
    /// The child that an override has the node choose, or 0.
    Index takenChild(Index id) const;
    void runHook(Index id, Hook hook);
    Outcome perform(Index id);
    Outcome performRare(Index id);
    void halt(Index id);
    /// The root is nobody's child, so 0 spares none.
    void resetChildren(Index id, Index spared = 0);
    Outcome condition(Index id);
    Outcome leaf(Index id);
    Status reactive(Index id, Status goOn);
    Status resuming(Index id, Status goOn, bool yields);
    /// The child that the node's first cell points at.
    Index rememberedChild(Index id);

    // ticker_controls.cpp
    Status withMemory(Index id, bool yields);
    Outcome parallel(Index id);
    Outcome parallelAll(Index id);
    Outcome branch(Index id, bool latches);
    Status choose(Index id);
    Status tryCatch(Index id);
    void catchOnHalt(Index id);
    Index lastChild(Index id) const;
    std::optional<double> threshold(Index id, std::size_t port, double children) const;

    // ticker_decorators.cpp
    Status passing(Index id);
    Status mapping(Index id, Status onSuccess, Status onFailure);
    /// Counts the nodes below this one as gone over again, and tells whether the tick has had too many of those.
    bool mustYieldAfterRepeating(Index id);
    Outcome repeating(Index id, Status goOn);
    /// Sets the node's deadline to the milliseconds of its first port from now.
    void startTimer(Index id);
    bool timeIsUp(Index id) const { return now_.value >= cells_[nodes_[id].cell]; }
    /// Notes the deadline on the step.
    Status keepWaiting(Index id);
    Status sleep(Index id);
    Status timeout(Index id);
    Status delay(Index id);
    Status runOnce(Index id);
    Outcome precondition(Index id);
    Outcome blackboardCheck(Index id);
    Outcome loop(Index id);
    bool wasUpdated(Index id);
    Outcome resultIn(Index id, std::size_t port) const;
    Outcome cooldown(Index id);

    // ticker_extensions.cpp
    Status stateMachine(Index id);
    /// The node of that type and that machine whose number a cell of the machine holds; 0 if it holds none.
    Index storedIn(Index machine, std::size_t cell, NodeType type);
    void enter(Index machine, Index state, Index from, Index transition);
    /// Leaves the state, and gives the one that the transition leads to.
    Index follow(Index machine, Index state, Index transition);
    /// The first that holds, or 0. `ended` is how the state's work has just ended, or Idle before it is ticked.
    Index findTransition(Index machine, Index state, Status ended);
    Status transition(Index id);
    Status state(Index id);
    Status utility(Index id);
    /// Gives the first option whose score is not a number, or 0.
    Index scoreOptions(Index id, Index running);
    /// The option with the highest score above zero, or 0.
    Index bestOption(Index id);

    // ticker_nav2.cpp
    Status pipeline(Index id);
    Outcome recovery(Index id);
    Status roundRobin(Index id);
    Outcome rateController(Index id);
    /// Makes a RecoveryNode or a RoundRobin start afresh.
    void rewind(Index id);

    const Tree& tree_;
    const Node* nodes_;
    Status* statuses_;
    double* cells_;
    Blackboard board_;
    LeafHost* host_;
    const Status* mocks_;
    /// Null unless an override is in force.
    const Order* orders_;
    /// Whether there are mocks or orders. One flag keeps both out of the way of all other runs.
    bool isSteered_;
    Tick now_;
    Trace* trace_;
    /// The nodes that loops have gone over again in this tick.
    std::size_t repeatedNodes_ = 0;
    /// What `findTransition` was given, for the transition that it is ticking.
    Status workEnded_ = Status::Idle;
};

} // namespace botscope
