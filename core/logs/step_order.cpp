#include "core/logs/step_order.h"

#include <algorithm>
#include <ranges>

namespace botscope {

void insertStep(const Tree& tree, std::vector<Step>& steps, Step step) {
    const auto below = std::find_if(steps.rbegin(), steps.rend(),
                                    [&](const Step& other) { return tree.isWithin(other.node, step.node); });
    const auto comesLater = [&](const Step& other) {
        return other.node > step.node || tree.isWithin(step.node, other.node);
    };
    steps.insert(below != steps.rend() ? below.base() : std::ranges::find_if(steps, comesLater), step);
}

void sortSteps(const Tree& tree, std::vector<Step>& steps) {
    std::ranges::sort(steps, {},
                      [&](const Step& step) { return std::pair(tree[step.node].end.value, -step.node.value); });
}

namespace {

/// The last word of each node in one tick. Idle stands for none.
class Outcomes {
public:
    Outcomes(const Tree& tree, std::span<const Step> steps)
        : tree_(tree), statuses_(tree.nodes.size()), isReached_(tree.nodes.size()) {
        for (const Step& step : steps) {
            set(step.node, step.status);
        }
    }

    Status of(NodeId node) const { return statuses_[node.index()]; }
    /// Whether it, or a node below it, has given a result.
    bool isReached(NodeId node) const { return isReached_[node.index()]; }

    void set(NodeId node, Status status) {
        statuses_[node.index()] = status;
        for (; status != Status::Halted && node.valid() && !isReached(node); node = tree_[node].parent) {
            isReached_[node.index()] = true;
        }
    }

    /// What a node that was reached must have returned, given its children and its siblings. Idle if that does not
    /// follow.
    Status inferred(NodeId node) const {
        const Status status = byChildren(node);
        return status != Status::Idle ? status : byNextSibling(node);
    }

    /// The result of the last of its children that has one; Idle if none has.
    Status ofLastChild(NodeId node) const {
        Status last = Status::Idle;
        for (NodeId child(node.value + 1); child < tree_[node].end; child = tree_[child].end) {
            last = of(child) != Status::Idle ? of(child) : last;
        }
        return last;
    }

private:
    Status byChildren(NodeId node) const {
        bool anyFailed = false;
        bool anySucceeded = false;
        Status ofFinalChild = Status::Idle;
        for (NodeId child(node.value + 1); child < tree_[node].end; child = tree_[child].end) {
            ofFinalChild = of(child);
            if (ofFinalChild == Status::Running) {
                return Status::Running;
            }
            anyFailed = anyFailed || ofFinalChild == Status::Failure;
            anySucceeded = anySucceeded || ofFinalChild == Status::Success;
        }
        const NodeType type = tree_[node].type;
        if (isSequence(type) && anyFailed) {
            return Status::Failure;
        }
        if (isFallback(type) && anySucceeded) {
            return Status::Success;
        }
        if (!isFinished(ofFinalChild)) {
            return Status::Idle;
        }
        switch (type) {
        case NodeType::Inverter:
            return anyFailed ? Status::Success : Status::Failure;
        case NodeType::ForceSuccess:
            return Status::Success;
        case NodeType::ForceFailure:
            return Status::Failure;
        default:
            return isSequence(type) || isFallback(type) || type == NodeType::SubTree ? ofFinalChild : Status::Idle;
        }
    }

    /// A sequence goes on only after a success, and a fallback only after a failure.
    Status byNextSibling(NodeId node) const {
        const NodeId parent = tree_[node].parent;
        if (!parent.valid() || !(isSequence(tree_[parent].type) || isFallback(tree_[parent].type))) {
            return Status::Idle;
        }
        for (NodeId later = tree_[node].end; later < tree_[parent].end; later = tree_[later].end) {
            if (isReached(later)) {
                return isSequence(tree_[parent].type) ? Status::Success : Status::Failure;
            }
        }
        return Status::Idle;
    }

    const Tree& tree_;
    std::vector<Status> statuses_;
    std::vector<bool> isReached_;
};

} // namespace

void completeSteps(const Tree& tree, std::vector<Step>& steps, std::vector<NodeId>& running, bool reported) {
    if (!reported) {
        for (const NodeId node : running) {
            steps.push_back({node, Status::Running});
        }
        return;
    }
    Outcomes outcomes(tree, steps);
    std::vector<NodeId> missing;
    std::ranges::copy_if(running, std::back_inserter(missing),
                         [&](NodeId node) { return outcomes.of(node) == Status::Idle; });
    for (const Step& step : steps) {
        for (NodeId above = tree[step.node].parent; above.valid() && outcomes.of(above) == Status::Idle;
             above = tree[above].parent) {
            missing.push_back(above);
        }
    }
    // Children have higher numbers than their parents, and are settled first.
    std::ranges::sort(missing, std::greater());
    missing.erase(std::ranges::unique(missing).begin(), missing.end());
    for (const NodeId node : missing) {
        Status status = outcomes.isReached(node) ? outcomes.inferred(node) : Status::Idle;
        if (status == Status::Idle && std::ranges::count(running, node) > 0) {
            // A branch whose child has finished is not halted, but has finished with it.
            const Status ofChild = outcomes.ofLastChild(node);
            status = ofChild != Status::Idle ? ofChild : Status::Halted;
        }
        if (status != Status::Idle) {
            outcomes.set(node, status);
            insertStep(tree, steps, {node, status});
        }
    }
    running.clear();
    for (const Step& step : std::views::reverse(steps)) {
        if (outcomes.of(step.node) == Status::Running) {
            running.push_back(step.node);
            outcomes.set(step.node, Status::Idle);
        }
    }
    std::ranges::reverse(running);
}

} // namespace botscope
