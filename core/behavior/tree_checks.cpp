#include "core/behavior/tree_checks.h"

#include "core/base/text.h"
#include "core/behavior/script_types.h"

#include <utility>

namespace botscope {
namespace {

class Linker {
public:
    Linker(Tree& tree, CompileLog& log) : tree_(tree), log_(log) {}

    void linkMachine(NodeId machine) {
        States states;
        for (const NodeId state : tree_.childrenOf(machine, NodeType::State)) {
            if (!states.emplace(tree_.label(state).name, state).second) {
                reject(state, Message::tr("%1 has two states named \"%2\"").arg(nameOf(machine)).arg(nameOf(state)),
                       "name");
            }
        }
        for (const NodeId child : tree_.childrenOf(machine)) {
            if (tree_[child].type == NodeType::Transition) {
                linkTransition(child, states);
            } else if (tree_[child].type == NodeType::State) {
                linkState(child, states);
            } else if (tree_.label(child).type != "Transition") {
                reject(child,
                       Message::tr("%1 stands directly under a StateMachine; put it into a State").arg(nameOf(child)));
            }
        }
    }

    void checkUtility(NodeId utility) {
        for (const NodeId child : tree_.childrenOf(utility)) {
            if (tree_.label(child).type != "Option") {
                reject(child,
                       Message::tr("%1 stands directly under a Utility; put it into an Option").arg(nameOf(child)));
            }
        }
    }

private:
    using States = std::map<std::string_view, NodeId>;

    const std::string& nameOf(NodeId id) const { return tree_.label(id).name; }

    void reject(NodeId id, Message cause, std::string_view attribute = {}) {
        NodeLabel& label = tree_.labels[id.index()];
        log_.addFault(tree_.nodes[id.index()], label, Severity::Error, atLine(label.line).inAttribute(attribute),
                      std::move(cause));
    }

    void linkState(NodeId state, const States& states) {
        bool hasWork = false;
        for (const NodeId child : tree_.childrenOf(state)) {
            if (tree_[child].type == NodeType::Transition) {
                linkTransition(child, states);
            } else if (tree_.label(child).type != "Transition" && std::exchange(hasWork, true)) {
                reject(child,
                       Message::tr("the state %1 may have one child besides its transitions; put them into a Sequence")
                           .arg(nameOf(state)));
            }
        }
    }

    void linkTransition(NodeId id, const States& states) {
        Node& transition = tree_.nodes[id.index()];
        const std::string_view wanted = trimmed(tree_.label(id).attribute("to")->value);
        if (const auto state = states.find(wanted); state != states.end()) {
            transition.target = state->second;
        } else {
            std::vector<std::string> names;
            for (auto known = states.begin(); known != states.end() && log_.wantsObstacles(); ++known) {
                names.emplace_back(known->first);
            }
            Message cause = Message::tr("%1 has no state \"%2\"").arg(nameOf(tree_.machineOf(id))).arg(wanted);
            reject(id, withSuggestion(std::move(cause), wanted, names), "to");
        }
        const Binding& on = transition.ports[TransitionOn];
        if (on.slot.valid()) {
            reject(id, Message::tr("\"on\" takes success, failure or end, and no key"), "on");
        } else if (transition.script.empty() && on.constant.type == ValueType::Unset && tree_.label(id).fault.empty()) {
            reject(id, Message::tr("a Transition needs \"if\", \"on\" or both"), "if");
        }
    }

    Tree& tree_;
    CompileLog& log_;
};

/// Calls `visit(script, the attribute that holds it, the type that its result must have)`.
void forEachScript(const Node& node, const auto& visit) {
    if (!node.script.empty()) {
        visit(node.script, node.builtIn->script->name,
              node.type == NodeType::Option ? ValueType::Number : ValueType::Unset);
    }
    for (const auto& [hook, script] : node.hooks) {
        visit(script, hookAttributes[static_cast<std::size_t>(hook)], ValueType::Unset);
    }
    auto formula = node.formulas.begin();
    for (std::size_t port = 0; formula != node.formulas.end(); ++port) {
        if (const Port& own = node.leaf->ports[port]; own.isFormula) {
            visit(*formula, own.name, own.type == ValueType::Number ? own.type : ValueType::Unset);
            ++formula;
        }
    }
}

/// The types of the keys that nodes write, given what is sure of all keys so far.
std::vector<std::optional<ValueType>> writtenTypes(const Tree& tree, std::span<const ValueType> known) {
    std::vector<std::optional<ValueType>> types(tree.keys.size());
    const auto write = [&](Slot slot, ValueType type) {
        std::optional<ValueType>& own = types[slot.index()];
        own = own && *own != type ? ValueType::Unset : type;
    };
    for (const auto& [slot, value] : tree.presets) {
        write(slot, ValueType::Unset);
    }
    for (const Node& node : tree.nodes) {
        const std::span<const Port> ports = node.declaredPorts();
        for (std::size_t i = 0; i < std::min(ports.size(), node.ports.size()); ++i) {
            if (ports[i].access == Access::Write && node.ports[i].slot.valid() &&
                node.type != NodeType::UnsetBlackboard) {
                write(node.ports[i].slot, ports[i].type);
            }
        }
        forEachScript(node, [&](const Script& script, std::string_view, ValueType) {
            if (std::ranges::count(script.terms(), Op::Assign, &Term::op) == 0) {
                return;
            }
            const std::vector<ValueType> ofTerms = inferTypes(script, {known}).ofTerms;
            for (std::size_t i = 0; i < ofTerms.size(); ++i) {
                if (script.terms()[i].op == Op::Assign) {
                    write(script.terms()[i].slot, ofTerms[i]);
                }
            }
        });
    }
    return types;
}

} // namespace

void linkExtensions(Tree& tree, CompileLog& log) {
    Linker linker(tree, log);
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        if (tree.nodes[i].type == NodeType::StateMachine) {
            linker.linkMachine(NodeId(i));
        } else if (tree.nodes[i].type == NodeType::Utility) {
            linker.checkUtility(NodeId(i));
        }
    }
}

std::vector<ValueType> typesOfKeys(const Tree& tree) {
    // A key's type may follow from another's. Each round is sure of what it finds, so stopping early only finds less.
    constexpr int rounds = 3;
    std::vector<ValueType> types(tree.keys.size());
    // With another program's nodes in it, even a name such as `position` may mean something else.
    if (std::ranges::count(tree.nodes, NodeType::Foreign, &Node::type) > 0) {
        return types;
    }
    for (const Sense& sense : tree.vocabulary->senses) {
        if (const Slot slot = tree.findKey(sense.name); slot.valid()) {
            types[slot.index()] = sense.type;
        }
    }
    for (const SenseUse& use : tree.filled.senses) {
        types[use.slot.index()] = tree.vocabulary->optionalSenses[use.index].type;
    }
    if (tree.filled.time.valid()) {
        types[tree.filled.time.index()] = ValueType::Number;
    }
    // A plugin can write anything to any key.
    const bool hasPlugin = std::ranges::any_of(
        tree.nodes, [](const Node& node) { return node.leaf != nullptr && !node.leaf->plugin.empty(); });
    for (int round = 0; round < rounds && !hasPlugin; ++round) {
        const auto written = writtenTypes(tree, types);
        for (std::size_t slot = 0; slot < types.size(); ++slot) {
            types[slot] = written[slot].value_or(types[slot]);
        }
    }
    return types;
}

void checkTypes(const Tree& tree, CompileLog& log) {
    const std::vector<ValueType> keys = typesOfKeys(tree);
    std::vector<ValueType> facts;
    std::ranges::transform(tree.vocabulary->facts, std::back_inserter(facts), &Fact::type);
    for (std::size_t i = 0; i < tree.nodes.size() && log.wantsObstacles(); ++i) {
        const NodeLabel& label = tree.labels[i];
        forEachScript(tree.nodes[i], [&](const Script& script, std::string_view attribute, ValueType wanted) {
            if (const auto error = inferTypes(script, {keys, facts}, wanted).error) {
                const Attribute& code = *label.attribute(attribute);
                log.addObstacle({Severity::Error, error->within(script.text()),
                                 placeIn(code, error->offset, label.line), label.file});
            }
        });
    }
}

} // namespace botscope
