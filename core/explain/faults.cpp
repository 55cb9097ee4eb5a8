#include "core/explain/faults.h"

#include "core/base/text.h"
#include "core/explain/condition_facts.h"

namespace botscope {
namespace {

Message describeBadScore(const Tree& tree, NodeId culprit, std::span<const Value> values, const Lexicon& lexicon) {
    const Node& node = tree[culprit];
    const Script& score = node.formulas.empty() ? node.script : node.formulas.back();
    Message fact = Message::tr("the score of %1 is not a number").arg(tree.label(culprit).name);
    if (score.empty() || values.empty()) {
        return fact;
    }
    Message keys = describeKeysIn(score, score.result(), values, lexicon);
    return keys.empty() ? Message::tr("%1: %2").arg(std::move(fact)).arg(score.text())
                        : Message::tr("%1: %2, where %3").arg(std::move(fact)).arg(score.text()).arg(std::move(keys));
}

Message describeBadPort(const Tree& tree, NodeId culprit, double number, std::span<const Value> values,
                        const Lexicon& lexicon) {
    const Node& node = tree[culprit];
    Message fact = Message::tr("%1 cannot use the value of a port").arg(tree.label(culprit).name);
    if (values.empty() || !(number >= 0 && number < static_cast<double>(node.declaredPorts().size()))) {
        return fact;
    }
    const auto port = static_cast<std::size_t>(number);
    const Binding& binding = node.ports[port];
    Message subject = Message::verbatim(node.declaredPorts()[port].name);
    if (binding.slot.valid()) {
        subject = Message::tr("the key %1 in its port %2").arg(tree.keys[binding.slot.index()]).arg(std::move(subject));
    }
    return Message::tr("%1: %2")
        .arg(std::move(fact))
        .arg(Message::tr("%1 is %2").arg(std::move(subject)).arg(lexicon.describe(binding.read(values))));
}

Message describeUnknownKey(const Tree& tree, const std::string& plugin, const std::string& key) {
    std::vector<std::string> known = tree.keys;
    std::ranges::transform(tree.vocabulary->constants, std::back_inserter(known), &NamedConstant::name);
    Message fact = Message::tr("%1 uses \"%2\", which is no sense, rule or key of the tree").arg(plugin).arg(key);
    return likelyMeant(key, known) ? withSuggestion(std::move(fact), key, known) : fact;
}

} // namespace

NodeId culpritOf(const Tree& tree, std::span<const Step> steps, const NoteValue& fault) {
    if (fault.role == NoteRole::ScoreIsNoNumber) {
        const bool isNode = fault.value.x >= 0 && fault.value.x < static_cast<double>(tree.nodes.size());
        return isNode ? NodeId(static_cast<std::size_t>(fault.value.x)) : NodeId();
    }
    return fault.step < steps.size() ? steps[fault.step].node : NodeId();
}

Message describeFault(const Tree& tree, const Thought& thought, const NoteValue& fault) {
    const NodeId culprit = culpritOf(tree, thought.steps, fault);
    if (!culprit.valid()) {
        return {};
    }
    const std::string& name = tree.label(culprit).name;
    const Lexicon lexicon = tree.lexicon.with(thought.texts, thought.namer);
    const std::string text = lexicon.spell(fault.value).value_or("");
    switch (fault.role) {
    case NoteRole::ScoreIsNoNumber:
        return describeBadScore(tree, culprit, thought.valuesBefore(fault.step), lexicon);
    case NoteRole::TooManyCandidates:
        return Message::tr("%1 has more than the %2 candidates that a Choose may have; give it a smaller radius")
            .arg(name)
            .arg(fault.value.x);
    case NoteRole::TooManyCandidatesInTick:
        return Message::tr("%1 goes beyond the %2 candidates that an agent may weigh in one tick")
            .arg(name)
            .arg(fault.value.x);
    case NoteRole::TooManyPaths:
        return Message::tr("%1 goes beyond the %2 paths that an agent may measure in one tick")
            .arg(name)
            .arg(fault.value.x);
    case NoteRole::UnusablePort:
        return describeBadPort(tree, culprit, fault.value.x, thought.valuesBefore(fault.step), lexicon);
    case NoteRole::UnknownKey:
        return describeUnknownKey(tree, name, text);
    case NoteRole::UnnamedSense:
        return Message::
            tr("%1 reads \"%2\", which is kept only if the tree names it; give the leaf a port with the default {%2}")
                .arg(name)
                .arg(text);
    case NoteRole::ReadOnlyKey:
        return Message::tr("%1 writes \"%2\", which a tree cannot change").arg(name).arg(text);
    case NoteRole::UnknownKind:
        return Message::tr("%1 asks for \"%2\", which is no kind of candidate and no fact of this game")
            .arg(name)
            .arg(text);
    case NoteRole::BadShape:
        return Message::tr("%1 draws a shape whose numbers do not fit its form, or more than %2 numbers in a tick")
            .arg(name)
            .arg(fault.value.x);
    case NoteRole::Exception:
        return (text.empty() ? Message::tr("%1 threw an exception") : Message::tr("%1 threw an exception: %2"))
            .arg(name)
            .arg(text);
    default:
        return {};
    }
}

Diagnostic warnOfFault(const Tree& tree, const Thought& thought, const NoteValue& fault, Message agent) {
    const NodeLabel& label = tree.label(culpritOf(tree, thought.steps, fault));
    Message cause = Message::tr("in tick %1, %2").arg(thought.tick.value).arg(describeFault(tree, thought, fault));
    if (!agent.empty()) {
        cause = Message::tr("%1: %2").arg(std::move(agent)).arg(std::move(cause));
    }
    return {Severity::Warning, std::move(cause), atLine(label.line),
            label.file.empty() ? tree.source->origin : label.file};
}

} // namespace botscope
