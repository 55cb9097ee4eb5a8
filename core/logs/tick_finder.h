// Tells from BehaviorTree.CPP's changes of status where its ticks end, and what each node returned in them.
//
// The library marks no tick. But a tick goes through the tree in one direction, and can end only where the tree waits.
// So a tick is over when control goes back, or when a pause finds the tree waiting.
#pragma once

#include "core/behavior/tree.h"
#include "core/logs/log_reader.h"

#include <set>

namespace botscope {

/// All times are in microseconds, and never go back.
class TickFinder {
public:
    explicit TickFinder(std::shared_ptr<const Tree> tree);

    /// Whether the change is more than the reset of a node that has ended.
    bool matters(NodeId node, Status status) const;
    /// Whether it belongs to another tick than the changes before it.
    bool beginsTick(NodeId node, Status status, bool followsPause) const;
    void take(NodeId node, Status status, std::int64_t time);
    /// For the result that it has just taken.
    void remark(Remark remark) { steps_.back().note = static_cast<std::uint8_t>(remark); }
    /// The steps of the changes since the last call, with one for each node that is running.
    std::vector<Step> closeTick();

    /// Whether the tree stands as it can between two ticks.
    bool isWaiting() const;
    /// Whether a tick from here may change nothing, and so leave no trace.
    bool mayTickUnseen() const;
    /// Forgets all statuses, and takes these nodes to be running.
    void startFrom(std::span<const NodeId> running, std::int64_t time);

    /// Of the node's present run, or else of its last.
    std::int64_t lengthOfRun(NodeId node, std::int64_t now) const;
    /// A run that is not over counts up to `now`.
    std::vector<NodeTimes> nodeTimes(std::int64_t now) const;

private:
    struct NodeState {
        /// Skipped stands for a node that the library has left RUNNING, though it has returned.
        Status status = Status::Idle;
        /// Set while it counts as running only because a node below it has started: its status before that.
        std::optional<Status> impliedFrom;
        std::int64_t started = 0;
        std::int64_t lastRun = 0;
        /// The ticks in which it last started, and in which a child last gave a result.
        std::uint64_t startedIn = 0;
        std::uint64_t answeredIn = 0;
        NodeTimes times;
    };

    NodeState& stateOf(NodeId node) { return nodes_[node.index()]; }
    const NodeState& stateOf(NodeId node) const { return nodes_[node.index()]; }
    bool isRunning(NodeId node) const { return stateOf(node).status == Status::Running && node != justReset_; }
    bool isLeaf(NodeId node) const { return (*tree_)[node].end.index() == node.index() + 1; }
    /// The highest node that has to start for this one to start.
    NodeId topOfStart(NodeId node) const;
    int countChildren(NodeId node, const auto& counts) const;
    bool isWaiting(NodeId node) const;

    void start(NodeId node, std::int64_t time);
    void end(NodeId node, Status status, std::int64_t time);
    void settleReset();
    void passOver(NodeId node, NodeId next, Status nextStatus);

    std::shared_ptr<const Tree> tree_;
    std::vector<NodeState> nodes_;
    std::set<NodeId> running_;

    // The tick that is being gathered.
    std::uint64_t tick_ = 1;
    std::vector<Step> steps_;
    /// The node that started last.
    NodeId furthest_;
    /// When its last change came.
    std::optional<std::int64_t> lastChange_;
    /// A parent whose start was the last change.
    NodeId justStarted_;
    /// A running parent whose reset was the last change. That is a halt, unless its result follows.
    NodeId justReset_;
    Status outcomeOfReset_ = Status::Halted;
};

} // namespace botscope
