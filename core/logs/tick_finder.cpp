#include "core/logs/tick_finder.h"

#include "core/logs/status_change.h"
#include "core/logs/step_order.h"

#include <ranges>

namespace botscope {
namespace {

/// Whether it may return RUNNING without ticking a child.
bool waitsByItself(NodeType type) {
    return type == NodeType::Delay || type == NodeType::WaitValueUpdate || type == NodeType::RateController ||
           type == NodeType::Precondition || type == NodeType::BlackboardCheck || type == NodeType::Foreign;
}

/// Whether it may return RUNNING after a child has ended.
bool waitsAfterChild(NodeType type) {
    return type == NodeType::Retry || type == NodeType::Repeat || type == NodeType::Loop ||
           type == NodeType::KeepRunningUntilFailure || type == NodeType::AsyncSequence ||
           type == NodeType::AsyncFallback || type == NodeType::SequenceWithMemory;
}

/// Whether it may go back to an earlier child within one tick.
bool repeatsInTick(NodeType type) {
    return type == NodeType::Retry || type == NodeType::Repeat || type == NodeType::Recovery ||
           type == NodeType::RoundRobin || type == NodeType::Foreign;
}

void addRun(NodeTimes& times, std::int64_t microseconds) {
    const double seconds = static_cast<double>(microseconds) / microsecondsPerSecond;
    ++times.runs;
    times.seconds += seconds;
    times.longest = std::max(times.longest, seconds);
}

} // namespace

TickFinder::TickFinder(std::shared_ptr<const Tree> tree) : tree_(std::move(tree)), nodes_(tree_->nodes.size()) {}

int TickFinder::countChildren(NodeId node, const auto& counts) const {
    int count = 0;
    for (NodeId child(node.value + 1); child < (*tree_)[node].end; child = (*tree_)[child].end) {
        count += counts(child == justReset_ ? Status::Idle : stateOf(child).status) ? 1 : 0;
    }
    return count;
}

NodeId TickFinder::topOfStart(NodeId node) const {
    while ((*tree_)[node].parent.valid() && !isRunning((*tree_)[node].parent)) {
        node = (*tree_)[node].parent;
    }
    return node;
}

bool TickFinder::matters(NodeId node, Status status) const {
    return (status != Status::Idle && status != Status::Skipped) || isRunning(node);
}

bool TickFinder::beginsTick(NodeId node, Status status, bool followsPause) const {
    const bool completesReset = node == justReset_ && isFinished(status);
    if (!matters(node, status) || completesReset || (status == Status::Running && isRunning(node))) {
        return false;
    }
    if (!isRunning(node)) {
        const NodeId top = topOfStart(node);
        const NodeId parent = (*tree_)[top].parent;
        if (top == Tree::root) {
            return true;
        }
        const bool goesBack = furthest_.valid() && top <= furthest_;
        if (goesBack && !(repeatsInTick((*tree_)[parent].type) && tree_->isWithin(furthest_, parent))) {
            return true;
        }
    } else if (isFinished(status) && furthest_.valid()) {
        // The tick has already had this node's answer, which was RUNNING.
        if ((*tree_)[node].end <= furthest_ || (node == furthest_ && isLeaf(node))) {
            return true;
        }
    }
    return followsPause && isWaiting();
}

void TickFinder::start(NodeId node, std::int64_t time) {
    NodeState& state = stateOf(node);
    state.status = Status::Running;
    state.impliedFrom.reset();
    state.started = time;
    state.startedIn = tick_;
    running_.insert(node);
}

void TickFinder::end(NodeId node, Status status, std::int64_t time) {
    NodeState& state = stateOf(node);
    state.status = status == Status::Halted ? Status::Idle : status;
    state.impliedFrom.reset();
    running_.erase(node);
    if (status == Status::Skipped) {
        const NodeType type = (*tree_)[node].type;
        for (const NodeId child : isSequence(type) || isFallback(type) || isParallel(type) ? tree_->childrenOf(node)
                                                                                           : std::vector<NodeId>()) {
            if (stateOf(child).status != Status::Skipped) {
                steps_.push_back({child, Status::Skipped});
            }
        }
    } else {
        state.lastRun = time - state.started;
        addRun(state.times, state.lastRun);
        state.times.failures += status == Status::Failure ? 1 : 0;
        state.times.halts += status == Status::Halted ? 1 : 0;
    }
    if (const NodeId parent = (*tree_)[node].parent; parent.valid() && isFinished(status)) {
        stateOf(parent).answeredIn = tick_;
    }
    // Its timer halts the child from another thread, between two ticks. The halt belongs with the failure that follows.
    if ((*tree_)[node].type == NodeType::Timeout) {
        std::ranges::stable_partition(steps_, [&](const Step& step) {
            return step.status != Status::Halted || !tree_->isWithin(step.node, node);
        });
    }
    steps_.push_back({node, status});
}

void TickFinder::settleReset() {
    if (const NodeId node = std::exchange(justReset_, {}); node.valid()) {
        end(node, outcomeOfReset_, lastChange_.value_or(0));
        stateOf(node).status = Status::Idle;
    }
}

/// The parent has started, and control has left it without a word from any child. The library logs no skip.
void TickFinder::passOver(NodeId node, NodeId next, Status nextStatus) {
    const auto isLeft = [&](NodeId one) {
        return next == one ? nextStatus == Status::Idle : !tree_->isWithin(next, one);
    };
    for (; node.valid() && isLeft(node); node = (*tree_)[node].parent) {
        const NodeState& state = stateOf(node);
        const bool isUnanswered = state.startedIn == tick_ && state.answeredIn != tick_ &&
                                  countChildren(node, [](Status one) { return one == Status::Running; }) == 0;
        const NodeType type = (*tree_)[node].type;
        if (next == node) {
            // Its result may yet follow.
            const bool isSkip = isUnanswered && (!waitsByItself(type) || type == NodeType::Foreign);
            outcomeOfReset_ = isSkip ? Status::Skipped : Status::Halted;
            return;
        }
        if (!isUnanswered || waitsByItself(type) || type == NodeType::KeepRunningUntilFailure) {
            return;
        }
        end(node, Status::Skipped, 0);
    }
}

void TickFinder::take(NodeId node, Status status, std::int64_t time) {
    // Some controls reset themselves just before they return.
    if (node == justReset_ && isFinished(status)) {
        justReset_ = {};
    }
    settleReset();
    outcomeOfReset_ = Status::Halted;
    passOver(std::exchange(justStarted_, {}), node, status);

    NodeState& state = stateOf(node);
    if (!matters(node, status)) {
        state.status = Status::Idle;
        if (lastChange_) {
            lastChange_ = time;
        }
        return;
    }
    if (!isRunning(node)) {
        // Some parents set their status only when they return.
        for (NodeId above = (*tree_)[node].parent; above.valid() && !isRunning(above); above = (*tree_)[above].parent) {
            const Status before = stateOf(above).status;
            start(above, lastChange_.value_or(time));
            stateOf(above).impliedFrom = before;
        }
        // A leaf logs nothing until it returns, so its work began with the change before.
        start(node, isLeaf(node) ? lastChange_.value_or(time) : time);
        furthest_ = node;
        justStarted_ = status == Status::Running && !isLeaf(node) ? node : NodeId();
    }
    lastChange_ = time;
    if (status == Status::Running) {
        state.impliedFrom.reset();
    } else if (isFinished(status)) {
        end(node, status, time);
    } else if (isLeaf(node)) {
        end(node, Status::Halted, time);
    } else {
        justReset_ = node;
    }
}

std::vector<Step> TickFinder::closeTick() {
    settleReset();
    std::vector<Step> steps = std::exchange(steps_, {});
    const std::vector<NodeId> deepestFirst(running_.rbegin(), running_.rend());
    for (const NodeId node : deepestFirst) {
        NodeState& state = stateOf(node);
        if (state.impliedFrom && countChildren(node, [](Status one) { return one == Status::Running; }) == 0) {
            // It has returned what it returned before, which is no change.
            state.status = *std::exchange(state.impliedFrom, {});
            running_.erase(node);
        }
        if (state.status == Status::Running || isFinished(state.status)) {
            insertStep(*tree_, steps, {node, state.status});
        }
    }
    ++tick_;
    furthest_ = {};
    justStarted_ = {};
    lastChange_.reset();
    return steps;
}

bool TickFinder::isWaiting(NodeId node) const {
    if (isLeaf(node) || node == justReset_) {
        return true;
    }
    const NodeType type = (*tree_)[node].type;
    const NodeState& state = stateOf(node);
    const int runningChildren = countChildren(node, [](Status one) { return one == Status::Running; });
    if (runningChildren == 0) {
        const bool hasHadAnswer = state.startedIn != tick_ || state.answeredIn == tick_;
        return waitsByItself(type) || (waitsAfterChild(type) && hasHadAnswer) ||
               state.impliedFrom.value_or(Status::Idle) != Status::Idle;
    }
    // Before a reactive node returns, it resets all children but one.
    return !isReactive(type) || (runningChildren == 1 && countChildren(node, isFinished) == 0);
}

bool TickFinder::isWaiting() const {
    return std::ranges::all_of(running_, [&](NodeId node) { return isWaiting(node); });
}

bool TickFinder::mayTickUnseen() const {
    const auto asksFirstChildAgain = [&](NodeId node) {
        const NodeType type = (*tree_)[node].type;
        const NodeId first(node.value + 1);
        return (isReactive(type) || type == NodeType::WhileDoElse) && !isRunning(first) &&
               (*tree_)[first].hooks.empty() && (*tree_)[first].type != NodeType::RunOnce &&
               (*tree_)[first].type != NodeType::SkipUnlessUpdated;
    };
    return !running_.empty() && std::ranges::none_of(running_, asksFirstChildAgain);
}

void TickFinder::startFrom(std::span<const NodeId> running, std::int64_t time) {
    std::vector<bool> goesOn(nodes_.size());
    for (NodeId node : running) {
        for (; node.valid() && !goesOn[node.index()]; node = (*tree_)[node].parent) {
            goesOn[node.index()] = true;
        }
    }
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        if (!goesOn[i]) {
            nodes_[i].status = Status::Idle;
            nodes_[i].impliedFrom.reset();
            running_.erase(NodeId(i));
        } else if (!isRunning(NodeId(i))) {
            start(NodeId(i), time);
            nodes_[i].startedIn = 0;
        }
    }
}

std::int64_t TickFinder::lengthOfRun(NodeId node, std::int64_t now) const {
    return isRunning(node) ? now - stateOf(node).started : stateOf(node).lastRun;
}

std::vector<NodeTimes> TickFinder::nodeTimes(std::int64_t now) const {
    std::vector<NodeTimes> all;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        all.push_back(nodes_[i].times);
        all.back().node = tree_->pathName(NodeId(i));
        if (isRunning(NodeId(i))) {
            addRun(all.back(), lengthOfRun(NodeId(i), now));
        }
    }
    return all;
}

} // namespace botscope
