#include "core/behavior/compiler.h"

#include "core/base/text.h"
#include "core/behavior/key_table.h"

#include <set>

namespace botscope {
namespace {

std::optional<Value> parseTruth(std::string_view text) {
    if (equalsIgnoringCase(text, "true") || text == "1") {
        return Value::boolean(true);
    }
    if (equalsIgnoringCase(text, "false") || text == "0") {
        return Value::boolean(false);
    }
    return std::nullopt;
}

std::expected<Value, Message> parseLiteral(const Port& port, std::string_view text, Lexicon& lexicon) {
    if (port.type == ValueType::Text) {
        if (port.choices.empty()) {
            return lexicon.add(text);
        }
        const auto choice = std::ranges::find(port.choices, lowerCase(text));
        if (choice != port.choices.end()) {
            return lexicon.add(*choice);
        }
        return std::unexpected(withSuggestion(Message::tr("\"%1\" is not known").arg(text), text, port.choices));
    }
    if (port.type == ValueType::Point) {
        const auto parts = split(text, ';');
        if (parts.size() == 2 && parseNumber(parts[0]) && parseNumber(parts[1])) {
            return Value::point({*parseNumber(parts[0]), *parseNumber(parts[1])});
        }
        return std::unexpected(
            Message::tr("\"%1\" is not a point such as 10;20, or a key in braces such as {enemy}").arg(text));
    }
    if (port.type == ValueType::Bool) {
        if (const auto truth = parseTruth(text)) {
            return *truth;
        }
        return std::unexpected(Message::tr("\"%1\" is not true or false").arg(text));
    }
    if (const auto number = parseNumber(text)) {
        return Value::number(*number);
    }
    return std::unexpected(Message::tr("\"%1\" is not a number, or a key in braces").arg(text));
}

/// The key in "{key}". "{=}" is the key named like the port.
std::optional<std::string_view> keyIn(const Attribute& attribute) {
    const std::string_view text = trimmed(attribute.value);
    if (text.size() < 3 || text.front() != '{' || text.back() != '}') {
        return std::nullopt;
    }
    const std::string_view key = trimmed(text.substr(1, text.size() - 2));
    return key == "=" ? std::string_view(attribute.name) : key;
}

/// BehaviorTree.CPP gives these a meaning on any node. Passing over one would run a different tree than was written.
bool isHook(std::string_view attribute) {
    constexpr std::array hooks{"_failureIf", "_successIf", "_skipIf",   "_while",
                               "_onSuccess", "_onFailure", "_onHalted", "_post"};
    return std::ranges::find(hooks, attribute) != hooks.end();
}

class Compiler {
public:
    Compiler(Tree& tree, std::span<const std::string> layout) : tree_(tree), keys_(*tree.vocabulary, layout) {}

    Diagnostics run() {
        for (const std::string& word : tree_.vocabulary->words) {
            tree_.lexicon.add(word);
        }
        const SourceTree& main = tree_.source->trees[tree_.source->main];
        calling_.push_back(&main);
        add(main.root, {}, Scope{}, 1);
        tree_.keys = keys_.keys();
        append(tree_.obstacles, keys_.neverWritten());
        return std::move(errors_);
    }

private:
    /// A subtree that is called twice is compiled twice, but its faults are told once.
    void report(Diagnostics& list, Severity severity, const SourceNode& source, Message cause) {
        constexpr std::size_t mostReported = 100;
        if (list.size() < mostReported && reported_.emplace(source.line, cause.text()).second) {
            list.push_back({severity, std::move(cause), atLine(source.line)});
        }
    }
    void reject(const SourceNode& source, Message cause) { report(errors_, Severity::Error, source, std::move(cause)); }
    void hinder(const SourceNode& source, Message cause) {
        report(tree_.obstacles, Severity::Warning, source, std::move(cause));
    }

    const SourceTree* findTree(std::string_view id) const {
        const auto found = std::ranges::find(tree_.source->trees, id, &SourceTree::id);
        return found == tree_.source->trees.end() ? nullptr : &*found;
    }

    void add(const SourceNode& source, NodeId parent, const Scope& scope, int depth) {
        if (overgrown_) {
            return;
        }
        if (depth > deepestTree || tree_.nodes.size() == mostTreeNodes) {
            overgrown_ = true;
            reject(source,
                   Message::tr("with its subtrees expanded, a tree may be %1 nodes deep and have %2 nodes at most")
                       .arg(deepestTree)
                       .arg(mostTreeNodes));
            return;
        }
        const NodeId id(tree_.nodes.size());
        Node node{.parent = parent, .cell = static_cast<std::uint32_t>(tree_.cellCount)};
        const std::string& unnamed = source.subtree.empty() ? source.type : source.subtree;
        NodeLabel label{source.name.empty() ? unnamed : source.name, source.type, {}, source.attributes, source.line};
        const SourceTree* called = classify(source, scope, node, label);
        checkChildren(source, node);
        tree_.nodes.push_back(std::move(node));
        tree_.labels.push_back(std::move(label));

        if (called != nullptr) {
            expand(source, *called, id, scope, depth);
        } else {
            for (const SourceNode& child : source.children) {
                add(child, id, scope, depth + 1);
            }
        }
        tree_.nodes[id.index()].end = NodeId(tree_.nodes.size());
    }

    /// Fills in what follows from the node's type. Gives the tree that it calls, if it is a subtree.
    const SourceTree* classify(const SourceNode& source, const Scope& scope, Node& node, NodeLabel& label) {
        for (const Attribute& attribute : source.attributes) {
            if (isHook(attribute.name)) {
                hinder(source, Message::tr("Botscope cannot run the attribute \"%1\"").arg(attribute.name));
            }
        }
        const auto& leaves = tree_.vocabulary->leaves;
        if (const auto leaf = std::ranges::find(leaves, source.type, &LeafType::name); leaf != leaves.end()) {
            node.type = NodeType::Leaf;
            node.role = leaf->kind == LeafType::Kind::Action ? NodeRole::Action : NodeRole::Condition;
            node.leaf = &*leaf;
            label.description = leaf->description;
            tree_.cellCount += leaf->cells;
            bindPorts(source, leaf->ports, scope, node);
            return nullptr;
        }
        const BuiltIn* builtIn = findBuiltIn(source.type);
        const SourceTree* called = nullptr;
        if (builtIn == nullptr || builtIn->type == NodeType::SubTree) {
            called = findTree(builtIn == nullptr ? source.type : source.subtree);
            builtIn = called == nullptr ? nullptr : findBuiltIn("SubTree");
        }
        if (builtIn == nullptr) {
            addForeign(source, scope, node);
            return nullptr;
        }
        node.type = builtIn->type;
        node.role = builtIn->role;
        label.description = builtIn->description;
        tree_.cellCount += builtIn->cells;
        if (node.type == NodeType::Script || node.type == NodeType::ScriptCondition) {
            compileCode(source, scope, node);
        } else if (called == nullptr) {
            bindPorts(source, builtIn->ports, scope, node);
        }
        return called;
    }

    void addForeign(const SourceNode& source, const Scope& scope, Node& node) {
        node.role = source.children.empty() ? NodeRole::Action : NodeRole::Control;
        for (const Attribute& attribute : source.attributes) {
            const auto key = keyIn(attribute);
            const auto binding = key ? keys_.resolve(scope, *key, Access::Read, source.line) : Binding{};
            if (binding && binding->slot.valid()) {
                keys_.assumeWritten(binding->slot);
            }
        }
        if (source.type == "SubTree") {
            hinder(source, Message::tr("the subtree \"%1\" is not defined in this file").arg(source.subtree));
            return;
        }
        std::vector<std::string> known;
        for (const LeafType& leaf : tree_.vocabulary->leaves) {
            known.push_back(leaf.name);
        }
        for (const BuiltIn& builtIn : builtIns()) {
            known.emplace_back(builtIn.name);
        }
        hinder(source,
               withSuggestion(Message::tr("the node \"%1\" is not known").arg(source.type), source.type, known));
    }

    void checkChildren(const SourceNode& source, const Node& node) {
        const std::size_t count = source.children.size();
        if (node.role == NodeRole::Control && count == 0) {
            reject(source, Message::tr("%1 needs at least one child").arg(source.type));
        } else if (node.role == NodeRole::Decorator && count != 1) {
            reject(source, Message::tr("%1 needs exactly one child").arg(source.type));
        } else if (node.role != NodeRole::Control && node.role != NodeRole::Decorator && count != 0) {
            reject(source, Message::tr("%1 cannot have children").arg(source.type));
        }
    }

    void compileCode(const SourceNode& source, const Scope& scope, Node& node) {
        const Attribute* code = source.attribute("code");
        if (code == nullptr) {
            reject(source, Message::tr("%1 needs the port \"%2\"").arg(source.type).arg("code"));
            return;
        }
        const auto lookup = [&](std::string_view name, Access access) {
            return keys_.resolve(scope, name, access, source.line);
        };
        if (auto script = parseScript(code->value, lookup, tree_.lexicon)) {
            node.script = std::move(*script);
        } else {
            reject(source, script.error());
        }
    }

    std::expected<Binding, Message> bind(const Port& port, const Attribute& given, const Scope& scope, int line) {
        if (const auto key = keyIn(given)) {
            return keys_.resolve(scope, *key, port.access, line);
        }
        if (given.value.empty() && port.fallback) {
            return Binding{};
        }
        if (port.access == Access::Write) {
            return std::unexpected(Message::tr("an output needs a key in braces, such as {%1}").arg(given.value));
        }
        const auto literal = parseLiteral(port, trimmed(given.value), tree_.lexicon);
        if (!literal) {
            return std::unexpected(literal.error());
        }
        return Binding{.constant = *literal};
    }

    void bindPorts(const SourceNode& source, std::span<const Port> ports, const Scope& scope, Node& node) {
        std::vector<std::string> names;
        for (const Port& port : ports) {
            names.push_back(port.name);
            const Attribute* given = source.attribute(port.name);
            if (given == nullptr && !port.fallback) {
                hinder(source, Message::tr("%1 needs the port \"%2\"").arg(source.type).arg(port.name));
                node.ports.emplace_back();
                continue;
            }
            const auto binding =
                bind(port, given != nullptr ? *given : Attribute{port.name, *port.fallback}, scope, source.line);
            if (!binding) {
                hinder(source,
                       Message::tr("port \"%1\" of %2: %3").arg(port.name).arg(source.type).arg(binding.error()));
            }
            node.ports.push_back(binding.value_or(Binding{}));
        }
        for (const Attribute& attribute : source.attributes) {
            if (!attribute.name.starts_with('_') && std::ranges::find(names, attribute.name) == names.end()) {
                Message cause = Message::tr("%1 has no port \"%2\"").arg(source.type).arg(attribute.name);
                hinder(source, withSuggestion(std::move(cause), attribute.name, names));
            }
        }
    }

    Scope scopeFor(const SourceNode& source, NodeId id, const Scope& outer) {
        Scope inner{.parent = &outer, .prefix = outer.prefix + tree_.label(id).name + "/"};
        if (!prefixes_.insert(inner.prefix).second) {
            inner.prefix.insert(inner.prefix.size() - 1, "#" + std::to_string(id.value));
        }
        for (const Attribute& attribute : source.attributes) {
            if (attribute.name == "_autoremap") {
                inner.autoremap = parseTruth(attribute.value).value_or(Value()).isTrue();
            } else if (const auto key = keyIn(attribute)) {
                // Line 0: passing a key on is not yet reading it.
                inner.remapped[attribute.name] = keys_.resolve(outer, *key, Access::Read, 0).value_or(Binding{});
            } else {
                const auto number = parseNumber(attribute.value);
                inner.remapped[attribute.name].constant =
                    number ? Value::number(*number) : tree_.lexicon.add(attribute.value);
            }
        }
        return inner;
    }

    void expand(const SourceNode& source, const SourceTree& called, NodeId id, const Scope& outer, int depth) {
        if (std::ranges::find(calling_, &called) != calling_.end()) {
            reject(source, Message::tr("the subtree \"%1\" calls itself").arg(called.id));
            return;
        }
        calling_.push_back(&called);
        add(called.root, id, scopeFor(source, id, outer), depth + 1);
        calling_.pop_back();
    }

    Tree& tree_;
    KeyTable keys_;
    std::vector<const SourceTree*> calling_;
    std::set<std::string> prefixes_;
    std::set<std::pair<int, std::string>> reported_;
    bool overgrown_ = false;
    Diagnostics errors_;
};

} // namespace

Result<std::shared_ptr<const Tree>> compileTree(std::shared_ptr<const TreeSource> source,
                                                std::shared_ptr<const Vocabulary> vocabulary,
                                                std::span<const std::string> layout) {
    auto tree = std::make_shared<Tree>(Tree{std::move(source), std::move(vocabulary)});
    if (Diagnostics errors = Compiler(*tree, layout).run(); !errors.empty()) {
        return Errors(inFile(std::move(errors), tree->source->origin));
    }
    tree->obstacles = inFile(std::move(tree->obstacles), tree->source->origin);
    return tree;
}

Result<std::shared_ptr<const Tree>> compileRunnableTree(std::shared_ptr<const TreeSource> source,
                                                        std::shared_ptr<const Vocabulary> vocabulary) {
    auto tree = compileTree(std::move(source), std::move(vocabulary));
    if (!tree || (*tree)->obstacles.empty()) {
        return tree;
    }
    Diagnostics errors = (*tree)->obstacles;
    for (Diagnostic& obstacle : errors) {
        obstacle.severity = Severity::Error;
    }
    return Errors(std::move(errors));
}

} // namespace botscope
