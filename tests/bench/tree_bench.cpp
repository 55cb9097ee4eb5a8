// The reference tree: what one tick of it costs, and what an agent has to keep for it.
#include "core/behavior/compiler.h"
#include "core/behavior/decision.h"
#include "core/behavior/runtime.h"
#include "core/tree_xml/tree_xml.h"
#include "tests/bench/bench.h"

namespace botscope::bench {
namespace {

constexpr int branches = 10;

/// Each condition reads a key of its own, which the benchmark sets to 1.
std::shared_ptr<const Tree> referenceTree() {
    const auto work = [](LeafCall&) { return Status::Running; };
    Vocabulary vocabulary{.leaves = {{.name = "Work", .tick = work}}};
    const auto condition = [&](const char* comparison) {
        vocabulary.senses.push_back({"key" + std::to_string(vocabulary.senses.size())});
        return "<ScriptCondition code='" + vocabulary.senses.back().name + comparison + "'/>";
    };
    std::string xml = "<root BTCPP_format='4'><BehaviorTree ID='Reference'><ReactiveFallback>";
    for (int i = 1; i <= branches; ++i) {
        xml += "<ReactiveSequence>" + condition(" > 0");
        xml += (i < branches ? condition(" > 5") : "") + "<Work/></ReactiveSequence>";
    }
    Diagnostics warnings;
    return must(compileRunnableTree(
        must(parseTreeXml(xml + "</ReactiveFallback></BehaviorTree></root>", "reference", warnings)),
        std::make_shared<const Vocabulary>(std::move(vocabulary))));
}

/// The time is that of one tick of one agent. The agents take turns, as in a game.
void treeTick(benchmark::State& state, bool traced) {
    struct Brain {
        std::vector<Status> statuses;
        std::vector<double> cells;
        std::vector<Value> values;
        Trace trace;
    };
    const auto tree = referenceTree();
    std::vector<Brain> brains(state.range(0),
                              {std::vector<Status>(tree->nodes.size()), std::vector<double>(tree->cellCount),
                               std::vector<Value>(tree->keys.size(), Value::number(1))});
    LeafHost host;
    const auto tick = [&](Brain& brain, bool withTrace) {
        brain.trace.clear();
        return tickTree(*tree, {brain.statuses, brain.cells, brain.values}, host, Tick(1),
                        withTrace ? &brain.trace : nullptr);
    };
    std::size_t next = 0;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(tick(brains[next], traced));
        next = next + 1 == brains.size() ? 0 : next + 1;
    }
    tick(brains.front(), true);
    state.counters["nodes"] = static_cast<double>(tree->nodes.size());
    state.counters["visited"] = static_cast<double>(brains.front().trace.steps.size());
    state.counters["state_bytes"] =
        static_cast<double>(tree->nodes.size() * sizeof(Status) + tree->cellCount * sizeof(double) + sizeof(Decision));
    state.counters["blackboard_bytes"] = static_cast<double>(tree->keys.size() * sizeof(Value));
}

} // namespace

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)
BENCHMARK_CAPTURE(treeTick, plain, false)->Arg(1)->Arg(1000);
BENCHMARK_CAPTURE(treeTick, traced, true)->Arg(1)->Arg(1000);
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables, readability-identifier-naming)

} // namespace botscope::bench
