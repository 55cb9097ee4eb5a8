// On random trees: what an explanation blames is the cause, in that forcing it changes the outcome.
#include "tests/core/behavior/dry_tree.h"

using namespace botscope;
using namespace botscope::test;

namespace {

constexpr int tickCount = 10;

/// Node i is named "n<i>". Its precondition, if it has one, reads the key "h<i>", and decides when that is 1.
class RandomTree {
public:
    explicit RandomTree(std::uint64_t seed) : random_({seed}, "forcing") {
        const std::string root = grow(0);
        source = sourceOf(treeXml(root, subtrees_));
    }

    std::shared_ptr<const TreeSource> source;
    Mocks mocks;

private:
    void addKey(const std::string& key, double chance) {
        for (int i = 0; i < tickCount; ++i) {
            mocks.blackboard[key].emplace_back(random_.chance(chance) ? 1.0 : 0.0);
        }
    }

    std::string attributesOf(const std::string& number) {
        std::string attributes = " name='n" + number + "' ";
        if (random_.chance(0.15)) {
            const std::size_t hook = random_.below(4);
            attributes += std::string(hookAttributes[hook]) + "='@h" + number + (hook == 3 ? " != 1' " : " == 1' ");
            addKey("h" + number, 0.3);
        }
        return attributes;
    }

    std::string leaf(const std::string& number, const std::string& attributes) {
        if (random_.chance(0.3)) {
            addKey("a" + number, 0.5);
            addKey("b" + number, 0.5);
            return "<ScriptCondition code='@a" + number + (random_.chance(0.5) ? " > 0 &&" : " > 0 ||") + " !@b" +
                   number + "'" + attributes + "/>";
        }
        for (int i = 0; i < tickCount; ++i) {
            mocks.leaves["n" + number] += "SFR"[random_.below(3)];
        }
        return "<Work" + attributes + "/>";
    }

    std::string grow(int depth) {
        struct Kind {
            const char* type;
            int fewest;
            int most;
            const char* ports = "";
        };
        constexpr std::array kinds{Kind{"Sequence", 2, 3},
                                   Kind{"Fallback", 2, 3},
                                   Kind{"ReactiveSequence", 2, 3},
                                   Kind{"ReactiveFallback", 2, 3},
                                   Kind{"AsyncSequence", 2, 3},
                                   Kind{"AsyncFallback", 2, 3},
                                   Kind{"SequenceWithMemory", 2, 3},
                                   Kind{"Parallel", 2, 3},
                                   Kind{"Parallel", 3, 3, "success_count='2' failure_count='2'"},
                                   Kind{"ParallelAll", 2, 3},
                                   Kind{"IfThenElse", 2, 3},
                                   Kind{"WhileDoElse", 2, 3},
                                   Kind{"TryCatch", 2, 3},
                                   Kind{"Switch2", 3, 3, "variable='{@mode}' case_1='0' case_2='1'"},
                                   Kind{"Inverter", 1, 1},
                                   Kind{"Inverter", 1, 1},
                                   Kind{"ForceFailure", 1, 1},
                                   Kind{"ForceSuccess", 1, 1},
                                   Kind{"KeepRunningUntilFailure", 1, 1},
                                   Kind{"Repeat", 1, 1, "num_cycles='2'"},
                                   Kind{"RetryUntilSuccessful", 1, 1, "num_attempts='2'"},
                                   Kind{"Timeout", 1, 1, "msec='34'"},
                                   Kind{"Delay", 1, 1, "delay_msec='0'"},
                                   Kind{"RunOnce", 1, 1},
                                   Kind{"Precondition", 1, 1, "if='@mode'"},
                                   Kind{"SubTree", 1, 1}};
        if (depth == 0) {
            addKey("mode", 0.5);
        }
        const std::string number = std::to_string(count_++);
        const std::string attributes = attributesOf(number);
        if (random_.chance(depth / 4.0)) {
            return leaf(number, attributes);
        }
        const Kind& kind = kinds[random_.below(kinds.size())];
        std::string children;
        for (int i = random_.integer(kind.fewest, kind.most); i > 0; --i) {
            children += grow(depth + 1);
        }
        if (std::string_view(kind.type) == "SubTree") {
            subtrees_ += node("BehaviorTree", children, "ID='T" + number + "'");
            return "<SubTree ID='T" + number + "'" + attributes + "/>";
        }
        return node(kind.type, children, attributes + kind.ports);
    }

    Random random_;
    std::string subtrees_;
    int count_ = 0;
};

/// Runs the tree again with some results forced.
class Experiment {
public:
    Experiment(const RandomTree& original, const DryRun& run)
        : source_(original.source), mocks_(original.mocks), run_(run) {}

    /// Its precondition is put out of the way, so that the result stands.
    void force(NodeId node, Tick tick, char letter) {
        std::string& letters = mocks_.leaves["n" + std::to_string(node.value)];
        letters.resize(tickCount, '-');
        letters[tick.value - 1] = letter;
        if (const auto key = mocks_.blackboard.find("h" + std::to_string(node.value)); key != mocks_.blackboard.end()) {
            key->second[tick.value - 1] = 0.0;
        }
    }

    /// A node below `top` that only the forcing reaches keeps running, so that it cannot be the next thing in the way.
    void holdUnreached(NodeId top, Tick from, Tick to) {
        for (Tick tick = from; tick <= to; tick = tick + 1) {
            const Thought then = *run_.history()(tick);
            for (NodeId node(top.value + 1); node < (*run_.tree())[top].end; node = NodeId(node.value + 1)) {
                if (!then.resultOf(node)) {
                    force(node, tick, 'R');
                }
            }
        }
    }

    DryRun runTo(Tick tick) const {
        DryRun run = must(DryRun::start(source_, mocks_));
        while (run.thought().tick < tick) {
            run.tick();
        }
        return run;
    }

private:
    std::shared_ptr<const TreeSource> source_;
    Mocks mocks_;
    const DryRun& run_;
};

std::vector<Status> resultsOf(const DryRun& run, NodeId node, Tick from) {
    std::vector<Status> results;
    for (Tick tick = from; tick <= run.thought().tick; tick = tick + 1) {
        const Thought then = *run.history()(tick);
        for (const Step& step : then.steps) {
            results.insert(results.end(), step.node == node && step.isResult() ? 1 : 0, step.status);
        }
    }
    return results;
}

/// The opposite result; or R where that would start another round in the same tick, which could fail for a new reason.
char letterAgainst(const Tree& tree, const Cause& cause, NodeId top) {
    const bool repeated = std::ranges::any_of(tree.pathTo(tree[cause.node].parent), [&](NodeId above) {
        return above >= top && (tree[above].type == NodeType::Repeat || tree[above].type == NodeType::Retry);
    });
    if (repeated || cause.status == Status::Skipped) {
        return 'R';
    }
    return cause.status == Status::Failure ? 'S' : 'F';
}

/// Whether turning each cause round, in its own tick, changes what `node` returns.
bool causesDecide(const RandomTree& original, const DryRun& run, NodeId node, std::span<const Cause> causes) {
    const Tick now = run.thought().tick;
    const Tick first = std::ranges::min(causes, {}, &Cause::tick).tick;
    Experiment experiment(original, run);
    experiment.holdUnreached(node, first, now);
    for (const Cause& cause : causes) {
        experiment.force(cause.node, cause.tick, letterAgainst(*run.tree(), cause, node));
    }
    return resultsOf(experiment.runTo(now), node, first) != resultsOf(run, node, first);
}

/// Whether `branch` gets its turn once the sibling in its way, and those between the two, let their parent go on.
bool siblingBlocks(const RandomTree& original, const DryRun& run, NodeId branch, NodeId sibling) {
    const Tree& tree = *run.tree();
    Experiment experiment(original, run);
    for (NodeId child = sibling; child < branch; child = tree[child].end) {
        experiment.force(child, run.thought().tick, isFallback(tree[tree[branch].parent].type) ? 'F' : 'S');
    }
    return experiment.runTo(run.thought().tick).thought().resultOf(branch).has_value();
}

bool takesTurnsAtOnce(NodeType type) {
    return type == NodeType::Sequence || type == NodeType::Fallback || isReactive(type);
}

struct Tally {
    std::map<Verdict, int> proved;
    int remembered = 0;
};

/// Empty if the answer about the node stands the test.
std::string refute(const RandomTree& original, const DryRun& run, NodeId node, Tally& tally) {
    const Tree& tree = *run.tree();
    const Thought& now = run.thought();
    const Reason reason = explainWhyNot(tree, now, run.history(), node);
    if (reason.verdict == Verdict::Unknown || reason.causes.empty() || reason.text.empty()) {
        return "no answer";
    }
    const auto last =
        std::find_if(now.steps.rbegin(), now.steps.rend(), [&](const Step& step) { return step.node == node; });
    const Status status = last == now.steps.rend() ? Status::Idle : last->status;
    if (status == Status::Halted && (reason.verdict != Verdict::Halted || !tree.isWithin(node, reason.haltedBy))) {
        return "the halt is not told";
    }
    const NodeId parent = tree[node].parent;
    const NodeId cause = reason.cause;
    const bool passedOver = !now.resultOf(node) && now.resultOf(parent) && takesTurnsAtOnce(tree[parent].type) &&
                            parent < cause && cause < node;
    bool proved = true;
    if (status == Status::Failure || status == Status::Skipped) {
        proved = causesDecide(original, run, node, reason.causes);
        tally.remembered += std::ranges::min(reason.causes, {}, &Cause::tick).tick < now.tick ? 1 : 0;
    } else if (passedOver) {
        const NodeId sibling = tree.pathTo(cause).at(tree.pathTo(parent).size());
        const bool failed = now.steps[*now.resultOf(sibling)].status == Status::Failure;
        proved = siblingBlocks(original, run, node, sibling) &&
                 (!failed || causesDecide(original, run, sibling, reason.causes));
    } else {
        return {};
    }
    ++tally.proved[reason.verdict];
    return proved ? "" : "forcing changes nothing: " + reason.dated().text();
}

} // namespace

class ForcingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNamedBlockerIsTheCause() {
        Tally tally;
        for (std::uint64_t seed = 1; seed <= 400; ++seed) {
            const RandomTree original(seed);
            DryRun run = must(DryRun::start(original.source, original.mocks));
            for (int tick = 1; tick <= tickCount; ++tick) {
                run.tick();
                for (std::size_t node = 0; node < run.tree()->nodes.size(); ++node) {
                    const std::string fault = refute(original, run, NodeId(node), tally);
                    QVERIFY2(fault.empty(), ("seed " + std::to_string(seed) + ", tick " + std::to_string(tick) + ", n" +
                                             std::to_string(node) + ": " + fault + "\n" + original.source->text)
                                                .c_str());
                }
            }
        }
        for (const Verdict verdict :
             {Verdict::Failed, Verdict::Outranked, Verdict::Held, Verdict::Skipped, Verdict::Halted}) {
            QVERIFY2(tally.proved[verdict] >= 50, qPrintable(QString::number(static_cast<int>(verdict))));
        }
        QVERIFY(tally.remembered >= 50);
    }

    /// Without this, the test above might pass whatever was blamed.
    void anInnocentNodeFailsTheSameTest() {
        int acquitted = 0;
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const RandomTree original(seed);
            DryRun run = must(DryRun::start(original.source, original.mocks));
            const Thought& now = run.tick();
            for (const Step& step : now.steps) {
                const bool innocent = run.status() == Status::Failure && step.status == Status::Success;
                acquitted +=
                    innocent && !causesDecide(original, run, Tree::root, {{{step.node, now.tick, step.status}}}) ? 1
                                                                                                                 : 0;
            }
        }
        QVERIFY(acquitted >= 20);
    }

    /// As a log of another program has them: no values, no remarks, and steps missing.
    void bareStatusesAreStillExplained() {
        for (std::uint64_t seed = 1; seed <= 150; ++seed) {
            const RandomTree original(seed);
            DryRun run = must(DryRun::start(original.source, original.mocks));
            const History bare = [&](Tick tick) {
                auto thought = run.history()(tick);
                if (thought) {
                    Random random({seed}, "gaps", 0, tick);
                    std::erase_if(thought->steps, [&](const Step&) { return seed % 2 == 0 && random.chance(0.3); });
                    std::ranges::for_each(thought->steps, [](Step& step) { step.note = 0; });
                    thought->values.clear();
                }
                return thought;
            };
            for (int tick = 1; tick <= tickCount; ++tick) {
                const Thought now = *bare(run.tick().tick);
                std::string text = toText(explain(*run.tree(), now, bare), *run.tree());
                for (std::size_t node = 0; node < run.tree()->nodes.size(); ++node) {
                    const Reason reason = explainWhyNot(*run.tree(), now, bare, NodeId(node));
                    QVERIFY(!reason.text.empty());
                    text += reason.text.text();
                }
                QVERIFY2(!text.contains("not set") && !text.contains('%'), text.c_str());
            }
        }
    }
};

BOTSCOPE_SUITE(forcing, ForcingTest)
#include "forcing_test.moc"
