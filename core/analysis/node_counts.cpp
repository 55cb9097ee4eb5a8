#include "core/analysis/node_counts.h"

#include <ranges>
#include <utility>

namespace botscope {

std::vector<NodeId> matchNodes(const Tree& from, const Tree& to) {
    std::vector<NodeId> matches(from.nodes.size());
    matches.front() = Tree::root;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        if (!matches[i].valid()) {
            continue;
        }
        std::multimap<std::string_view, NodeId> free;
        for (const NodeId child : to.childrenOf(matches[i])) {
            free.emplace(to.label(child).name, child);
        }
        for (const NodeId child : from.childrenOf(NodeId(i))) {
            const std::string& name = from.label(child).name;
            if (const auto same = free.lower_bound(name); same != free.end() && same->first == name) {
                matches[child.index()] = same->second;
                free.erase(same);
            }
        }
    }
    return matches;
}

std::vector<NodeCount> countNodes(const Recording& recording, Sweep sweep, AgentId agent, const Tree& tree) {
    const auto count = [&](FrameRun frames) {
        std::vector<NodeCount> counts(tree.nodes.size());
        const Tree* matched = nullptr;
        std::vector<NodeId> matches;
        std::vector<Tick> countedAt(counts.size(), longAgo);
        for (const FramePtr& frame : frames) {
            if (const Tree* then = frame->treeOf(agent); then != nullptr && then != matched) {
                matched = then;
                matches = matchNodes(*then, tree);
            }
            const auto steps = frame->stepsOf(agent);
            for (const Step& step : std::views::reverse(steps)) {
                const NodeId node = matches[step.node.index()];
                const bool ticked = step.isResult() && step.status != Status::Skipped;
                if (node.valid() && ticked && std::exchange(countedAt[node.index()], frame->tick) != frame->tick) {
                    NodeCount& own = counts[node.index()];
                    ++own.ran;
                    own.succeeded += step.status == Status::Success ? 1 : 0;
                    own.failed += step.status == Status::Failure ? 1 : 0;
                }
            }
        }
        return counts;
    };
    std::vector<NodeCount> all(tree.nodes.size());
    sweep.parts = FrameParts::least();
    sweep.parts.steps = true;
    sweepFrames(recording, sweep, count, [&](const std::vector<NodeCount>& part) {
        std::ranges::transform(all, part, all.begin(), [](const NodeCount& a, const NodeCount& b) {
            return NodeCount{a.ran + b.ran, a.succeeded + b.succeeded, a.failed + b.failed};
        });
        return true;
    });
    return all;
}

} // namespace botscope
