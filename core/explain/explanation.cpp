#include "core/explain/explanation.h"

#include "core/explain/changes.h"
#include "core/explain/step_facts.h"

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
            support(parent, describeChoice(tree_, parent, active));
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
            if (node.type == NodeType::ScriptCondition || node.type == NodeType::WasEntryUpdated ||
                node.type == NodeType::Foreign || isOverruled(cause.step()) ||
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
};

/// Where a running tree that has no action is waiting.
Moment tipOf(Moment running) {
    while (true) {
        const std::vector<Moment> results = running.results();
        const auto child = std::ranges::find(results, Status::Running, &Moment::status);
        if (child == results.end()) {
            return running;
        }
        running = *child;
    }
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
    Message headline = Message::tr("%1, since tick %2");
    if (decision.previous.valid()) {
        headline = decision.interrupted ? Message::tr("%1, since tick %2 (it interrupted %3)")
                                        : Message::tr("%1, since tick %2 (after %3)");
    }
    headline = std::move(headline).arg(tree.label(decision.action).name).arg(decision.since.value);
    return decision.previous.valid() ? std::move(headline).arg(tree.label(decision.previous).name) : headline;
}

/// All but what has changed.
Explanation explainTick(Inquiry& inquiry, const Thought& thought) {
    const Tree& tree = inquiry.tree();
    Explanation explanation{thought.decision, headlineOf(tree, thought)};
    Chain chain(inquiry, thought.tick, explanation);
    const auto visits = std::make_shared<const Visits>(tree, thought);
    const auto root = Moment::resultOf(visits, Tree::root);
    auto tip = Moment::resultOf(visits, thought.decision.action);
    if (tip) {
        explanation.note = noteOf(tree, *tip);
        explanation.path = tree.pathTo(tip->node());
    } else if (root && root->status() == Status::Running) {
        tip = tipOf(*root);
        explanation.note = tip->results().empty()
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
    return explanation;
}

std::string table(const Message& heading, std::span<const Reason> reasons, const Tree& tree, const Language& language) {
    const auto widthOf = [&](const Reason& reason) {
        return std::ranges::count_if(tree.label(reason.node).name,
                                     [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; });
    };
    std::ptrdiff_t widest = 0;
    for (const Reason& reason : reasons) {
        widest = std::max(widest, widthOf(reason));
    }
    std::string text = reasons.empty() ? "" : heading.text(language) + "\n";
    for (const Reason& reason : reasons) {
        text += "  " + tree.label(reason.node).name + std::string(widest - widthOf(reason) + 2, ' ') +
                reason.dated().text(language) + "\n";
    }
    return text;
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

Explanation explain(const Tree& tree, const Thought& thought, const History& history) {
    Inquiry inquiry(tree, history);
    Explanation explanation = explainTick(inquiry, thought);
    const Tick since = thought.decision.since;
    if (!history || !thought.resultOf(Tree::root) || since <= Tick(1)) {
        return explanation;
    }
    const auto after = since == thought.tick ? thought : history(since);
    if (const auto before = after ? history(since - 1) : std::nullopt) {
        explanation.changed =
            findChanges(tree, *before, *after, since == thought.tick ? explanation : explainTick(inquiry, *after));
    }
    return explanation;
}

std::string toText(const Explanation& explanation, const Tree& tree, const Language& language) {
    std::string text = explanation.headline.text(language) + "\n";
    if (!explanation.note.empty()) {
        text += "  " + explanation.note.text(language) + "\n";
    }
    for (const Reason& reason : explanation.because) {
        text += "  " +
                Message::tr("because  %1: %2").arg(tree.label(reason.node).name).arg(reason.dated()).text(language) +
                "\n";
    }
    return text + table(Message::tr("Passed over"), explanation.passedOver, tree, language) +
           table(Message::tr("Changed at tick %1").arg(explanation.decision.since.value), explanation.changed, tree,
                 language);
}

} // namespace botscope
