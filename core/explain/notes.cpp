#include "core/explain/notes.h"

#include "core/base/text.h"

namespace botscope {
namespace {

/// A text stands without quotes.
Message spelled(const Value& value, const Lexicon& lexicon) {
    const auto letters = value.type == ValueType::Text ? lexicon.spell(value) : std::nullopt;
    return letters ? Message::verbatim(*letters) : lexicon.describe(value);
}

/// Works out what a note reads.
struct NoteReader {
    const Tree& tree;
    const Node& node;
    std::vector<Value> values;
    std::vector<Value> carried;
    Lexicon lexicon;

    const Binding* portNamed(std::string_view name) const {
        const auto port = std::ranges::find(node.leaf->ports, name, &Port::name);
        return port == node.leaf->ports.end() ? nullptr : &node.ports[port - node.leaf->ports.begin()];
    }

    std::optional<Value> valueNamed(std::string_view name) const {
        if (name.starts_with('_')) {
            const auto number = parseInteger(name.substr(1)).value_or(0);
            return number >= 1 && number <= std::ssize(carried) ? std::optional(carried[number - 1]) : std::nullopt;
        }
        if (!name.starts_with('@')) {
            const Binding* port = portNamed(name);
            return port != nullptr ? std::optional(port->read(values)) : std::nullopt;
        }
        name.remove_prefix(1);
        if (const Slot slot = tree.findKey(name); slot.valid()) {
            return values[slot.index()];
        }
        const auto rule = std::ranges::find(tree.vocabulary->constants, name, &NamedConstant::name);
        return rule != tree.vocabulary->constants.end() ? std::optional(Value::number(rule->value)) : std::nullopt;
    }

    /// Nothing if it names what is not there.
    std::optional<Message> read(std::string_view text) const {
        if (const Binding* port = text.starts_with('&') ? portNamed(text.substr(1)) : nullptr) {
            return Message::verbatim(port->slot.valid() ? tree.keys[port->slot.index()] : text.substr(1));
        }
        const auto lookup = [&](std::string_view name, Access access) -> std::expected<Binding, Message> {
            const auto value = valueNamed(name);
            if (!value || access == Access::Write) {
                return std::unexpected(Message());
            }
            return Binding{.constant = *value};
        };
        Lexicon own;
        const auto script = compileScript(text, lookup, own);
        return script ? std::optional(spelled(script->evaluate(script->result(), {}), lexicon)) : std::nullopt;
    }

    Message fill(const Note& note) const {
        Message text = note.text;
        for (const std::string& script : note.reads) {
            auto argument = read(script);
            if (!argument) {
                return {};
            }
            text = std::move(text).arg(std::move(*argument));
        }
        if (!note.reads.empty()) {
            return text;
        }
        for (const Binding& port : node.ports) {
            text = std::move(text).arg(spelled(port.read(values), lexicon));
        }
        for (const Value& value : carried) {
            text = std::move(text).arg(spelled(value, lexicon));
        }
        return text;
    }
};

/// Sleep, Delay and Cooldown carry the tick at which their wait ends.
Message describeWait(const Tree& tree, const Moment& moment, double until) {
    const double seconds = rounded((until - moment.tick().value) * tickSeconds, hundredths);
    Message text = tree[moment.node()].type == NodeType::Cooldown
                       ? Message::tr("%1 is cooling down for another %2 s, until tick %3")
                       : Message::tr("%1 is still waiting, for another %2 s, until tick %3");
    return std::move(text).arg(tree.label(moment.node()).name).arg(seconds).arg(until);
}

} // namespace

Message noteOf(const Tree& tree, const Moment& moment) {
    const Node& node = tree[moment.node()];
    const std::size_t note = moment.step().note;
    std::vector<Value> carried = moment.noteValues();
    if (note == 0 && !carried.empty()) {
        if (carried.front().type == ValueType::Text || node.builtIn == nullptr) {
            return spelled(carried.front(), moment.lexicon(tree));
        }
        const bool waits =
            node.type == NodeType::Sleep || node.type == NodeType::Delay || node.type == NodeType::Cooldown;
        return waits ? describeWait(tree, moment, carried.front().x) : Message();
    }
    if (node.leaf == nullptr || note == 0 || note > node.leaf->notes.size() ||
        (!moment.hasValues() && !tree.keys.empty())) {
        return {};
    }
    return NoteReader{tree, node, moment.valuesAtEnd(), std::move(carried), moment.lexicon(tree)}.fill(
        node.leaf->notes[note - 1]);
}

} // namespace botscope
