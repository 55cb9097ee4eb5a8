#include "core/explain/machine_facts.h"

#include "core/behavior/runtime.h"
#include "core/explain/step_facts.h"

#include <deque>

namespace botscope {
namespace {

const Value& awaitedBy(const Tree& tree, NodeId transition) {
    return tree[transition].ports[TransitionOn].constant;
}

bool waitsForEnd(const Tree& tree, NodeId transition) {
    return awaitedBy(tree, transition).type != ValueType::Unset;
}

/// The child of a state that is no transition. None if it has none.
NodeId workOf(const Tree& tree, NodeId state) {
    for (const NodeId child : tree.childrenOf(state)) {
        if (tree[child].type != NodeType::Transition) {
            return child;
        }
    }
    return {};
}

/// The state that the machine ticked in that step.
std::optional<Moment> stateIn(const Tree& tree, const Moment& machine) {
    for (const Moment& result : machine.results()) {
        if (tree[result.node()].type == NodeType::State) {
            return result;
        }
    }
    return std::nullopt;
}

/// The step that says how the state's work ended in this tick, if it did.
std::optional<Moment> endOfWork(const Tree& tree, const Moment& state) {
    if (isFinished(state.status())) {
        return state;
    }
    const auto work = Moment::resultOf(state.visits(), workOf(tree, state.node()));
    return work && isFinished(work->status()) ? work : std::nullopt;
}

/// Those that are tested in the state, in the order of their testing.
std::vector<NodeId> transitionsFrom(const Tree& tree, NodeId state) {
    std::vector<NodeId> all = tree.childrenOf(tree[state].parent, NodeType::Transition);
    std::erase_if(all, [&](NodeId transition) { return tree[transition].target == state; });
    std::ranges::copy(tree.childrenOf(state, NodeType::Transition), std::back_inserter(all));
    std::erase_if(
        all, [&](NodeId transition) { return !tree[transition].target.valid() || tree.isSwitchedOff(transition); });
    return all;
}

Message describeAwaited(const Tree& tree, NodeId transition, NodeId state) {
    const NodeId work = workOf(tree, state);
    if (!work.valid()) {
        return Message::tr("it waits for work to end, but %1 has none").arg(tree.label(state).name);
    }
    const bool takesSuccess = endMatches(awaitedBy(tree, transition), Status::Success);
    const bool takesFailure = endMatches(awaitedBy(tree, transition), Status::Failure);
    Message text = takesSuccess ? Message::tr("it waits for %1 to succeed") : Message::tr("it waits for %1 to fail");
    return (takesSuccess && takesFailure ? Message::tr("it waits for %1 to end") : text).arg(tree.label(work).name);
}

/// The node of that machine and that type whose number the step carries.
NodeId carriedNode(const Tree& tree, const Moment& machine, double number, NodeType type) {
    if (!(number > machine.node().value && number < tree[machine.node()].end.value)) {
        return {};
    }
    const NodeId node(static_cast<std::size_t>(number));
    return tree[node].type == type ? node : NodeId();
}

/// Why the transition held, in the tick in which it did. Empty if that is not on record.
Message describeEntry(Inquiry& inquiry, const Moment& machine, const StateStay& stay) {
    const Tree& tree = inquiry.tree();
    const Tick tested = waitsForEnd(tree, stay.transition) ? stay.since - 1 : stay.since;
    const auto transition =
        Moment::resultOf(tested == machine.tick() ? machine.visits() : inquiry.recall(tested), stay.transition);
    if (!transition) {
        return guardTextOf(tree, stay.transition);
    }
    const auto state = Moment::resultOf(transition->visits(), stay.from);
    const auto end = state && waitsForEnd(tree, stay.transition) ? endOfWork(tree, *state) : std::nullopt;
    Message text = describeCause(tree, *transition, Stance::Supported, stay.transition);
    if (end && end->status() == Status::Failure) {
        return Message::tr("%1 (%2)")
            .arg(std::move(text))
            .arg(reasonFor(inquiry, *end, Stance::Blocks, tested, end->node()).dated());
    }
    return text;
}

/// Why the machine, which is in `state`, has not followed the transition in this step.
Message describeUnfollowed(const Tree& tree, const Moment& machine, const StateStay& stay, NodeId transition) {
    const auto tested = Moment::resultOf(machine.visits(), transition);
    if (tested && tested->status() == Status::Success && waitsForEnd(tree, transition)) {
        return Message::tr("it follows in the next tick");
    }
    if (tested && tested->status() != Status::Success) {
        return describeCause(tree, *tested, Stance::Blocks, transition);
    }
    const auto state = stateIn(tree, machine);
    if (waitsForEnd(tree, transition) && !(state && endOfWork(tree, *state))) {
        return describeAwaited(tree, transition, stay.state);
    }
    return waitsForEnd(tree, transition)
               ? Message::tr("another transition comes first")
               : Message::tr("%1 has only just been entered, and tests it from the next tick on")
                     .arg(tree.label(stay.state).name);
}

Message describeWay(const Tree& tree, NodeId from, NodeId to) {
    std::vector<Message> legs;
    for (const NodeId transition : findWay(tree, from, to)) {
        legs.push_back(
            Message::tr("to %1 (%2)").arg(tree.label(tree[transition].target).name).arg(guardTextOf(tree, transition)));
    }
    Message text = legs.empty()
                       ? Message::tr("no transition leads there from %1, nor from any state that can follow it")
                       : Message::tr("no transition leads there from %1; the shortest way is %2");
    return std::move(text).arg(tree.label(from).name).arg(Message::list(legs));
}

/// Whether each call of the script that asks the world has been made in this tick.
bool hasAllAnswers(const Script& script, std::span<const Value> values) {
    return std::ranges::none_of(script.terms(), [&](const Term& term) {
        return term.op == Op::Ask && values[term.slot.index()].type == ValueType::Unset;
    });
}

GuardValue guardValueOf(const Tree& tree, const Moment& machine, NodeId transition, NodeId current) {
    if (const auto tested = Moment::resultOf(machine.visits(), transition)) {
        const bool holds = tested->status() == Status::Success;
        return {transition, true, holds,
                describeCause(tree, *tested, holds ? Stance::Supports : Stance::Blocks, transition)};
    }
    const Script& script = tree[transition].script;
    const NodeId parent = tree[transition].parent;
    if (waitsForEnd(tree, transition)) {
        return {.transition = transition,
                .text = describeAwaited(tree, transition, parent == machine.node() ? current : parent)};
    }
    const std::vector<Value> values = machine.valuesAtStart();
    if (script.empty() || values.empty() || !hasAllAnswers(script, values)) {
        return {.transition = transition, .text = Message::tr("it was not tested in this tick")};
    }
    const bool holds = script.holds(script.result(), values);
    return {transition, false, holds,
            explainCondition(script, values, machine.lexicon(tree), holds ? Stance::Supports : Stance::Blocks)};
}

} // namespace

Message guardTextOf(const Tree& tree, NodeId transition) {
    Message condition = Message::verbatim(tree[transition].script.text());
    if (!waitsForEnd(tree, transition)) {
        return condition;
    }
    Message end = Message::verbatim("on " + std::string(tree.lexicon.lettersOf(awaitedBy(tree, transition))));
    return condition.empty() ? end : Message::tr("%1 and %2").arg(std::move(end)).arg(std::move(condition));
}

Message describeTransition(const Tree& tree, const Moment& transition, Stance stance) {
    const NodeId id = transition.node();
    const bool holds = transition.status() == Status::Success;
    Message condition = describeScript(tree, tree[id].script, transition, holds, stance);
    const auto machine = Moment::resultOf(transition.visits(), tree.machineOf(id));
    const auto state = machine && waitsForEnd(tree, id) ? stateIn(tree, *machine) : std::nullopt;
    const auto end = state ? endOfWork(tree, *state) : std::nullopt;
    if (!end) {
        return condition;
    }
    Message ended = (end->status() == Status::Success ? Message::tr("%1 succeeded") : Message::tr("%1 failed"))
                        .arg(tree.label(end->node()).name);
    if (!endMatches(awaitedBy(tree, id), end->status())) {
        return Message::tr("%1; %2").arg(std::move(ended)).arg(describeAwaited(tree, id, state->node()));
    }
    if (condition.empty()) {
        return ended;
    }
    return holds ? Message::tr("%1 and %2").arg(std::move(ended)).arg(std::move(condition)) : condition;
}

std::optional<StateStay> findStay(Inquiry& inquiry, const Moment& machine) {
    const Tree& tree = inquiry.tree();
    const auto state = stateIn(tree, machine);
    const std::vector<Value> carried = machine.noteValues();
    if (!state || carried.size() != MachineNoteCount ||
        !(carried[StateSince].x >= 0 && carried[StateSince].x <= machine.tick().value)) {
        return std::nullopt;
    }
    StateStay stay{machine.node(), state->node(), Tick(static_cast<int>(carried[StateSince].x)),
                   carriedNode(tree, machine, carried[StateFrom].x, NodeType::State),
                   carriedNode(tree, machine, carried[StateVia].x, NodeType::Transition)};
    const std::string& name = tree.label(stay.state).name;
    stay.name = name;
    stay.before = stay.from.valid() ? tree.label(stay.from).name : "";
    if (stay.from.valid() && !stay.transition.valid()) {
        stay.text =
            Message::tr("In %1 since tick %2, from %3: it was forced").arg(name).arg(stay.since.value).arg(stay.before);
        return stay;
    }
    if (!stay.from.valid()) {
        stay.text = Message::tr("In %1 since tick %2, when %3 started")
                        .arg(name)
                        .arg(stay.since.value)
                        .arg(tree.label(machine.node()).name);
        return stay;
    }
    stay.text = Message::tr("In %1 since tick %2, from %3: %4")
                    .arg(name)
                    .arg(stay.since.value)
                    .arg(tree.label(stay.from).name)
                    .arg(describeEntry(inquiry, machine, stay));
    return stay;
}

std::vector<NodeId> transitionsOf(const Tree& tree, NodeId machine) {
    std::vector<NodeId> all;
    for (NodeId node = machine; node < tree[machine].end; node = NodeId(node.value + 1)) {
        if (tree[node].type == NodeType::Transition && tree.machineOf(node) == machine) {
            all.push_back(node);
        }
    }
    return all;
}

std::vector<GuardValue> findGuardValues(const Tree& tree, const Moment& machine) {
    const auto state = stateIn(tree, machine);
    if (!state) {
        return {};
    }
    std::vector<GuardValue> guards;
    for (const NodeId transition : transitionsOf(tree, machine.node())) {
        guards.push_back(guardValueOf(tree, machine, transition, state->node()));
    }
    return guards;
}

std::vector<NodeId> findWay(const Tree& tree, NodeId from, NodeId to) {
    // For each state that has been reached: the state before it, and the transition between them.
    std::map<NodeId, std::pair<NodeId, NodeId>> reached{{from, {}}};
    for (std::deque<NodeId> open{from}; !open.empty() && !reached.contains(to); open.pop_front()) {
        for (const NodeId transition : transitionsFrom(tree, open.front())) {
            if (reached.try_emplace(tree[transition].target, open.front(), transition).second) {
                open.push_back(tree[transition].target);
            }
        }
    }
    std::vector<NodeId> way;
    for (NodeId state = to; reached.contains(to) && state != from; state = reached[state].first) {
        way.push_back(reached[state].second);
    }
    std::ranges::reverse(way);
    return way;
}

Reason whyNotInMachine(Inquiry& inquiry, const Moment& machine, NodeId wanted) {
    const Tree& tree = inquiry.tree();
    Reason reason{
        .node = wanted, .cause = machine.node(), .verdict = Verdict::NotChosen, .causes = {machine.asCause()}};
    const auto stay = findStay(inquiry, machine);
    if (!stay) {
        reason.text = Message::tr("it was not ticked");
        return reason;
    }
    const std::string& current = tree.label(stay->state).name;
    if (tree[wanted].type == NodeType::Transition) {
        reason.text = tree[wanted].target == stay->state && tree[wanted].parent == machine.node()
                          ? Message::tr("the machine is in %1 already").arg(current)
                          : describeUnfollowed(tree, machine, *stay, wanted);
        return reason;
    }
    if (stay->from == wanted && stay->since == machine.tick() && stay->transition.valid()) {
        reason.cause = stay->transition;
        reason.text = Message::tr("it went on to %1: %2").arg(current).arg(describeEntry(inquiry, machine, *stay));
        return reason;
    }
    Message guards;
    std::vector<Cause> causes;
    for (const NodeId transition : transitionsFrom(tree, stay->state)) {
        if (tree[transition].target != wanted) {
            continue;
        }
        Message own = describeUnfollowed(tree, machine, *stay, transition);
        guards = guards.empty() ? std::move(own) : Message::tr("%1; or %2").arg(std::move(guards)).arg(std::move(own));
        if (const auto tested = Moment::resultOf(machine.visits(), transition);
            tested && tested->status() != Status::Success) {
            causes.push_back(tested->asCause());
        }
    }
    if (!causes.empty()) {
        reason.cause = causes.front().node;
        reason.causes = std::move(causes);
    }
    reason.text = guards.empty() ? describeWay(tree, stay->state, wanted)
                                 : Message::tr("it stays in %1: %2").arg(current).arg(std::move(guards));
    return reason;
}

} // namespace botscope
