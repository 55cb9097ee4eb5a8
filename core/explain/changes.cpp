#include "core/explain/changes.h"

#include "core/explain/step_facts.h"

#include <set>

namespace botscope {
namespace {

bool truthOf(const Script& script, std::vector<Value> values) {
    Blackboard board(values);
    return script.run(board).truth;
}

/// The keys that have swayed one of the node's conditions, or its Switch.
std::set<Slot> swayingKeys(const Node& node, const std::vector<Value>& old, const std::vector<Value>& now) {
    std::set<Slot> keys;
    const auto weigh = [&](const Script& script) {
        if (truthOf(script, old) == truthOf(script, now)) {
            return;
        }
        for (const Term& term : script.terms()) {
            if (term.readsKey()) {
                keys.insert(term.slot);
            }
        }
    };
    if (node.type == NodeType::ScriptCondition || node.type == NodeType::Precondition) {
        weigh(node.script);
    }
    for (const auto& [hook, script] : node.hooks) {
        if (isPrecondition(hook)) {
            weigh(script);
        }
    }
    if (node.type == NodeType::Switch || node.type == NodeType::BlackboardCheck) {
        for (const Binding& port : node.ports) {
            keys.insert(port.slot);
        }
    }
    std::erase_if(keys, [&](Slot slot) { return !slot.valid() || old[slot.index()] == now[slot.index()]; });
    return keys;
}

Message describeChange(const auto& key, const Value& from, const Lexicon& oldLexicon, const Value& to,
                       const Lexicon& lexicon) {
    const double steps = stepsToTellApart(from, to);
    return Message::tr("%1 went from %2 to %3")
        .arg(key)
        .arg(oldLexicon.describe(from, steps))
        .arg(lexicon.describe(to, steps));
}

Message describeKeys(const Tree& tree, const Moment& moment, const std::vector<Value>& old, const Lexicon& oldLexicon) {
    const std::vector<Value> now = moment.valuesAtStart();
    if (now.empty() || old.empty()) {
        return {};
    }
    std::vector<Message> facts;
    for (const Slot slot : swayingKeys(tree[moment.node()], old, now)) {
        facts.push_back(describeChange(tree.keys[slot.index()], old[slot.index()], oldLexicon, now[slot.index()],
                                       moment.lexicon(tree)));
    }
    return Message::list(facts);
}

/// Empty unless a log has given the node's test in both ticks, and one of its sides has changed.
Message describeTestedValue(const Tree& tree, const Moment& old, const Moment& now) {
    constexpr std::size_t value = 1;
    constexpr std::size_t limit = 3;
    const std::vector<Value> from = old.noteValues(NoteRole::Compared);
    const std::vector<Value> to = now.noteValues(NoteRole::Compared);
    if (from.size() <= limit || to.size() <= limit || from[0] != to[0]) {
        return {};
    }
    const Lexicon lexicon = now.lexicon(tree);
    const std::string name = lexicon.spell(to[0]).value_or("");
    std::vector<Message> facts;
    if (from[limit] != to[limit]) {
        facts.push_back(describeChange(Message::tr("the limit of %1").arg(name), from[limit], old.lexicon(tree),
                                       to[limit], lexicon));
    }
    if (from[value] != to[value]) {
        facts.push_back(describeChange(Message::verbatim(name), from[value], old.lexicon(tree), to[value], lexicon));
    }
    return facts.empty() ? Message() : Message::list(facts);
}

/// "failed (no path)".
Message describeStatus(const Tree& tree, const Moment& moment) {
    Message note = moment.status() == Status::Failure ? noteOf(tree, moment) : Message();
    return note.empty() ? nameOf(moment.status())
                        : Message::tr("%1 (%2)").arg(nameOf(moment.status())).arg(std::move(note));
}

/// Whether the score would be another if only that key had stayed as it was.
bool hasMoved(const Script& score, Slot key, const Thought& before, const Thought& after) {
    std::vector<Value> otherwise = after.values;
    otherwise[key.index()] = before.values[key.index()];
    return score.evaluate(score.result(), otherwise) != score.evaluate(score.result(), after.values);
}

/// Where a Utility has gone over to another option: how the scores of the old and the new one moved, and why.
std::vector<Reason> changedScores(const Tree& tree, const Thought& before, const Thought& after) {
    std::vector<Reason> changes;
    const Decision& decision = after.decision;
    if (!decision.action.valid() || !decision.previous.valid() || before.values.empty() || after.values.empty()) {
        return changes;
    }
    for (const auto& [own, other] :
         {std::pair(decision.action, decision.previous), std::pair(decision.previous, decision.action)}) {
        for (const NodeId option : tree.pathTo(own)) {
            const Slot score = tree[option].scoreSlot;
            if (!score.valid() || tree.isWithin(other, option) || !tree.isWithin(other, tree[option].parent) ||
                before.values[score.index()] == after.values[score.index()]) {
                continue;
            }
            std::vector<Message> facts;
            for (const KeyUse& use : tree.keysUsedBy(option)) {
                const Value& from = before.values[use.slot.index()];
                const Value& to = after.values[use.slot.index()];
                if (use.slot == score || (from != to && hasMoved(tree[option].script, use.slot, before, after))) {
                    facts.insert(use.slot == score ? facts.begin() : facts.end(),
                                 describeChange(tree.keys[use.slot.index()], from, tree.lexicon.with(before.texts), to,
                                                tree.lexicon.with(after.texts)));
                }
            }
            changes.push_back({option, option, Message::list(facts)});
        }
    }
    return changes;
}

/// Empty unless an override has begun or ended between the two.
Message describeChangeOfOverride(const Tree& tree, const Moment& old, const Moment& now) {
    const bool wasOverridden = !describeOverride(tree, old).empty();
    Message present = describeOverride(tree, now);
    if (!wasOverridden) {
        return present;
    }
    return present.empty() ? Message::tr("its override has ended") : Message();
}

} // namespace

std::vector<Reason> findChanges(const Tree& tree, const Thought& before, const Thought& after,
                                const Explanation& explanation) {
    std::set<NodeId> deciders;
    for (const auto* reasons : {&explanation.because, &explanation.passedOver}) {
        for (const Reason& reason : *reasons) {
            std::ranges::transform(reason.causes, std::inserter(deciders, deciders.end()), &Cause::node);
        }
    }
    const NodeId previous = after.decision.previous;
    deciders.insert({after.decision.action, previous});
    std::set<NodeId> involved = deciders;
    involved.insert(explanation.path.begin(), explanation.path.end());

    const auto earlier = std::make_shared<const Visits>(tree, before);
    const auto later = std::make_shared<const Visits>(tree, after);
    std::vector<Reason> changes = changedScores(tree, before, after);
    for (const NodeId node : involved) {
        const auto old = Moment::resultOf(earlier, node);
        const auto now = Moment::resultOf(later, node);
        const std::vector<Value> oldValues = old ? old->valuesAtStart() : before.values;
        Message text = old && now ? describeChangeOfOverride(tree, *old, *now) : Message();
        if (text.empty() && now) {
            text = describeKeys(tree, *now, oldValues, tree.lexicon.with(before.texts, before.namer));
        }
        if (text.empty() && old && now && old->status() != now->status()) {
            text = describeTestedValue(tree, *old, *now);
        }
        if (text.empty() && node == previous && old && old->status() == Status::Success && !now) {
            text = Message::tr("it was done");
        } else if (text.empty() && old && now && old->status() != now->status() && deciders.contains(node)) {
            text = Message::tr("it went from %1 to %2").arg(describeStatus(tree, *old)).arg(describeStatus(tree, *now));
        }
        if (!text.empty()) {
            changes.push_back({node, node, std::move(text)});
        }
    }
    return changes;
}

} // namespace botscope
