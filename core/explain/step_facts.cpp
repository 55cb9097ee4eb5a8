#include "core/explain/step_facts.h"

#include "core/behavior/port_text.h"
#include "core/explain/choice_facts.h"
#include "core/explain/faults.h"
#include "core/explain/machine_facts.h"
#include "core/explain/utility_facts.h"

namespace botscope {
namespace {

/// The key that feeds the port, or else the port.
std::string_view sourceOf(const Tree& tree, const Node& node, std::size_t port) {
    const Slot slot = node.ports[port].slot;
    return slot.valid() ? tree.keys[slot.index()] : node.builtIn->ports[port].name;
}

Message statePort(const Tree& tree, const Node& node, std::size_t port, const Moment& moment) {
    return Message::tr("%1 is %2")
        .arg(sourceOf(tree, node, port))
        .arg(moment.lexicon(tree).describe(node.ports[port].read(moment.valuesAtStart())));
}

Message describeResult(std::string_view name, Status status, Stance stance) {
    switch (status) {
    case Status::Success:
        return (stance == Stance::Blocks ? Message::tr("%1 succeeded, but needs to fail") : Message::tr("%1 succeeded"))
            .arg(name);
    case Status::Running:
        return Message::tr("%1 is running").arg(name);
    case Status::Skipped:
        return Message::tr("%1 was skipped").arg(name);
    default:
        return Message::tr("%1 failed").arg(name);
    }
}

Message describeHook(const Tree& tree, const Moment& moment, Hook hook, Stance stance) {
    if (hook == Hook::SkipIf && tree.isSwitchedOff(moment.node())) {
        return Message::tr("switched off");
    }
    Message fact = moment.haltedItself() ? Message::tr("halted by its %1") : Message::tr("skipped by its %1");
    if (isFinished(moment.status())) {
        fact = hook == Hook::FailureIf ? Message::tr("failed by its %1") : Message::tr("succeeded by its %1");
    }
    const Script* script = tree[moment.node()].hook(hook);
    return withDetail(std::move(fact).arg(hookAttributes[static_cast<std::size_t>(hook)]),
                      script != nullptr ? describeScript(tree, *script, moment, hook != Hook::While, stance)
                                        : Message());
}

/// All the ports that keys feed, since one of them is to blame.
Message describeKeyedPorts(const Tree& tree, const Moment& moment) {
    const Node& node = tree[moment.node()];
    std::vector<Message> facts;
    for (std::size_t port = 0; node.builtIn != nullptr && moment.hasValues() && port < node.ports.size(); ++port) {
        if (node.ports[port].slot.valid() && node.builtIn->ports[port].access == Access::Read) {
            facts.push_back(statePort(tree, node, port, moment));
        }
    }
    return Message::list(facts);
}

Message describeMissingKey(const Tree& tree, const Moment& moment) {
    const Script& script = tree[moment.node()].script;
    std::vector<Value> values = moment.valuesAtStart();
    Blackboard board(values);
    const Slot missing = values.empty() ? Slot() : script.run(board).missing;
    return missing.valid() ? Message::tr("%1 is not set, and only := creates a key").arg(tree.keys[missing.index()])
                           : Message();
}

/// Empty for a remark that this version does not know.
Message describeRemark(const Tree& tree, const Moment& moment) {
    const NodeLabel& label = tree.label(moment.node());
    switch (static_cast<Remark>(moment.step().note)) {
    case Remark::Faulty:
        return label.fault;
    case Remark::BadPort:
        return withDetail(Message::tr("%1 cannot use the value of a port").arg(label.name),
                          describeKeyedPorts(tree, moment));
    case Remark::MissingKey:
        return describeMissingKey(tree, moment);
    case Remark::SkippedCondition:
        return Message::tr("%1 cannot choose, since its condition was skipped").arg(label.name);
    case Remark::Hooked:
        return (moment.status() == Status::Success ? Message::tr("%1 was forced to succeed")
                                                   : Message::tr("%1 was forced to fail"))
            .arg(label.name);
    case Remark::HeldBack:
    case Remark::PassedOver:
    case Remark::TakenAsTrue:
        return describeOverride(tree, moment);
    case Remark::Forced:
        return Message::tr("%1 is mocked: %2").arg(label.name).arg(nameOf(moment.status()));
    default:
        return {};
    }
}

Message describeWatch(const Tree& tree, const Moment& moment) {
    const std::string_view key = sourceOf(tree, tree[moment.node()], 0);
    return moment.status() == Status::Success ? Message::tr("%1 has been written").arg(key)
                                              : Message::tr("%1 has not been written since %2 last looked")
                                                    .arg(key)
                                                    .arg(tree.label(moment.node()).name);
}

Message describeTimeout(const Tree& tree, const Moment& moment) {
    constexpr double millisecondsPerSecond = 1000;
    const Binding& limit = tree[moment.node()].ports.front();
    const Value milliseconds = moment.hasValues() ? limit.read(moment.valuesAtStart()) : limit.constant;
    const std::string& name = tree.label(moment.node()).name;
    return milliseconds.isNumeric()
               ? Message::tr("%1 ran out of time after %2 s").arg(name).arg(milliseconds.x / millisecondsPerSecond)
               : Message::tr("%1 ran out of time").arg(name);
}

/// Its note, what it chose, or the fault that made it fail. Empty if it has none of them.
Message describeLeaf(const Tree& tree, const Moment& moment) {
    const Node& node = tree[moment.node()];
    Message note = noteOf(tree, moment);
    const bool looks = node.role == NodeRole::Condition || moment.status() == Status::Failure;
    const std::vector<Ranking> rankings = looks ? rankingsOf(tree, moment) : std::vector<Ranking>();
    if (!rankings.empty() && moment.status() == Status::Success && rankings.front().winner() != nullptr &&
        node.leaf != nullptr && node.leaf->plugin.empty()) {
        return rankings.front().summary();
    }
    if (!rankings.empty() && rankings.front().winner() == nullptr && rankings.front().total > 0) {
        return note.empty() ? rankings.front().summary() : withDetail(std::move(note), rankings.front().summary());
    }
    for (const NoteValue& noted : moment.thought().noteValues) {
        if (note.empty() && noted.step == moment.index() && isFault(noted.role) && moment.status() == Status::Failure) {
            note = describeFault(tree, moment.thought(), noted);
        }
    }
    return note;
}

/// Empty if the type has nothing of its own to say.
Message describeBuiltIn(const Tree& tree, const Moment& moment, Stance stance) {
    const Node& node = tree[moment.node()];
    const std::string& name = tree.label(moment.node()).name;
    switch (node.type) {
    case NodeType::ScriptCondition:
        return describeScript(tree, node.script, moment, moment.status() == Status::Success, stance);
    case NodeType::Precondition:
        return describeScript(tree, node.script, moment, false, stance);
    case NodeType::Transition:
        return describeTransition(tree, moment, stance);
    case NodeType::Utility:
        return describeIdleUtility(tree, moment);
    case NodeType::State:
        return Message::tr("%1 waits for a transition").arg(name);
    case NodeType::Timeout:
        return moment.status() == Status::Failure ? describeTimeout(tree, moment) : Message();
    case NodeType::Delay:
        return Message::tr("%1 is still waiting").arg(name);
    case NodeType::RateController:
        return Message::tr("%1 waits until its child is due again").arg(name);
    case NodeType::RoundRobin:
        return moment.status() == Status::Failure
                   ? Message::tr("%1 has come to the end of its children, and does not wrap around").arg(name)
                   : Message();
    case NodeType::ForceFailure:
    case NodeType::AlwaysFailure:
        return Message::tr("%1 always fails").arg(name);
    case NodeType::ForceSuccess:
    case NodeType::AlwaysSuccess:
        return Message::tr("%1 always succeeds").arg(name);
    case NodeType::RunOnce:
        return Message::tr("%1 has had its one run").arg(name);
    case NodeType::Loop:
        return Message::tr("%1 has no item left").arg(name);
    case NodeType::Repeat:
    case NodeType::Retry:
        return Message::tr("%1 has no turn left to give").arg(name);
    case NodeType::SkipUnlessUpdated:
    case NodeType::WaitValueUpdate:
    case NodeType::WasEntryUpdated:
        return describeWatch(tree, moment);
    case NodeType::BlackboardCheck:
        if (const std::vector<Value> values = moment.valuesAtStart(); !values.empty()) {
            return Message::tr("%1, needs to be %2")
                .arg(statePort(tree, node, 0, moment))
                .arg(moment.lexicon(tree).describe(node.ports[1].read(values)));
        }
        return {};
    default:
        return {};
    }
}

/// Empty unless a log has given the two sides of the node's test.
Message describeTest(const Tree& tree, const Moment& moment, Stance stance) {
    const std::vector<Value> parts = moment.noteValues(NoteRole::Compared);
    return parts.empty() ? Message() : explainComparison(parts, moment.lexicon(tree), stance);
}

Verdict verdictOf(const Tree& tree, const Moment& moment, const Moment& cause) {
    if (moment.status() == Status::Skipped) {
        return cause.step().has(Remark::SkipIf) && tree.isSwitchedOff(cause.node()) ? Verdict::SwitchedOff
                                                                                    : Verdict::Skipped;
    }
    if (moment.status() == Status::Failure) {
        return Verdict::Failed;
    }
    return moment.status() == Status::Running ? Verdict::Held : Verdict::NotChosen;
}

} // namespace

Message withDetail(Message fact, Message detail) {
    return detail.empty() ? fact : Message::tr("%1: %2").arg(std::move(fact)).arg(std::move(detail));
}

Message describeOverride(const Tree& tree, const Moment& moment) {
    const std::vector<Value> noted = moment.noteValues(NoteRole::Overridden);
    const Step& step = moment.step();
    const std::string& name = tree.label(step.node).name;
    const auto isKnown = [&](Vec2 pair) {
        return pair.x >= 0 && pair.x < static_cast<double>(tree.nodes.size()) && pair.y >= 0 &&
               pair.y <= lastPossibleTick.value;
    };
    if (noted.empty() || !isKnown(noted.front().asPoint())) {
        const bool isOrdered =
            step.has(Remark::HeldBack) || step.has(Remark::PassedOver) || step.has(Remark::TakenAsTrue);
        return isOrdered ? Message::tr("%1 is overridden").arg(name) : Message();
    }
    const NodeId subject(static_cast<std::size_t>(noted.front().asPoint().x));
    Message fact = step.has(Remark::HeldBack) ? Message::tr("%1 is held back until tick %2")
                                              : Message::tr("%1 is forced until tick %2");
    fact = std::move(fact).arg(tree.label(subject).name).arg(static_cast<int>(noted.front().asPoint().y));
    if (step.has(Remark::PassedOver)) {
        return Message::tr("passed over, since %1").arg(std::move(fact));
    }
    if (step.has(Remark::TakenAsTrue)) {
        return Message::tr("%1 is false but counts as true, since %2").arg(name).arg(std::move(fact));
    }
    return fact;
}

Message describeScript(const Tree& tree, const Script& script, const Moment& moment, bool truth, Stance stance) {
    const std::vector<Value> values = moment.valuesAtStart();
    std::vector<Value> scratch = values;
    Blackboard board(scratch);
    if (values.empty() || script.empty() || script.run(board).truth != truth) {
        return {};
    }
    Message fact = explainCondition(script, values, moment.lexicon(tree), stance);
    if (!moment.thought().isSampled || fact.empty()) {
        return fact;
    }
    // A sample lacks the keys whose types the program cannot export, and its enums.
    const auto isMissing = [&](const Term& term) {
        return term.readsKey() && values[term.slot.index()].type == ValueType::Unset;
    };
    return std::ranges::any_of(script.terms(), isMissing) ? Message()
                                                          : Message::tr("%1 (sampled)").arg(std::move(fact));
}

Message describeCause(const Tree& tree, const Moment& moment, Stance stance, NodeId subject) {
    const std::string& name = tree.label(moment.node()).name;
    if (const auto hook = hookOf(moment.step())) {
        Message fact = describeHook(tree, moment, *hook, stance);
        return moment.node() == subject ? fact : withDetail(Message::verbatim(name), std::move(fact));
    }
    Message fact = describeTest(tree, moment, stance);
    if (isOverruled(moment.step())) {
        fact = describeRemark(tree, moment);
    } else if (!fact.empty()) {
        const Message reason = noteOf(tree, moment);
        return reason.empty() ? fact : withDetail(reason, std::move(fact));
    } else if (tree[moment.node()].type == NodeType::Leaf || !noteOf(tree, moment).empty()) {
        fact = stance == Stance::Blocks && moment.status() == Status::Success ? Message() : describeLeaf(tree, moment);
    } else if (moment.status() != Status::Skipped || tree[moment.node()].hooks.empty()) {
        // A trace from another program does not say whether a precondition did the skipping.
        fact = describeBuiltIn(tree, moment, stance);
    }
    return fact.empty() ? describeResult(name, moment.status(), stance) : fact;
}

Message describeSwitch(const Tree& tree, const Moment& moment, NodeId wanted) {
    const Node& node = tree[moment.node()];
    const std::vector<Value> values = moment.valuesAtStart();
    if (values.empty() || moment.thought().isSampled) {
        return Message::tr("%1 chose %2")
            .arg(tree.label(moment.node()).name)
            .arg(tree.label(moment.results().back().node()).name);
    }
    const std::vector<NodeId> children = tree.childrenOf(moment.node());
    const auto port = static_cast<std::size_t>(std::ranges::find(children, wanted) - children.begin()) + 1;
    Message fact = statePort(tree, node, 0, moment);
    if (port >= node.ports.size() || matches(node.ports[0].read(values), node.ports[port].read(values), tree.lexicon)) {
        return fact;
    }
    return Message::tr("%1, needs to be %2")
        .arg(std::move(fact))
        .arg(moment.lexicon(tree).describe(node.ports[port].read(values)));
}

Reason reasonFor(Inquiry& inquiry, const Moment& moment, Stance stance, Tick now, NodeId subject) {
    constexpr std::size_t mostTold = 8;
    const Tree& tree = inquiry.tree();
    const std::vector<Moment> causes = inquiry.causesOf(moment);
    Reason reason{subject, causes.front().node()};
    reason.verdict = verdictOf(tree, moment, causes.front());
    const Tick first = causes.front().tick();
    const bool together = std::ranges::all_of(causes, [&](const Moment& cause) { return cause.tick() == first; });
    reason.remembered = together && first != now ? std::optional(first) : std::nullopt;
    for (const Moment& cause : causes) {
        reason.causes.push_back(cause.asCause());
        if (reason.causes.size() > mostTold) {
            continue;
        }
        Reason part{.text = describeCause(tree, cause, stance, subject)};
        part.remembered = together || cause.tick() == now ? std::nullopt : std::optional(cause.tick());
        reason.text =
            reason.text.empty() ? part.dated() : Message::tr("%1; %2").arg(std::move(reason.text)).arg(part.dated());
    }
    if (causes.size() > mostTold) {
        reason.text = Message::tr("%1; and %2 more").arg(std::move(reason.text)).arg(causes.size() - mostTold);
    }
    return reason;
}

} // namespace botscope
