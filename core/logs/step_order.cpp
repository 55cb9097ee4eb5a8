#include "core/logs/step_order.h"

#include <algorithm>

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

void completeSteps(const Tree& tree, std::vector<Step>& steps, std::vector<NodeId>& running, bool reported) {
    const auto has = [&](NodeId node) { return std::ranges::find(steps, node, &Step::node) != steps.end(); };
    std::vector<NodeId> leaves;
    for (const Step& step : steps) {
        if (step.status == Status::Running) {
            leaves.push_back(step.node);
        }
    }
    for (const NodeId leaf : leaves) {
        for (NodeId above = tree[leaf].parent; above.valid() && !has(above); above = tree[above].parent) {
            insertStep(tree, steps, {above, Status::Running});
        }
    }
    for (const NodeId node : running) {
        if (has(node)) {
            continue;
        }
        // A branch whose child has finished is not halted, but has finished with it.
        const auto last = std::find_if(steps.rbegin(), steps.rend(),
                                       [&](const Step& step) { return tree[step.node].parent == node; });
        const Status ending = last != steps.rend() ? last->status : Status::Halted;
        insertStep(tree, steps, {node, reported ? ending : Status::Running});
    }
    running.clear();
    for (const Step& step : steps) {
        std::erase(running, step.node);
        if (step.status == Status::Running) {
            running.push_back(step.node);
        }
    }
}

} // namespace botscope
