#include "core/behavior/node_binder.h"

#include "core/base/text.h"
#include "core/behavior/port_text.h"

namespace botscope {
namespace {

constexpr std::size_t mostReported = 100;

} // namespace

void CompileLog::report(Diagnostics& list, Diagnostic problem) {
    if (list.size() < mostReported && told_.insert(problem.message().text()).second) {
        list.push_back(std::move(problem));
    }
}

void CompileLog::addError(std::string_view file, Place place, Message cause) {
    report(errors, {Severity::Error, std::move(cause), std::move(place), std::string(file)});
}

void CompileLog::addObstacle(SourcePlace place, Message cause) {
    report(obstacles, {Severity::Warning, std::move(cause), place.place(), std::string(place.file)});
}

bool CompileLog::wantsObstacles() const {
    return obstacles.size() < mostReported;
}

void CompileLog::addObstacle(Diagnostic obstacle) {
    report(obstacles, std::move(obstacle));
}

void CompileLog::addFault(Node& node, NodeLabel& label, Severity severity, Place place, Message cause) {
    if (label.fault.empty()) {
        label.fault = cause;
        label.faultyAttribute = place.attribute;
    }
    node.guarded = true;
    addObstacle({severity, std::move(cause), std::move(place), label.file});
}

Place placeIn(const Attribute& attribute, std::size_t offset, int line) {
    const auto [ownLine, column] = attribute.placeOf(offset);
    return (attribute.line > 0 ? atLine(ownLine, column) : atLine(line)).inAttribute(attribute.name);
}

void NodeBinder::markFaulty(Message cause, std::string_view attribute) {
    log.addFault(node, label, isExtension() ? Severity::Error : Severity::Warning,
                 atLine(source.line).inAttribute(attribute), std::move(cause));
}

void NodeBinder::noteUse(Slot slot, bool reads, bool writes, std::string_view attribute) {
    if (!slot.valid()) {
        return;
    }
    auto known = std::ranges::lower_bound(label.keys, slot, {}, &KeyUse::slot);
    if (known == label.keys.end() || known->slot != slot) {
        known = label.keys.insert(known, {slot});
    }
    known->reads = known->reads || reads;
    known->writes = known->writes || writes;
    if (reads) {
        keys.noteRead(slot, {file, source.line, attribute});
    }
}

std::expected<Binding, Message> NodeBinder::answerFor(std::string_view call, bool takesKey) {
    auto binding = takesKey ? keys.addAnswer(scope.prefix + std::string(call)) : Binding{};
    if (binding) {
        // From names, so that an edit elsewhere in the tree does not reshuffle its random numbers.
        const std::string own =
            takesKey ? keys.keys()[binding->slot.index()] : scope.prefix + label.name + std::to_string(formulaCalls++);
        constexpr unsigned spareBits = 16;
        binding->constant = Value::number(static_cast<double>(hashOfLetters(own) >> spareBits));
    }
    return binding;
}

std::expected<std::size_t, Message> NodeBinder::findFact(std::string_view name) const {
    // The first port of a leaf with formulas says what it chooses among. If a key feeds it, any fact may do.
    const std::string_view among = node.ports.empty() ? "" : lexicon.lettersOf(node.ports.front().constant);
    std::vector<std::string> known{"x", "y"};
    for (const Fact& fact : vocabulary.facts) {
        if (among.empty() || std::ranges::count(fact.kinds, among) > 0) {
            if (fact.name == name) {
                return &fact - vocabulary.facts.data();
            }
            known.push_back(fact.name);
        }
    }
    return std::unexpected(
        Message::tr("these candidates have no \"%1\"; they have %2").arg(name).arg(Message::list(known)));
}

Script NodeBinder::compile(const Attribute& code, Purpose purpose) {
    const auto lookup = [&](std::string_view name, Access access) -> std::expected<Binding, Message> {
        if (access == Access::Write && purpose != Purpose::Statements) {
            return std::unexpected(Message::tr("this script can change nothing; compare with =="));
        }
        if (const auto number = lexicon.enumNamed(name); number && access == Access::Read) {
            return Binding{.constant = Value::number(*number)};
        }
        return keys.resolve(scope, name, access);
    };
    ScriptReach reach{.answer = [&](std::string_view call) { return answerFor(call, purpose != Purpose::Formula); }};
    reach.statements = purpose == Purpose::Statements;
    if (purpose == Purpose::Formula) {
        reach.fact = [&](std::string_view name) { return findFact(name); };
    }
    auto script = compileScript(code.value, lookup, lexicon, reach);
    if (script && purpose != Purpose::Statements && script->statements().size() > 1) {
        script = std::unexpected(
            ScriptError{script->term(script->result()).begin, Message::tr("only one expression may stand here")});
    }
    if (script) {
        noteUses(*script, code);
        return std::move(*script);
    }
    Place place = placeIn(code, script.error().offset, source.line);
    if (purpose == Purpose::Statements) {
        rejectScript(std::move(place), script.error().within(code.value));
    } else {
        // The node may be another program's after all, whose tree must still be drawn and dry-run.
        log.addFault(node, label, Severity::Error, std::move(place), script.error().within(code.value));
    }
    return {};
}

/// The tree of a log is never run, so there a script that cannot be read costs only its own explanation.
void NodeBinder::rejectScript(Place place, Message cause) {
    if (vocabulary.extensions) {
        log.addError(file, std::move(place), std::move(cause));
    } else {
        log.addFault(node, label, Severity::Warning, std::move(place), std::move(cause));
    }
}

Script NodeBinder::compileCode(const Attribute& code) {
    const auto key = keyIn(code);
    if (!key) {
        return compile(code);
    }
    const Binding binding = keys.resolve(scope, *key, Access::Read).value_or(Binding{});
    if (const auto given = lexicon.spell(binding.constant)) {
        return compile({code.name, *given});
    }
    markFaulty(Message::tr("its script comes from the key %1 while the tree runs. BehaviorTree.CPP can run such a "
                           "script, and Botscope cannot")
                   .arg(*key),
               code.name);
    return {};
}

void NodeBinder::noteUses(const Script& script, const Attribute& code) {
    for (const Term& term : script.terms()) {
        noteUse(term.slot, term.readsKey(), term.op == Op::Assign, code.name);
        if (term.op == Op::Assign && term.creates) {
            keys.noteWritten(term.slot);
        } else if (term.op == Op::Assign) {
            keys.noteRead(term.slot, {file, source.line, code.name});
            keys.noteChanged(term.slot);
        }
    }
}

Script NodeBinder::compileIfGiven(const Port& port, Purpose purpose) {
    const Attribute* code = source.attribute(port.name);
    const bool isLeftOut = code == nullptr || (port.fallback && trimmed(code->value).empty());
    return isLeftOut ? Script() : compile(*code, purpose);
}

void NodeBinder::bindHooks() {
    for (std::size_t i = 0; i < hookAttributes.size(); ++i) {
        if (const Attribute* code = source.attribute(hookAttributes[i]);
            code != nullptr && !trimmed(code->value).empty()) {
            node.hooks.emplace_back(static_cast<Hook>(i), compile(*code));
            node.guarded = true;
        }
    }
}

std::expected<Binding, Message> NodeBinder::bind(const Port& port, const Attribute& given) {
    std::string literal(trimmed(given.value));
    if (literal.empty() && port.fallback) {
        if (port.fallback->empty() || node.builtIn == nullptr) {
            return Binding{};
        }
        literal = *port.fallback;
    }
    auto key = keyIn(given);
    if (!key && port.namesKey && !literal.empty()) {
        key = trimmed(given.value);
    }
    if (key) {
        auto binding = keys.resolve(scope, *key, port.access);
        // What the call of a subtree gives as a text is read as if it stood in this port.
        if (!binding || binding->constant.type != ValueType::Text) {
            return binding;
        }
        literal = lexicon.lettersOf(binding->constant);
    } else if (port.access == Access::Write || port.namesKey) {
        return std::unexpected(
            Message::tr("it needs a key in braces, such as {%1}").arg(literal.empty() ? port.name : literal));
    }
    const auto value = parseLiteral(port, literal, lexicon);
    if (!value) {
        return std::unexpected(value.error());
    }
    return Binding{.constant = *value};
}

void NodeBinder::bindPorts(std::span<const Port> ports) {
    for (const Port& port : ports) {
        if (port.isFormula) {
            node.formulas.push_back(compileIfGiven(port, Purpose::Formula));
            node.ports.emplace_back();
            continue;
        }
        const Attribute* given = source.attribute(port.name);
        if (given == nullptr && !port.fallback) {
            markFaulty(Message::tr("%1 needs the port \"%2\"").arg(source.type).arg(port.name), port.name);
            node.ports.emplace_back();
            continue;
        }
        const auto binding = bind(port, given != nullptr ? *given : Attribute{port.name, *port.fallback});
        if (!binding) {
            markFaulty(Message::tr("port \"%1\" of %2: %3").arg(port.name).arg(source.type).arg(binding.error()),
                       port.name);
        }
        const Slot slot = node.ports.emplace_back(binding.value_or(Binding{})).slot;
        noteUse(slot, port.access == Access::Read, port.access == Access::Write, port.name);
        if (slot.valid() && port.access == Access::Write) {
            keys.noteWritten(slot);
        }
    }
}

void NodeBinder::checkPortsAreKnown(std::span<const Port> ports, std::string_view scriptPort) {
    for (const Attribute& attribute : source.attributes) {
        if (!attribute.name.starts_with('_') && attribute.name != scriptPort && log.wantsObstacles() &&
            std::ranges::count(ports, attribute.name, &Port::name) == 0) {
            std::vector<std::string> names;
            std::ranges::transform(ports, std::back_inserter(names), &Port::name);
            Message cause = Message::tr("%1 has no port \"%2\"").arg(source.type).arg(attribute.name);
            log.addObstacle({file, source.line, attribute.name},
                            withSuggestion(std::move(cause), attribute.name, names));
        }
    }
}

void NodeBinder::bindLeaf(const LeafType& leaf) {
    node.type = NodeType::Leaf;
    node.role = roleOf(leaf);
    node.leaf = &leaf;
    label.description = leaf.description;
    bindPorts(leaf.ports);
    checkPortsAreKnown(leaf.ports, {});
    if (Message fault = leaf.checkLiterals != nullptr ? leaf.checkLiterals(node.ports) : Message(); !fault.empty()) {
        markFaulty(std::move(fault));
    }
}

void NodeBinder::bindBuiltIn(const BuiltIn& builtIn) {
    node.type = builtIn.type;
    node.role = builtIn.role;
    node.builtIn = &builtIn;
    label.description = builtIn.description;
    if (builtIn.type == NodeType::SubTree) {
        return;
    }
    if (isExtension()) {
        bindExtension(builtIn);
    } else if (builtIn.script) {
        if (const Attribute* code = source.attribute(builtIn.script->name)) {
            node.script = compileCode(*code);
        } else {
            rejectScript(atLine(source.line).inAttribute(builtIn.script->name),
                         Message::tr("%1 needs the port \"%2\"").arg(source.type).arg(builtIn.script->name));
        }
    }
    bindPorts(builtIn.ports);
    // A node that only acts like a built-in one has ports of its own too.
    if (builtIn.name == source.type) {
        checkPortsAreKnown(builtIn.ports, builtIn.script ? std::string_view(builtIn.script->name) : "");
    }
    checkLiterals(builtIn);
}

void NodeBinder::bindExtension(const BuiltIn& builtIn) {
    if (builtIn.script) {
        node.script = compileIfGiven(*builtIn.script, Purpose::Expression);
    }
    if (builtIn.type == NodeType::Transition && source.name.empty()) {
        label.name = "to " + std::string(trimmed(source.attribute("to")->value));
    }
    if (builtIn.type != NodeType::Option) {
        return;
    }
    if (const auto key = keys.addScore(scoreKeyOf(label.name))) {
        node.scoreSlot = key->slot;
        noteUse(key->slot, false, true, {});
    } else {
        markFaulty(key.error());
    }
}

void NodeBinder::checkLiterals(const BuiltIn& builtIn) {
    const std::size_t children = source.children.size();
    for (std::size_t i = 0; isParallel(builtIn.type) && i < node.ports.size(); ++i) {
        if (node.ports[i].constant.isNumeric() && node.ports[i].constant.x > static_cast<double>(children)) {
            markFaulty(Message::tr("%1 of %2 is %3, more than the number of its children")
                           .arg(builtIn.ports[i].name)
                           .arg(source.type)
                           .arg(node.ports[i].constant.x),
                       builtIn.ports[i].name);
        }
    }
    if (builtIn.type != NodeType::Loop) {
        return;
    }
    for (const std::string_view item : itemsOf(lexicon.lettersOf(node.ports.front().constant))) {
        if (parseItem(item, builtIn.ports.back().type, lexicon).type == ValueType::Unset) {
            markFaulty(Message::tr("%1 cannot take the item \"%2\"").arg(source.type).arg(item),
                       builtIn.ports.front().name);
            return;
        }
    }
}

void NodeBinder::bindForeign(const NodeModel* model) {
    const DeclaredKind kind = model != nullptr ? model->kind : source.declared;
    if (source.children.empty()) {
        node.role = kind == DeclaredKind::Condition ? NodeRole::Condition : NodeRole::Action;
    } else {
        node.role =
            source.children.size() == 1 && kind != DeclaredKind::Control ? NodeRole::Decorator : NodeRole::Control;
    }
    label.description = model != nullptr ? Message::verbatim(model->description) : Message();
    for (const Attribute& attribute : source.attributes) {
        const auto key = attribute.name.starts_with('_') ? std::nullopt : keyIn(attribute);
        if (!key) {
            continue;
        }
        const std::span ports = model != nullptr ? std::span(model->ports) : std::span<const PortModel>();
        const auto port = std::ranges::find(ports, attribute.name, &PortModel::name);
        const PortDirection direction = port != ports.end() ? port->direction : PortDirection::InOut;
        keys.claim(*key);
        const Binding binding = keys.resolve(scope, *key, Access::Read).value_or(Binding{});
        node.ports.push_back(binding);
        noteUse(binding.slot, direction != PortDirection::Output, direction != PortDirection::Input, attribute.name);
        // Whatever fills the keys of another program's node is not ours to know.
        if (binding.slot.valid()) {
            keys.noteWritten(binding.slot);
        }
    }
}

} // namespace botscope
