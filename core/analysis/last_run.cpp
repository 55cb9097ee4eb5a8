#include "core/analysis/last_run.h"

#include <ranges>

namespace botscope {
namespace {

/// The node of `other` at the same path of names; none if there is none.
NodeId counterpart(const Tree& tree, NodeId node, const Tree& other) {
    NodeId found;
    for (const NodeId step : tree.pathTo(node)) {
        const std::vector<NodeId> candidates = found.valid() ? other.childrenOf(found) : std::vector{Tree::root};
        const auto match = std::ranges::find(candidates, tree.label(step).name,
                                             [&](NodeId id) -> const std::string& { return other.label(id).name; });
        if (match == candidates.end()) {
            return {};
        }
        found = *match;
    }
    return found;
}

std::optional<Tick> lastRunIn(FrameRun frames, AgentId agent, const Tree& tree, NodeId node) {
    const Tree* matched = &tree;
    NodeId match = node;
    for (const FramePtr& frame : frames | std::views::reverse) {
        const Tree* then = frame->treeOf(agent);
        if (then == nullptr) {
            continue;
        }
        if (then != matched) {
            matched = then;
            match = then->source->text == tree.source->text ? node : counterpart(tree, node, *then);
        }
        if (ranIn(frame->stepsOf(agent), match)) {
            return frame->tick;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<LastRun> findLastRuns(const Recording& recording, const Tree& tree, AgentId agent,
                                  std::span<const NodeId> nodes, TickRange range, std::stop_token stop) {
    using Ticks = std::vector<std::optional<Tick>>;
    const auto digest = [&](FrameRun frames) {
        Ticks ticks(nodes.size());
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            ticks[i] = lastRunIn(frames, agent, tree, nodes[i]);
        }
        return ticks;
    };
    std::vector<LastRun> runs(nodes.size(), {{}, std::max(range.from, recording.firstTick())});
    const auto gather = [&](const Ticks& ticks) {
        for (std::size_t i = 0; i < runs.size(); ++i) {
            runs[i].tick = runs[i].tick ? runs[i].tick : ticks[i];
        }
        return std::ranges::any_of(runs, [](const LastRun& run) { return !run.tick; });
    };
    sweepFrames(recording, {.range = range, .stop = std::move(stop), .backward = true}, digest, gather);
    return runs;
}

} // namespace botscope
