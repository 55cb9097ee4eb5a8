#include "core/explain/explanation.h"

#include "core/explain/changes.h"
#include "core/explain/choice_facts.h"
#include "core/explain/faults.h"
#include "core/explain/machine_facts.h"
#include "core/explain/step_facts.h"
#include "core/explain/utility_facts.h"

#include <ranges>
#include <set>

namespace botscope {
namespace {

/// Gathers the reasons along the way from the root to the action.
class Chain {
public:
    Chain(Inquiry& inquiry, Tick now, Explanation& explanation)
        : inquiry_(inquiry), tree_(inquiry.tree()), now_(now), explanation_(explanation) {}

    /// What let the node start and go on.
    void addGuards(const Moment& moment) {
        const Node& node = tree_[moment.node()];
        if (isOverruled(moment.step())) {
            return;
        }
        support(moment, describeOverride(tree_, moment));
        const bool checksAtStart =
            node.type == NodeType::Precondition || (!node.hooks.empty() && node.hooks.front().first < Hook::While);
        const auto start = checksAtStart ? inquiry_.startOf(moment) : std::nullopt;
        for (const auto& [hook, script] : node.hooks) {
            if (hook == Hook::While) {
                support(moment, describeScript(tree_, script, moment, true, Stance::Supports));
            } else if (isPrecondition(hook) && start) {
                support(*start, describeScript(tree_, script, *start, false, Stance::Supports));
            }
        }
        if (node.type == NodeType::Precondition && start) {
            // With else="RUNNING" it may have waited for a while before its child started.
            const std::vector<Moment> results = moment.results();
            const auto child = results.empty() ? std::nullopt : inquiry_.startOf(results.back());
            if (const auto passed = child ? child->parent() : std::nullopt) {
                support(*passed, describeScript(tree_, node.script, *passed, true, Stance::Supports));
            }
        }
    }

    /// What the siblings of `active` did to get their parent there. None is active if the parent is only waiting.
    void addSiblings(const Moment& parent, NodeId active) {
        const NodeType type = tree_[parent.node()].type;
        if (type == NodeType::Switch && !parent.results().empty()) {
            support(parent, describeSwitch(tree_, parent, active));
            return;
        }
        if (tree_[parent.node()].role != NodeRole::Control) {
            return;
        }
        for (const Moment& turn : inquiry_.turnsOf(parent)) {
            if (turn.node() == active) {
                continue;
            }
            if (isBranching(type) && turn.status() == Status::Failure && turn.node() < active) {
                explanation_.passedOver.push_back(
                    reasonFor(inquiry_, turn, Stance::Blocks, now_, tree_[turn.node()].end));
            } else if (turn.node() < active || turn.status() == Status::Failure) {
                add(turn);
            }
        }
    }

    /// Support if it succeeded; blockers if it failed or was skipped.
    void add(const Moment& result) {
        if (result.status() == Status::Success) {
            addSupport(result);
        } else if (result.status() != Status::Running) {
            addBlockers(result);
        }
    }

    /// The conditions of the game that let the action run.
    std::span<const Moment> supports() const { return supports_; }

private:
    void support(const Moment& moment, Message text) {
        if (!text.empty()) {
            explanation_.because.push_back({moment.node(),
                                            moment.node(),
                                            std::move(text),
                                            moment.tick() == now_ ? std::nullopt : std::optional(moment.tick()),
                                            Verdict::Ran,
                                            {moment.asCause()}});
        }
    }

    /// A reason for each condition in a branch that succeeded. Another program's leaf may be one, whatever its role.
    void addSupport(const Moment& result) {
        for (const Moment& cause : inquiry_.causesOf(result)) {
            const Node& node = tree_[cause.node()];
            if (node.type == NodeType::Leaf && node.role == NodeRole::Condition) {
                supports_.push_back(cause);
            }
            if (node.type == NodeType::ScriptCondition || node.type == NodeType::WasEntryUpdated ||
                node.type == NodeType::Foreign || isOverruled(cause.step()) ||
                !cause.noteValues(NoteRole::Compared).empty() ||
                (node.type == NodeType::Leaf && node.role == NodeRole::Condition)) {
                support(cause, describeCause(tree_, cause, Stance::Supports, cause.node()));
            }
        }
    }

    /// A reason for each alternative in a branch that failed: a group of alternatives is taken apart.
    void addBlockers(const Moment& result) {
        Moment inner = result;
        while (tree_[inner.node()].type == NodeType::SubTree && !inner.results().empty()) {
            inner = inner.results().back();
        }
        const auto isCondition = [&](NodeId id) { return tree_[id].role == NodeRole::Condition; };
        if (!isFallback(tree_[inner.node()].type) || inner.results().empty() ||
            std::ranges::all_of(tree_.childrenOf(inner.node()), isCondition)) {
            explanation_.passedOver.push_back(reasonFor(inquiry_, result, Stance::Blocks, now_, result.node()));
            return;
        }
        for (const Moment& turn : inquiry_.turnsOf(inner)) {
            addBlockers(turn);
        }
    }

    Inquiry& inquiry_;
    const Tree& tree_;
    Tick now_;
    Explanation& explanation_;
    std::vector<Moment> supports_;
};

Message headlineFor(const Tree& tree, const Decision& decision, Message doing) {
    if (!decision.previous.valid()) {
        return Message::tr("%1, since tick %2").arg(std::move(doing)).arg(decision.since.value);
    }
    Message headline = decision.interrupted ? Message::tr("%1, since tick %2 (it interrupted %3)")
                                            : Message::tr("%1, since tick %2 (after %3)");
    return std::move(headline).arg(std::move(doing)).arg(decision.since.value).arg(tree.label(decision.previous).name);
}

Message headlineOf(const Tree& tree, const Thought& thought) {
    const Decision& decision = thought.decision;
    if (std::ranges::none_of(thought.steps, &Step::isResult)) {
        if (thought.tick == Tick()) {
            return Message::tr("No decision yet: the run has not started");
        }
        if (thought.appears) {
            return Message::tr("No decision yet: the agent has only just appeared");
        }
        // Only in a game of ours is death the one reason not to tick a tree.
        return tree.vocabulary->leaves.empty() ? Message::tr("No decision: no node ran in this tick")
                                               : Message::tr("No decision: the agent is dead");
    }
    if (!decision.action.valid()) {
        return Message::tr("No action, since tick %1").arg(decision.since.value);
    }
    return headlineFor(tree, decision, Message::verbatim(tree.label(decision.action).name));
}

void addRankings(const Tree& tree, const Moment& moment, Explanation& explanation) {
    for (Ranking& ranking : rankingsOf(tree, moment)) {
        const auto isSame = [&](const Ranking& known) {
            return known.node == ranking.node && known.topic == ranking.topic;
        };
        if (std::ranges::none_of(explanation.choices, isSame)) {
            explanation.choices.push_back(std::move(ranking));
        }
    }
}

/// `way` leads from the root to the action, and `supports` are the leaves that let it run.
void addChoices(Inquiry& inquiry, std::span<const Moment> way, std::span<const Moment> supports,
                Explanation& explanation) {
    const Tree& tree = inquiry.tree();
    for (const Moment& moment : way) {
        if (auto ranking =
                tree[moment.node()].type == NodeType::Utility ? rankUtility(inquiry, moment) : std::nullopt) {
            explanation.choices.push_back(std::move(*ranking));
        }
    }
    if (way.empty()) {
        return;
    }
    const std::vector<Moment> sources = findSources(inquiry, way.back(), supports);
    for (const Moment& moment : sources) {
        addRankings(tree, moment, explanation);
    }
    addRankings(tree, way.back(), explanation);
    for (const Moment& moment : supports) {
        addRankings(tree, moment, explanation);
    }
    const auto givesGoal = [&](const Ranking& ranking) {
        const bool isSource =
            ranking.node == way.back().node() || std::ranges::count(sources, ranking.node, &Moment::node) > 0;
        return isSource && ranking.winner() != nullptr;
    };
    if (const auto goal = std::ranges::find_if(explanation.choices, givesGoal); goal != explanation.choices.end()) {
        explanation.goal = goal - explanation.choices.begin();
    }
}

/// Names the goal, and dates the headline from the goal's last change if that came after the action began.
void addGoal(const Tree& tree, Explanation& explanation) {
    const Decision& decision = explanation.decision;
    if (!explanation.goal || !decision.action.valid()) {
        return;
    }
    const Ranking& goal = explanation.choices[*explanation.goal];
    Message doing = Message::tr("%1: %2").arg(tree.label(decision.action).name).arg(goal.winner()->name);
    if (!goal.since || *goal.since <= decision.since) {
        explanation.headline = headlineFor(tree, decision, std::move(doing));
        return;
    }
    explanation.headline =
        (goal.before.empty() ? Message::tr("%1, since tick %2") : Message::tr("%1, since tick %2 (before that, %3)"))
            .arg(std::move(doing))
            .arg(goal.since->value)
            .arg(goal.before);
}

void addStates(Inquiry& inquiry, const VisitsPtr& visits, std::span<const Moment> way, Explanation& explanation) {
    const Tree& tree = inquiry.tree();
    const auto add = [&](const Moment& moment) {
        const bool isNew = std::ranges::count(explanation.states, moment.node(), &StateStay::machine) == 0;
        if (auto stay = isNew && tree[moment.node()].type == NodeType::StateMachine ? findStay(inquiry, moment)
                                                                                    : std::nullopt) {
            explanation.states.push_back(std::move(*stay));
        }
    };
    std::ranges::for_each(way, add);
    explanation.state = explanation.states.empty() ? NodeId() : explanation.states.back().state;
    for (const Step& step : visits->thought().steps) {
        const auto last =
            tree[step.node].type == NodeType::StateMachine ? Moment::lastStepOf(visits, step.node) : std::nullopt;
        if (last && last->status() == Status::Running) {
            add(*last);
        }
    }
    if (!explanation.state.valid() && !explanation.states.empty()) {
        explanation.state = explanation.states.front().state;
    }
}

std::vector<Reason> faultsIn(const Tree& tree, const Thought& thought) {
    std::vector<Reason> faults;
    for (const NoteValue& noted : thought.noteValues) {
        if (const NodeId culprit = isFault(noted.role) ? culpritOf(tree, thought.steps, noted) : NodeId();
            culprit.valid()) {
            faults.push_back({.node = culprit,
                              .cause = culprit,
                              .text = describeFault(tree, thought, noted),
                              .verdict = Verdict::Failed});
        }
    }
    return faults;
}

std::vector<Reason> guessesIn(const Tree& tree, const Thought& thought) {
    std::vector<Reason> guesses;
    std::set<std::string_view> told;
    for (const Step& step : std::views::reverse(thought.steps)) {
        const std::string& type = tree.label(step.node).type;
        if (!tree.isGuessed(step.node) || isOverruled(step) || !told.insert(type).second) {
            continue;
        }
        const BuiltIn* imitated = tree[step.node].builtIn;
        Message text = imitated != nullptr
                           ? Message::tr("%1 is taken to act like %2, as declared").arg(type).arg(imitated->name)
                           : Message::tr("%1 is not known, so how it treats its children is a guess").arg(type);
        guesses.push_back(
            {.node = step.node, .cause = step.node, .text = std::move(text), .verdict = Verdict::Unknown});
    }
    return guesses;
}

/// All but what has changed. Without `inFull` it has only the reasons for and against.
Explanation explainTick(Inquiry& inquiry, const Thought& thought, bool inFull) {
    const Tree& tree = inquiry.tree();
    Explanation explanation{thought.decision, headlineOf(tree, thought)};
    explanation.tick = thought.tick;
    Chain chain(inquiry, thought.tick, explanation);
    const auto visits = std::make_shared<const Visits>(tree, thought);
    const auto root = Moment::resultOf(visits, Tree::root);
    auto tip = Moment::resultOf(visits, thought.decision.action);
    if (tip) {
        explanation.note = noteOf(tree, *tip);
        explanation.path = tree.pathTo(tip->node());
        explanation.action = tree.label(tip->node()).name;
    } else if (root && root->status() == Status::Running) {
        tip = tipOf(*root);
        explanation.note = tip->results().empty() || tree[tip->node()].type == NodeType::State
                               ? describeCause(tree, *tip, Stance::Blocks, {})
                               : Message::tr("%1 goes on in the next tick").arg(tree.label(tip->node()).name);
    } else if (root) {
        chain.add(*root);
    }

    std::vector<Moment> way;
    for (; tip; tip = tip->parent()) {
        way.push_back(*tip);
    }
    std::ranges::reverse(way);
    for (std::size_t level = 0; level < way.size(); ++level) {
        chain.addGuards(way[level]);
        chain.addSiblings(way[level], level + 1 < way.size() ? way[level + 1].node() : NodeId());
    }
    if (inFull) {
        addStates(inquiry, visits, way, explanation);
        addChoices(inquiry, way.empty() && root ? std::span(&*root, 1) : std::span(way), chain.supports(), explanation);
        addGoal(tree, explanation);
        explanation.faults = faultsIn(tree, thought);
        explanation.guesses = guessesIn(tree, thought);
    }
    return explanation;
}

} // namespace

std::optional<std::size_t> Thought::resultOf(NodeId node) const {
    for (std::size_t i = steps.size(); i > 0; --i) {
        if (steps[i - 1].node == node && steps[i - 1].isResult()) {
            return i - 1;
        }
    }
    return std::nullopt;
}

std::vector<Value> Thought::valuesBefore(std::size_t step) const {
    std::vector<Value> before = values;
    for (auto write = writes.rbegin(); !before.empty() && write != writes.rend() && write->step >= step; ++write) {
        before[write->slot.index()] = write->before;
    }
    return before;
}

Message Reason::dated() const {
    return remembered ? Message::tr("%1 (at tick %2)").arg(text).arg(remembered->value) : text;
}

Message Explanation::describeLastThought() const {
    return thoughtAt
               ? Message::tr("It did not think in this tick. These are its reasons of tick %1.").arg(thoughtAt->value)
               : Message();
}

Explanation explain(const Tree& tree, const Thought& thought, const History& history) {
    Inquiry inquiry(tree, history);
    Explanation explanation = explainTick(inquiry, thought, true);
    const Tick since = thought.decision.since;
    if (!history || !thought.resultOf(Tree::root) || since <= Tick(1)) {
        return explanation;
    }
    const auto after = since == thought.tick ? thought : history(since);
    if (const auto before = after ? history(since - 1) : std::nullopt) {
        explanation.changed = findChanges(tree, *before, *after,
                                          since == thought.tick ? explanation : explainTick(inquiry, *after, false));
    }
    return explanation;
}

} // namespace botscope
