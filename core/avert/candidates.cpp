#include "core/avert/candidates.h"

#include <ranges>

namespace botscope {
namespace {

using Spells = std::vector<TickRange>;

bool isIn(const Spells& spells, Tick tick) {
    const auto found = std::ranges::lower_bound(spells, tick, {}, &TickRange::to);
    return found != spells.end() && found->contains(tick);
}

/// Whether its parent goes on in another way when it fails. Holding back any other node holds back its whole branch.
bool isAlternative(const Tree& tree, NodeId node) {
    if (node == Tree::root || !acts(tree, node)) {
        return false;
    }
    const NodeType parent = tree[tree[node].parent].type;
    return isFallback(parent) || isParallel(parent) || isBranching(parent) || parent == NodeType::Utility ||
           parent == NodeType::Switch || parent == NodeType::ForceSuccess || parent == NodeType::TryCatch ||
           parent == NodeType::Recovery || parent == NodeType::RoundRobin;
}

/// Ranks the candidates of one decider. A rank is what a try costs, times a weight for how seldom its kind helps.
class Ranker {
public:
    using Ranked = std::vector<std::pair<double, Candidate>>;

    Ranker(const Outcome& outcome, const Scene& scene, std::size_t decider, std::span<const Spells> spells,
           Tick earliest, Ranked& into)
        : outcome_(outcome),
          agent_(outcome.deciders[decider]),
          tree_(*scene.squad(scene.plannedSquadOf(agent_)).tree),
          spells_(spells),
          earliest_(earliest),
          weightOfDecider_(1 + static_cast<double>(decider) / 2),
          ranked_(into) {}

    void addAll() {
        for (std::size_t index = 0; index < tree_.nodes.size(); ++index) {
            const NodeId node(index);
            const bool chooses = tree_[node].leaf != nullptr && tree_[node].leaf->hasRunnerUp;
            const bool canHold = isAlternative(tree_, node) || tree_[node].type == NodeType::Transition;
            if (canHold) {
                addAtStarts(Override::Kind::Hold, node, 1);
            }
            if (chooses) {
                addAtStarts(Override::Kind::RunnerUp, node, weightOfRunnerUp);
            }
            forEachMoment([&](Tick tick, double weight) {
                if (canHold && ran(node, tick - 1) && ran(node, tick)) {
                    add(Override::Kind::Hold, node, tick, weight);
                }
                if (chooses && ran(node, tick - 1) && ran(node, tick)) {
                    add(Override::Kind::RunnerUp, node, tick, weight * weightOfRunnerUp);
                }
                if (isPassedOver(node, tick)) {
                    add(Override::Kind::Force, node, tick, weight * weightOfForcing);
                }
            });
        }
    }

private:
    static constexpr double weightOfRunnerUp = 1.5;
    static constexpr double weightOfForcing = 2;

    bool ran(NodeId node, Tick tick) const { return isIn(spells_[node.index()], tick); }

    /// Whether it is a branch, a state or the next step of a sequence that its parent could have gone to.
    bool isPassedOver(NodeId node, Tick tick) const {
        if (node == Tree::root || ran(node, tick) || !ran(Tree::root, tick)) {
            return false;
        }
        const NodeId parent = tree_[node].parent;
        if (isSequence(tree_[parent].type)) {
            const auto isWaitedFor = [&](NodeId step) {
                return tree_[step].end == node && tree_[step].type == NodeType::Sleep && ran(step, tick);
            };
            return acts(tree_, node) && std::ranges::any_of(tree_.childrenOf(parent), isWaitedFor);
        }
        return tree_[node].type == NodeType::State || (isAlternative(tree_, node) && !isParallel(tree_[parent].type));
    }

    /// A few moments over the whole stretch, and with more weight those between them.
    void forEachMoment(const auto& visit) const {
        constexpr std::array coarse{1, 2, 4, 7, 11, 16, 22, 30, 40, 52, 66, 82, 100, 119};
        constexpr double weightOfCoarse = 1.3;
        constexpr double weightOfFine = 4;
        for (int seconds = 1; outcome_.tick - seconds * ticksPerSecond > earliest_; ++seconds) {
            const bool isCoarse = std::ranges::count(coarse, seconds) > 0;
            visit(outcome_.tick - seconds * ticksPerSecond, isCoarse ? weightOfCoarse : weightOfFine);
        }
    }

    /// Of a node that dithers, the starts that follow closely on one another get more weight.
    void addAtStarts(Override::Kind kind, NodeId node, double weight) {
        constexpr int ticksOfRest = 5 * ticksPerSecond;
        constexpr int leastTicksApart = ticksPerSecond / 2;
        constexpr double weightOfRestart = 4;
        Tick lastEnd = longAgo;
        Tick lastAdded = longAgo;
        for (const TickRange& spell : spells_[node.index()]) {
            // What ran in the first tick that was seen may have begun long before.
            const bool isNew = spell.from > outcome_.earliest + 1 || outcome_.earliest == Tick();
            if (isNew && spell.from > earliest_ && spell.from - lastAdded >= leastTicksApart) {
                add(kind, node, spell.from, spell.from - lastEnd >= ticksOfRest ? weight : weight * weightOfRestart);
                lastAdded = spell.from;
            }
            lastEnd = spell.to;
        }
    }

    void add(Override::Kind kind, NodeId node, Tick first, double weight) {
        // The seconds that a change lasts, and their weights.
        constexpr std::array durations{std::pair(10, 1.0), std::pair(3, 2.0)};
        constexpr double secondsOfAnyTry = 30;
        const double cost = secondsOfAnyTry + (outcome_.tick - first) * tickSeconds;
        for (const auto& [seconds, weightOfDuration] : durations) {
            const Override change{kind, agent_, node, {first, first + (seconds * ticksPerSecond - 1)}};
            ranked_.emplace_back(cost * weight * weightOfDuration * weightOfDecider_,
                                 Candidate{change, ran(node, first - 1)});
        }
    }

    const Outcome& outcome_;
    AgentId agent_;
    const Tree& tree_;
    std::span<const Spells> spells_;
    Tick earliest_;
    double weightOfDecider_;
    Ranked& ranked_;
};

} // namespace

CandidateFinder::CandidateFinder(const Outcome& outcome) : outcome_(outcome), spells_(outcome.deciders.size()) {}

void CandidateFinder::see(const Simulation& simulation) {
    const Tick now = simulation.tick();
    scene_ = simulation.scenario().scene;
    for (std::size_t decider = 0; decider < spells_.size(); ++decider) {
        spells_[decider].resize(outcome_.treeOf(outcome_.deciders[decider]).nodes.size());
        for (const Step& step : simulation.world().agents[outcome_.deciders[decider].index()].trace.steps) {
            if (!ranIn({&step, 1}, step.node)) {
                continue;
            }
            Spells& spells = spells_[decider][step.node.index()];
            if (!spells.empty() && spells.back().to + 1 >= now) {
                spells.back().to = now;
            } else {
                spells.push_back({now, now});
            }
        }
    }
}

std::vector<Candidate> CandidateFinder::candidates(Tick earliest) const {
    Ranker::Ranked ranked;
    for (std::size_t decider = 0; decider < spells_.size(); ++decider) {
        Ranker(outcome_, *scene_, decider, spells_[decider], earliest, ranked).addAll();
    }
    std::ranges::stable_sort(ranked, {}, &Ranker::Ranked::value_type::first);
    const auto all = std::views::values(ranked);
    return {all.begin(), all.end()};
}

} // namespace botscope
