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

} // namespace botscope
