#include "core/behavior/compiler.h"

#include "core/base/text.h"
#include "core/behavior/extensions.h"
#include "core/behavior/port_text.h"
#include "core/behavior/tree_checks.h"

#include <cassert>

namespace botscope {
namespace {

std::size_t bytesOf(const SourceNode& source) {
    std::size_t bytes = source.type.size() + source.name.size() + source.subtree.size();
    for (const Attribute& attribute : source.attributes) {
        bytes += sizeof(Attribute) + attribute.name.size() + attribute.value.size();
    }
    return bytes;
}

bool watchesKey(NodeType type) {
    return type == NodeType::SkipUnlessUpdated || type == NodeType::WaitValueUpdate ||
           type == NodeType::WasEntryUpdated;
}

class Compiler {
public:
    Compiler(Tree& tree, std::span<const std::string> layout, KeyTable::Written written)
        : tree_(tree), keys_(*tree.vocabulary, layout, std::move(written)) {
        for (const SourceTree& one : tree.source->trees) {
            trees_.emplace(one.id, &one);
        }
        for (const NodeModel& one : tree.source->models) {
            models_.emplace(one.id, &one);
        }
    }

    const KeyTable::Written& written() const { return keys_.written(); }

    Diagnostics run() {
        if (tree_.source->trees.empty()) {
            return {error(Message::tr("the file has no <BehaviorTree>"))};
        }
        for (const std::string& word : tree_.vocabulary->words) {
            tree_.lexicon.add(word);
        }
        for (const auto& [name, number] : tree_.source->declarations.enums) {
            tree_.lexicon.addEnum(name, number);
        }
        assert(tree_.source->main < tree_.source->trees.size());
        const SourceTree& main = tree_.source->trees[tree_.source->main];
        calling_.push_back(&main);
        declareParameters(main);
        add(main.root, {}, Scope{}, 1);
        tree_.keys = keys_.keys();
        tree_.parameters = keys_.parameters();
        tree_.filled = keys_.filled();
        addSharedState();
        if (log_.errors.empty()) {
            linkExtensions(tree_, log_);
            checkTypes(tree_, log_);
        }
        tree_.obstacles = std::move(log_.obstacles);
        append(tree_.obstacles, keys_.neverWritten());
        return std::move(log_.errors);
    }

private:
    SourcePlace placeOf(const SourceNode& source, std::string_view attribute = {}) const {
        return {calling_.back()->file, source.line, attribute};
    }
    void reject(const SourceNode& source, Message cause) {
        log_.addError(calling_.back()->file, atLine(source.line), std::move(cause));
    }

    template <class T>
    static const T* find(const std::map<std::string_view, const T*>& named, std::string_view id) {
        const auto found = named.find(id);
        return found == named.end() ? nullptr : found->second;
    }

    void declareParameters(const SourceTree& main) {
        const NodeModel* model = tree_.vocabulary->extensions ? find(models_, main.id) : nullptr;
        if (model == nullptr || model->kind != DeclaredKind::SubTree) {
            return;
        }
        for (const PortModel& port : model->ports) {
            const std::string_view text = port.fallback ? trimmed(*port.fallback) : "";
            if (port.direction != PortDirection::Input || text.empty() || keyIn({port.name, *port.fallback})) {
                continue;
            }
            const ValueType type = port.type == "Point" ? ValueType::Point : ValueType::Unset;
            const Value fallback = parseLiteral({.type = type}, text, tree_.lexicon).value_or(Value());
            Parameter parameter{port.name, port.description, fallback, fallback};
            for (const NamedConstant& setting : tree_.vocabulary->parameters) {
                if (setting.name == port.name && fallback.isNumeric()) {
                    parameter.value = fallback.type == ValueType::Bool ? Value::boolean(setting.value != 0)
                                                                       : Value::number(setting.value);
                }
            }
            keys_.declare(std::move(parameter));
        }
    }

    /// Why the tree has no room for another node at this depth; empty if it has.
    Message exceededLimit(int depth) const {
        if (depth > deepestTree || tree_.nodes.size() == mostTreeNodes) {
            return Message::tr("with its subtrees expanded, a tree may be %1 nodes deep and have %2 nodes at most")
                .arg(deepestTree)
                .arg(mostTreeNodes);
        }
        if (bytes_ >> 20U >= mostTreeMebibytes || terms_ > mostTreeTerms) {
            return Message::tr("with its subtrees expanded, a tree may have %1 MiB of names and ports, and %2 "
                               "terms in its scripts, at most")
                .arg(mostTreeMebibytes)
                .arg(mostTreeTerms);
        }
        return {};
    }

    void add(const SourceNode& source, NodeId parent, const Scope& scope, int depth) {
        if (stopped_) {
            return;
        }
        bytes_ += bytesOf(source) + scope.prefix.size();
        if (Message limit = exceededLimit(depth); !limit.empty()) {
            reject(source, std::move(limit));
            stopped_ = true;
            return;
        }
        assert(tree_.nodes.size() == tree_.labels.size());
        const NodeId id(tree_.nodes.size());
        const std::string& unnamed = source.subtree.empty() ? source.type : source.subtree;
        Node& node =
            tree_.nodes.emplace_back(Node{.parent = parent, .cell = static_cast<std::uint32_t>(tree_.cellCount)});
        NodeLabel& label = tree_.labels.emplace_back(NodeLabel{source.name.empty() ? unnamed : source.name,
                                                               source.type,
                                                               {},
                                                               source.attributes,
                                                               source.line,
                                                               calling_.back()->file});
        label.source = &source;
        NodeBinder binder{
            *tree_.vocabulary, source, calling_.back()->file, scope, keys_, tree_.lexicon, log_, node, label};
        const SourceTree* called = classify(binder);
        binder.bindHooks();
        checkChildren(binder);
        terms_ += node.script.terms().size();
        for (const auto& [hook, script] : node.hooks) {
            terms_ += script.terms().size();
        }
        for (const Script& formula : node.formulas) {
            terms_ += formula.terms().size();
        }
        if (!node.formulas.empty()) {
            tree_.choosers.push_back(id);
        }

        if (called != nullptr) {
            expand(source, *called, id, scope, depth);
        } else {
            for (const SourceNode& child : source.children) {
                add(child, id, scope, depth + 1);
            }
        }
        tree_.nodes[id.index()].end = NodeId(tree_.nodes.size());
    }

    /// Whether a node that has the name of an extension is that extension. If it is meant to be but cannot, that is
    /// reported.
    bool isOurs(const NodeBinder& binder, NodeType type, NodeRole role, std::span<const Port> ports) {
        const SourceNode& source = binder.source;
        const auto [own, isNew] = ownTypes_.try_emplace(source.type);
        if (isNew) {
            const bool isOffered = tree_.vocabulary->extensions || isOfNav2(type);
            own->second = !isOffered || hasOwnNode(*tree_.source, source.type, role, ports);
        }
        if (own->second) {
            return false;
        }
        const NodeId parent = binder.node.parent;
        Message misfit = misfitOf(source, type, ports, parent.valid() ? tree_[parent].type : NodeType::Foreign);
        if (misfit.empty()) {
            return true;
        }
        foreign_.emplace(calling_.back(), source.line, source.type, source.subtree);
        log_.addObstacle(placeOf(source), std::move(misfit));
        return false;
    }

    const LeafType* leafFor(const NodeBinder& binder) {
        const auto& leaves = tree_.vocabulary->leaves;
        const auto leaf = std::ranges::find(leaves, binder.source.type, &LeafType::name);
        if (leaf == leaves.end() ||
            (leaf->isExtension && !isOurs(binder, NodeType::Leaf, roleOf(*leaf), leaf->ports))) {
            return nullptr;
        }
        return &*leaf;
    }

    const BuiltIn* builtInFor(const NodeBinder& binder) {
        const BuiltIn* builtIn = findBuiltIn(binder.source.type);
        if (builtIn != nullptr && isAddedToLibrary(builtIn->type) &&
            !isOurs(binder, builtIn->type, builtIn->role, allPortsOf(*builtIn))) {
            return nullptr;
        }
        return builtIn;
    }

    /// The built-in node that an unknown one is declared to act like. Null if there is none, or it does not fit.
    const BuiltIn* imitatedBy(const SourceNode& source) {
        const auto& actsLike = tree_.source->declarations.actsLike;
        const auto declared = actsLike.find(source.type);
        const BuiltIn* builtIn = declared != actsLike.end() ? findBuiltIn(declared->second) : nullptr;
        if (builtIn == nullptr) {
            return nullptr;
        }
        const std::size_t children = source.children.size();
        if (children == 0 || (builtIn->role == NodeRole::Decorator && children > 1)) {
            log_.addObstacle(placeOf(source), Message::tr("%1 cannot act like %2, since it has %3 children")
                                                  .arg(source.type)
                                                  .arg(builtIn->name)
                                                  .arg(children));
            return nullptr;
        }
        return builtIn;
    }

    /// Fills in what follows from the node's type. Gives the tree that it calls, if it is a subtree.
    const SourceTree* classify(NodeBinder& binder) {
        const SourceNode& source = binder.source;
        if (const LeafType* leaf = leafFor(binder)) {
            tree_.cellCount += leaf->cells;
            binder.bindLeaf(*leaf);
            return nullptr;
        }
        const BuiltIn* builtIn = builtInFor(binder);
        const SourceTree* called = nullptr;
        if (builtIn == nullptr || builtIn->type == NodeType::SubTree) {
            called = find(trees_, builtIn == nullptr ? source.type : source.subtree);
            builtIn = called != nullptr ? findBuiltIn("SubTree") : imitatedBy(source);
        }
        if (builtIn == nullptr) {
            if (!source.children.empty()) {
                ++tree_.cellCount; // It runs its children as a Sequence does.
            }
            binder.bindForeign(find(models_, source.subtree.empty() ? source.type : source.subtree));
            reportForeign(source);
            return nullptr;
        }
        tree_.cellCount += builtIn->cells;
        binder.bindBuiltIn(*builtIn);
        return called;
    }

    void reportForeign(const SourceNode& source) {
        if (!log_.wantsObstacles() ||
            !foreign_.emplace(calling_.back(), source.line, source.type, source.subtree).second) {
            return;
        }
        if (source.type == "SubTree") {
            log_.addObstacle(placeOf(source),
                             Message::tr("the subtree \"%1\" is not defined in this file").arg(source.subtree));
            return;
        }
        std::vector<std::string> known;
        for (const LeafType& leaf : tree_.vocabulary->leaves) {
            known.push_back(leaf.name);
        }
        for (const BuiltIn& builtIn : builtIns()) {
            known.emplace_back(builtIn.name);
        }
        log_.addObstacle(placeOf(source), withSuggestion(Message::tr("the node \"%1\" is not known").arg(source.type),
                                                         source.type, known));
    }

    void checkChildren(NodeBinder& binder) {
        const SourceNode& source = binder.source;
        const Node& node = binder.node;
        const std::size_t count = source.children.size();
        if (node.role == NodeRole::Control && count == 0 && node.type != NodeType::State) {
            reject(source, Message::tr("%1 needs at least one child").arg(source.type));
        } else if (node.role == NodeRole::Decorator && count != 1) {
            reject(source, Message::tr("%1 needs exactly one child").arg(source.type));
        } else if (node.role != NodeRole::Control && node.role != NodeRole::Decorator && count != 0) {
            reject(source, Message::tr("%1 cannot have children").arg(source.type));
        } else if (node.role == NodeRole::Control && node.builtIn != nullptr) {
            const std::size_t fewest = node.builtIn->fewestChildren;
            const std::size_t most = node.builtIn->mostChildren;
            if (count < fewest) {
                binder.markFaulty(Message::tr("%1 needs at least %2 children").arg(source.type).arg(fewest));
            } else if (count > most) {
                binder.markFaulty(Message::tr("%1 may have %2 children at most").arg(source.type).arg(most));
            }
        }
    }

    void remap(const Attribute& port, Scope& inner) {
        if (const auto key = keyIn(port)) {
            inner.aliases[port.name] = *key;
            // It takes its slot now, even if the subtree never uses it: a recording's keys are those of its tree.
            std::ignore = keys_.resolve(*inner.parent, *key, Access::Read);
        } else {
            inner.constants[port.name] = tree_.lexicon.addLiteral(port.value);
        }
    }

    Scope scopeFor(const SourceNode& source, const SourceTree& called, NodeId id, const Scope& outer) {
        Scope inner{.parent = &outer, .prefix = outer.prefix + tree_.label(id).name + "/"};
        if (!prefixes_.insert(inner.prefix).second) {
            inner.prefix.insert(inner.prefix.size() - 1, "#" + std::to_string(id.value));
        }
        if (!source.name.empty() && !namedCalls_.emplace(tree_[id].parent, source.name).second) {
            log_.addObstacle(placeOf(source),
                             Message::tr("two subtrees side by side are named \"%1\"").arg(source.name));
        }
        for (const Attribute& attribute : source.attributes) {
            if (attribute.name == "_autoremap") {
                inner.autoremap = parseTruth(trimmed(attribute.value)).value_or(Value()).isTrue();
            } else if (std::ranges::find(hookAttributes, attribute.name) == hookAttributes.end()) {
                remap(attribute, inner);
            }
        }
        const NodeModel* model = inner.autoremap ? nullptr : find(models_, called.id);
        if (model == nullptr || model->kind != DeclaredKind::SubTree) {
            return inner;
        }
        for (const PortModel& port : model->ports) {
            bytes_ += sizeof(Attribute) + port.name.size() + (port.fallback ? port.fallback->size() : 0);
            if (inner.aliases.contains(port.name) || inner.constants.contains(port.name)) {
                continue;
            }
            if (port.fallback) {
                remap({port.name, *port.fallback}, inner);
            } else {
                log_.addObstacle(placeOf(source, port.name),
                                 Message::tr("%1 needs the port \"%2\"").arg(called.id).arg(port.name));
            }
        }
        return inner;
    }

    void expand(const SourceNode& source, const SourceTree& called, NodeId id, const Scope& outer, int depth) {
        if (std::ranges::find(calling_, &called) != calling_.end()) {
            reject(source, Message::tr("the subtree \"%1\" calls itself").arg(called.id));
            return;
        }
        const Scope inner = scopeFor(source, called, id, outer);
        tree_.labels[id.index()].keyPrefix = inner.prefix;
        calling_.push_back(&called);
        add(called.root, id, inner, depth + 1);
        calling_.pop_back();
    }

    /// The state that belongs to no one node. A tree that needs none has none.
    void addSharedState() {
        for (const Node& node : tree_.nodes) {
            if (watchesKey(node.type) && node.ports.front().slot.valid()) {
                tree_.writeCounters.resize(tree_.keys.size(), WriteCounters::none);
                std::uint32_t& counter = tree_.writeCounters[node.ports.front().slot.index()];
                if (counter == WriteCounters::none) {
                    counter = static_cast<std::uint32_t>(tree_.cellCount);
                    ++tree_.cellCount;
                }
            }
        }
        tree_.presets.assign(keys_.presets().begin(), keys_.presets().end());
        if (!tree_.presets.empty()) {
            ++tree_.cellCount;
        }
        if (std::ranges::find(tree_.nodes, NodeType::Loop, &Node::type) != tree_.nodes.end()) {
            tree_.lexicon.addListItems();
        }
    }

    Tree& tree_;
    KeyTable keys_;
    CompileLog log_;
    std::map<std::string_view, const SourceTree*> trees_;
    std::map<std::string_view, const NodeModel*> models_;
    std::vector<const SourceTree*> calling_;
    std::set<std::string> prefixes_;
    /// For the name of each extension in use, whether the file means a node of its own by it.
    std::map<std::string_view, bool> ownTypes_;
    std::set<std::pair<NodeId, std::string_view>> namedCalls_;
    /// What has been reported. It is only asked whether it holds one, so the order of pointers does not matter.
    std::set<std::tuple<const SourceTree*, int, std::string_view, std::string_view>> foreign_;
    std::size_t bytes_ = 0;
    std::size_t terms_ = 0;
    bool stopped_ = false;
};

} // namespace

Result<std::shared_ptr<const Tree>> compileTree(std::shared_ptr<const TreeSource> source,
                                                std::shared_ptr<const Vocabulary> vocabulary,
                                                std::span<const std::string> layout) {
    const Tree blank{std::move(source), std::move(vocabulary)};
    // The first pass finds out which constants and extensions are written. Only if any are is there a second.
    for (KeyTable::Written written;;) {
        auto tree = std::make_shared<Tree>(blank);
        Compiler compiler(*tree, layout, written);
        if (Diagnostics errors = compiler.run(); !errors.empty()) {
            return Errors(inFile(std::move(errors), tree->source->origin));
        }
        if (!written.empty() || compiler.written().empty()) {
            tree->obstacles = inFile(std::move(tree->obstacles), tree->source->origin);
            return tree;
        }
        written = compiler.written();
    }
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
