#include "core/behavior/explanation.h"

#include "core/behavior/condition_facts.h"

namespace botscope {
namespace {

/// Finds the causes of the results in one thought.
class Detective {
public:
    Detective(const Tree& tree, const Thought& thought) : tree_(tree), thought_(thought) {}

    /// The steps of the leaves (or timers) that brought about a node's result.
    void collectCauses(std::size_t step, std::vector<std::size_t>& causes) const {
        const auto [id, status, note] = thought_.steps[step];
        const NodeType type = tree_[id].type;
        const bool forced = type == NodeType::ForceSuccess || type == NodeType::ForceFailure;
        bool found = false;
        for (const NodeId child : tree_.childrenOf(id)) {
            const auto result = thought_.resultOf(child);
            // A control ends as the children that decided it did; a decorator has only the one.
            if (result && !forced &&
                (tree_[id].role != NodeRole::Control || thought_.steps[*result].status == status)) {
                collectCauses(*result, causes);
                found = true;
            }
        }
        if (!found) {
            causes.push_back(step);
        }
    }

    Message noteOf(std::size_t step) const {
        const Node& node = tree_[thought_.steps[step].node];
        const std::size_t note = thought_.steps[step].note;
        if (node.leaf == nullptr || note == 0 || note > node.leaf->notes.size()) {
            return {};
        }
        Message text = node.leaf->notes[note - 1];
        const std::vector<Value> values = thought_.valuesBefore(step + 1);
        for (const Binding& port : node.ports) {
            const Value& value = port.read(values);
            text = std::move(text).arg(value.type == ValueType::Text ? Message::verbatim(tree_.lexicon.lettersOf(value))
                                                                     : tree_.lexicon.describe(value));
        }
        return text;
    }

    Message describeCause(std::size_t step, Stance stance) const {
        const auto [id, status, note] = thought_.steps[step];
        const std::string& name = tree_.label(id).name;
        switch (tree_[id].type) {
        case NodeType::ScriptCondition:
            return explainCondition(tree_[id].script, thought_.valuesBefore(step), tree_.lexicon, stance);
        case NodeType::Timeout:
            return Message::tr("%1 ran out of time").arg(name);
        case NodeType::ForceFailure:
        case NodeType::AlwaysFailure:
            return Message::tr("%1 always fails").arg(name);
        default:
            break;
        }
        if (Message remark = noteOf(step); !remark.empty()) {
            return remark;
        }
        return (status == Status::Failure ? Message::tr("%1 failed") : Message::tr("%1 succeeded")).arg(name);
    }

    /// One reason for a branch that failed.
    Reason blocker(std::size_t step) const {
        std::vector<std::size_t> causes;
        collectCauses(step, causes);
        Reason reason{thought_.steps[step].node, thought_.steps[causes.front()].node,
                      describeCause(causes.front(), Stance::Blocks)};
        for (const std::size_t cause : std::span(causes).subspan(1)) {
            reason.text = Message::tr("%1; %2").arg(std::move(reason.text)).arg(describeCause(cause, Stance::Blocks));
        }
        return reason;
    }

    /// A reason for each alternative in a branch that failed: a group of alternatives is taken apart.
    void collectBlockers(std::size_t step, std::vector<Reason>& reasons) const {
        NodeId inner = thought_.steps[step].node;
        while (tree_[inner].type == NodeType::SubTree) {
            inner = NodeId(inner.value + 1);
        }
        const std::vector<NodeId> children = tree_.childrenOf(inner);
        const bool onlyConditions =
            std::ranges::all_of(children, [&](NodeId id) { return tree_[id].role == NodeRole::Condition; });
        if (!isFallback(tree_[inner].type) || onlyConditions) {
            reasons.push_back(blocker(step));
            return;
        }
        for (const NodeId child : children) {
            if (const auto result = thought_.resultOf(child)) {
                collectBlockers(*result, reasons);
            }
        }
    }

    /// A reason for each condition in a branch that succeeded.
    void collectSupport(std::size_t step, std::vector<Reason>& reasons) const {
        std::vector<std::size_t> causes;
        collectCauses(step, causes);
        for (const std::size_t cause : causes) {
            const NodeId id = thought_.steps[cause].node;
            if (tree_[id].type == NodeType::ScriptCondition ||
                (tree_[id].type == NodeType::Leaf && tree_[id].role == NodeRole::Condition)) {
                reasons.push_back({id, id, describeCause(cause, Stance::Supports)});
            }
        }
    }

private:
    const Tree& tree_;
    const Thought& thought_;
};

/// The latest thought, from `thought` backward, in which the node gave a result.
std::optional<Thought> recall(NodeId node, Thought thought, const History& history) {
    constexpr int mostLookups = 2000;
    for (int i = 0; i < mostLookups; ++i) {
        if (thought.resultOf(node)) {
            return thought;
        }
        // While one leaf keeps running, no remembered result above it changes, so those ticks can be skipped.
        const Tick earlier = std::min(thought.decision.started, thought.tick - 1);
        auto before = history ? history(earlier) : std::nullopt;
        if (!before || before->steps.empty()) {
            break;
        }
        thought = std::move(*before);
    }
    return std::nullopt;
}

/// Adds the reasons that an earlier sibling of the active branch gives: support if it succeeded, blockers if it failed.
void addReasonsFrom(NodeId sibling, const Tree& tree, const Thought& now, const History& history,
                    Explanation& explanation) {
    const auto then = recall(sibling, now, history);
    if (!then) {
        return;
    }
    const std::size_t step = *then->resultOf(sibling);
    const bool failed = then->steps[step].status == Status::Failure;
    std::vector<Reason>& reasons = failed ? explanation.passedOver : explanation.because;
    const std::size_t known = reasons.size();
    if (failed) {
        Detective(tree, *then).collectBlockers(step, reasons);
    } else if (then->steps[step].status == Status::Success) {
        Detective(tree, *then).collectSupport(step, reasons);
    }
    for (std::size_t i = known; i < reasons.size() && then->tick != now.tick; ++i) {
        reasons[i].remembered = then->tick;
    }
}

Message headlineOf(const Tree& tree, const Thought& thought) {
    const Decision& decision = thought.decision;
    if (!thought.resultOf(Tree::root)) {
        return thought.tick == Tick() ? Message::tr("No decision yet: the run has not started")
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

/// The child of `parent` that was ticked last, and so holds or ended it.
NodeId lastTickedChild(const Tree& tree, const Thought& thought, NodeId parent) {
    NodeId last;
    for (const NodeId child : tree.childrenOf(parent)) {
        last = thought.resultOf(child) ? child : last;
    }
    return last;
}

/// Why `branch`, whose parent was ticked, was not.
Reason explainUnreached(const Tree& tree, const Thought& thought, const History& history, NodeId branch) {
    const NodeId parent = tree[branch].parent;
    const NodeId other = lastTickedChild(tree, thought, parent);
    if (!other.valid()) {
        return Detective(tree, thought).blocker(*thought.resultOf(parent));
    }
    const std::string& name = tree.label(other).name;
    const std::size_t step = *thought.resultOf(other);
    if (other < branch) {
        if (isFallback(tree[parent].type)) {
            return {branch, other, Message::tr("%1 has a higher priority").arg(name)};
        }
        if (thought.steps[step].status == Status::Failure) {
            return Detective(tree, thought).blocker(step);
        }
        if (thought.steps[step].status == Status::Running) {
            return {branch, other, Message::tr("%1 comes first and is still running").arg(name)};
        }
        return {branch, other, Message::tr("%1 had already decided %2").arg(name).arg(tree.label(parent).name)};
    }
    Reason reason{branch, other,
                  Message::tr("it has had its turn, and %1 holds %2 now").arg(name).arg(tree.label(parent).name)};
    if (const auto then = recall(branch, thought, history)) {
        if (then->steps[*then->resultOf(branch)].status == Status::Failure) {
            reason.text = Message::tr("%1; %2")
                              .arg(std::move(reason.text))
                              .arg(Detective(tree, *then).blocker(*then->resultOf(branch)).text);
        }
        reason.remembered = then->tick;
    }
    return reason;
}

} // namespace

std::optional<std::size_t> Thought::resultOf(NodeId node) const {
    for (std::size_t i = steps.size(); i > 0; --i) {
        if (steps[i - 1].node == node && steps[i - 1].status != Status::Halted) {
            return i - 1;
        }
    }
    return std::nullopt;
}

std::vector<Value> Thought::valuesBefore(std::size_t step) const {
    std::vector<Value> before = values;
    for (auto write = writes.rbegin(); write != writes.rend() && write->step >= step; ++write) {
        before[write->slot.index()] = write->before;
    }
    return before;
}

Message Reason::dated() const {
    return remembered ? Message::tr("%1 (at tick %2)").arg(text).arg(remembered->value) : text;
}

Explanation explain(const Tree& tree, const Thought& thought, const History& history) {
    Explanation explanation{thought.decision, headlineOf(tree, thought)};
    const auto rootResult = thought.resultOf(Tree::root);
    const auto actionResult = thought.resultOf(thought.decision.action);
    if (rootResult && !actionResult) {
        addReasonsFrom(Tree::root, tree, thought, history, explanation);
    }
    if (!actionResult) {
        return explanation;
    }

    explanation.note = Detective(tree, thought).noteOf(*actionResult);
    explanation.path = tree.pathTo(thought.decision.action);
    for (std::size_t level = 0; level + 1 < explanation.path.size(); ++level) {
        for (const NodeId sibling : tree.childrenOf(explanation.path[level])) {
            if (sibling < explanation.path[level + 1]) {
                addReasonsFrom(sibling, tree, thought, history, explanation);
            }
        }
    }
    return explanation;
}

Reason explainWhyNot(const Tree& tree, const Thought& thought, const History& history, NodeId node) {
    if (!thought.resultOf(Tree::root)) {
        return {node, node, headlineOf(tree, thought)};
    }
    const bool halted = std::ranges::find(thought.steps, Step{node, Status::Halted}) != thought.steps.end();
    Reason reason{node, node};
    if (const auto result = thought.resultOf(node)) {
        const Status status = thought.steps[*result].status;
        if (status == Status::Failure) {
            return Detective(tree, thought).blocker(*result);
        }
        if (status == Status::Running) {
            reason.text = halted ? Message::tr("a node above it finished") : Message::tr("it is running");
        } else {
            reason.text =
                status == Status::Success ? Message::tr("it ran and succeeded") : Message::tr("it was skipped");
        }
    } else {
        const std::vector<NodeId> path = tree.pathTo(node);
        reason = explainUnreached(tree, thought, history,
                                  *std::ranges::find_if(path, [&](NodeId id) { return !thought.resultOf(id); }));
        reason.node = node;
    }
    if (halted) {
        reason.text = Message::tr("it was halted: %1").arg(std::move(reason.text));
    }
    return reason;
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
    if (!explanation.passedOver.empty()) {
        text += Message::tr("Passed over").text(language) + "\n";
    }
    std::size_t widest = 0;
    for (const Reason& reason : explanation.passedOver) {
        widest = std::max(widest, tree.label(reason.node).name.size());
    }
    for (const Reason& reason : explanation.passedOver) {
        std::string name = tree.label(reason.node).name;
        name.resize(widest + 2, ' ');
        text += "  " + name + reason.dated().text(language) + "\n";
    }
    return text;
}

} // namespace botscope
