// The differences that follow from what the keys hold, and from where a node stands in the tree.
#include "core/base/text.h"
#include "core/behavior/port_text.h"
#include "core/explain/dry_run.h"
#include "core/portability/differences.h"
#include "core/portability/script_differences.h"

namespace botscope {
namespace {

LibraryValue valueOfMock(const MockValue& mock) {
    if (const auto* text = std::get_if<std::string>(&mock)) {
        return {.kind = LibraryValue::Kind::Text, .letters = *text};
    }
    if (const auto* truth = std::get_if<bool>(&mock)) {
        return LibraryValue::ofNumber(LibraryValue::Kind::Truth, *truth ? 1 : 0);
    }
    const auto* number = std::get_if<double>(&mock);
    return number != nullptr ? LibraryValue::ofNumber(LibraryValue::Kind::Real, *number) : LibraryValue();
}

/// Whether it can halt a child that is running.
bool interrupts(const Node& node) {
    return isReactive(node.type) || node.type == NodeType::Parallel || node.type == NodeType::Timeout ||
           node.type == NodeType::WhileDoElse || node.type == NodeType::Switch ||
           node.type == NodeType::PipelineSequence || node.hook(Hook::While) != nullptr;
}

class RunningCheck {
public:
    RunningCheck(const Tree& tree, const Mocks& mocks) : tree_(tree), keys_(tree.keys.size()) {
        const auto has = [&](NodeType type) { return std::ranges::count(tree.nodes, type, &Node::type) > 0; };
        const auto readsSense = [&](const KeyUse& use) {
            return use.reads && use.slot.index() < tree.vocabulary->senses.size();
        };
        isForOurGame_ =
            !has(NodeType::Foreign) && (has(NodeType::Leaf) || std::ranges::any_of(mocklessKeyUses(tree), readsSense));
        noteWhatIsGiven(mocks);
    }

    /// The first pass only learns what the keys may hold, since a node may read what a later one has written.
    Diagnostics run() {
        SetKeys surelySet;
        visit(Tree::root, surelySet);
        list_ = {};
        callPaths_.clear();
        for (LibraryKey& key : keys_) {
            key.isDoubted = false;
        }
        surelySet.reset();
        visit(Tree::root, surelySet);
        return inFile(list_.all(), tree_.source->origin);
    }

private:
    void give(Slot slot, const LibraryValue& value) {
        addValue(keys_[slot.index()].values, value);
        keys_[slot.index()].isGivenByProgram = true;
    }

    void noteWhatIsGiven(const Mocks& mocks) {
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            const auto mocked = mocks.blackboard.find(tree_.keys[i]);
            if (mocked != mocks.blackboard.end()) {
                std::ranges::for_each(mocked->second, [&](const MockValue& one) { give(Slot(i), valueOfMock(one)); });
            } else if (tree_.isReadOnly(Slot(i))) {
                give(Slot(i), {});
            }
        }
        for (const auto& [slot, value] : tree_.presets) {
            give(slot, LibraryValue::ofArgument(value, tree_.lexicon));
        }
        for (const Node& node : tree_.nodes) {
            const bool isOfProgram = node.builtIn == nullptr || node.type == NodeType::Loop;
            for (std::size_t port = 0; isOfProgram && port < node.ports.size(); ++port) {
                const bool writes =
                    node.type == NodeType::Foreign || node.declaredPorts()[port].access == Access::Write;
                if (writes && node.ports[port].slot.valid()) {
                    give(node.ports[port].slot, {});
                }
            }
        }
    }

    Place placeOf(NodeId id, std::string_view attribute = {}) {
        list_.file = tree_.label(id).file;
        return atLine(tree_.label(id).line).inAttribute(attribute);
    }

    void checkScript(NodeId id, const Script& script, std::string_view attribute, bool isCondition,
                     SetKeys& surelySet) {
        checkScriptInLibrary(script, isCondition, placeOf(id, attribute),
                             {tree_, keys_, surelySet, list_, isForOurGame_});
    }

    void checkHooks(NodeId id, bool before, SetKeys& surelySet) {
        for (const auto& [hook, script] : tree_[id].hooks) {
            if (isPrecondition(hook) != before) {
                continue;
            }
            SetKeys afterwards = surelySet;
            checkScript(id, script, hookAttributes[static_cast<std::size_t>(hook)], before, afterwards);
            if (hook == Hook::OnSuccess || hook == Hook::Post) {
                surelySet = afterwards;
            }
        }
    }

    /// `surelySet` gets what is sure once the node has succeeded.
    void visit(NodeId id, SetKeys& surelySet) {
        const Node& node = tree_[id];
        const SetKeys before = surelySet;
        checkHooks(id, true, surelySet);
        if (node.builtIn != nullptr && !isExtension(node.type) && tree_.label(id).fault.empty()) {
            checkBuiltIn(id, surelySet);
        }
        visitChildren(id, surelySet);
        if (!node.hooks.empty() && isPrecondition(node.hooks.front().first)) {
            surelySet &= before;
        }
        checkHooks(id, false, surelySet);
    }

    void visitChildren(NodeId id, SetKeys& surelySet) {
        const NodeType type = tree_[id].type;
        const bool runsAll = isSequence(type) || isParallel(type) || type == NodeType::PipelineSequence;
        std::optional<SetKeys> common;
        for (const NodeId child : tree_.childrenOf(id)) {
            SetKeys own = surelySet;
            visit(child, own);
            const bool isTest = isBranching(type) && child.value == id.value + 1;
            if (runsAll || isTest) {
                surelySet = own;
            } else {
                common = common.value_or(own) & own;
            }
        }
        surelySet = common.value_or(surelySet);
    }

    void checkBuiltIn(NodeId id, SetKeys& surelySet) {
        const Node& node = tree_[id];
        if (node.builtIn->script) {
            checkScript(id, node.script, node.builtIn->script->name, node.type != NodeType::Script, surelySet);
        }
        switch (node.type) {
        case NodeType::SetBlackboard:
            return checkSetting(id, surelySet);
        case NodeType::UnsetBlackboard:
            return checkUnsetting(id, surelySet);
        case NodeType::Switch:
        case NodeType::BlackboardCheck:
            return checkMatching(id);
        case NodeType::Loop:
            return checkLoop(id);
        case NodeType::Precondition:
            return checkLatch(id);
        case NodeType::SubTree:
            return checkCall(id);
        default:
            return;
        }
    }

    LibraryValues valuesOfPort(NodeId id, std::size_t port) const {
        const Binding& binding = tree_[id].ports[port];
        if (binding.slot.valid()) {
            const LibraryValues& values = keys_[binding.slot.index()].values;
            return values.empty() ? LibraryValues(1) : values;
        }
        const Attribute* given = tree_.label(id).attribute(tree_[id].builtIn->ports[port].name);
        if (given == nullptr) {
            return LibraryValues(1);
        }
        return {keyIn(*given) ? LibraryValue::ofArgument(binding.constant, tree_.lexicon)
                              : LibraryValue::ofPort(given->value)};
    }

    void checkSetting(NodeId id, SetKeys& surelySet) {
        const Slot from = tree_[id].ports[0].slot;
        const Slot to = tree_[id].ports[1].slot;
        if (from.valid() && !keys_[from.index()].isGivenByProgram && !surelySet[from.index()] && !isForOurGame_) {
            list_.differs(placeOf(id, "value"),
                          Message::tr("it fails or throws unless %1 is set").arg(tree_.keys[from.index()]));
        }
        LibraryKey& key = keys_[to.index()];
        for (const LibraryValue& value : valuesOfPort(id, 0)) {
            const LibraryValue& first = key.values.empty() ? value : key.values.front();
            if ((first.isNumber() && value.isText()) || (first.isText() && value.isNumber())) {
                list_.mayThrow(
                    placeOf(id, "value"),
                    Message::tr("%1 would change between a number and a text, since SetBlackboard writes texts")
                        .arg(tree_.keys[to.index()]));
            }
            if (value.kind == LibraryValue::Kind::Whole &&
                std::ranges::any_of(key.values, &LibraryValue::mayHaveFraction)) {
                list_.mayThrow(placeOf(id, "value"),
                               Message::tr("%1 gets the type of a whole number, and then cannot take a fraction")
                                   .arg(tree_.keys[to.index()]));
            }
            addValue(key.values, value);
        }
        key.isMadeByTree = true;
        key.isWrittenBySetBlackboard = true;
        surelySet.set(to.index());
    }

    /// None in the main tree.
    NodeId callAbove(NodeId id) const {
        NodeId above = tree_[id].parent;
        while (above.valid() && tree_[above].type != NodeType::SubTree) {
            above = tree_[above].parent;
        }
        return above;
    }

    void checkUnsetting(NodeId id, SetKeys& surelySet) {
        const Slot slot = tree_[id].ports[0].slot;
        const std::string_view written = trimmed(tree_.label(id).attribute("key")->value);
        const NodeId call = callAbove(id);
        const std::string& key = tree_.keys[slot.index()];
        const bool isOwn = key == (call.valid() ? tree_.label(call).keyPrefix : "") + std::string(written);
        if (!isOwn && !written.starts_with('{')) {
            list_.differs(placeOf(id, "key"),
                          Message::tr("it clears only a tree's own keys, and so leaves %1 as it is").arg(key));
        }
        surelySet.reset(slot.index());
    }

    /// Whether the library finds two values equal, if the tree shows that.
    std::optional<bool> matchInLibrary(const BuiltIn& builtIn, const LibraryValue& a, const LibraryValue& b) const {
        const auto numberOf = [&](const LibraryValue& one) {
            if (!one.letters) {
                return one.number;
            }
            const auto named = tree_.lexicon.enumNamed(*one.letters);
            return named ? named : parseNumber(*one.letters);
        };
        const auto x = numberOf(a);
        const auto y = numberOf(b);
        if (!(x || a.letters) || !(y || b.letters)) {
            return std::nullopt;
        }
        if (builtIn.name == "BlackboardCheckInt" && x && y) {
            return std::trunc(*x) == std::trunc(*y);
        }
        if (builtIn.name == "BlackboardCheckBool") {
            return std::nullopt;
        }
        const bool comparesLetters =
            builtIn.name == "BlackboardCheckString" || (builtIn.type == NodeType::Switch && tree_.source->format == 3);
        const bool haveSameLetters = a.letters && a.letters == b.letters;
        if (comparesLetters && a.letters && b.letters) {
            return haveSameLetters;
        }
        return haveSameLetters || (x && y && isClose(*x, *y));
    }

    Value inBotscope(const LibraryValue& value) const {
        return value.number ? Value::number(*value.number) : tree_.lexicon.make(trimmed(value.letters.value_or("")));
    }

    void checkMatching(NodeId id) {
        const Node& node = tree_[id];
        const std::size_t end = node.type == NodeType::Switch ? node.ports.size() : 2;
        for (LibraryValue variable : valuesOfPort(id, 0)) {
            if (variable.kind == LibraryValue::Kind::Truth && !variable.number) {
                variable.number = 1;
            }
            for (std::size_t port = 1; port < end; ++port) {
                for (const LibraryValue& wanted : valuesOfPort(id, port)) {
                    checkMatch(id, port, variable, wanted);
                }
            }
        }
    }

    void checkMatch(NodeId id, std::size_t port, const LibraryValue& variable, const LibraryValue& wanted) {
        const BuiltIn& builtIn = *tree_[id].builtIn;
        const auto there = matchInLibrary(builtIn, variable, wanted);
        if (!there || *there == matches(inBotscope(variable), inBotscope(wanted), tree_.lexicon)) {
            return;
        }
        const auto spelled = [](const LibraryValue& one) {
            return one.letters ? "'" + *one.letters + "'" : formatNumber(one.number.value_or(0));
        };
        Message cause = *there ? Message::tr("%1 matches %2 there, and not in Botscope")
                               : Message::tr("%1 matches %2 in Botscope, and not there");
        list_.differs(placeOf(id, builtIn.ports[port].name),
                      std::move(cause).arg(spelled(variable)).arg(spelled(wanted)));
    }

    void checkLoop(NodeId id) {
        const Slot queue = tree_[id].ports.front().slot;
        if (!queue.valid()) {
            return;
        }
        for (NodeId inside(id.value + 1); inside < tree_[id].end; inside = NodeId(inside.value + 1)) {
            if (std::ranges::any_of(tree_.keysUsedBy(inside), [&](const KeyUse& use) { return use.slot == queue; })) {
                list_.differs(placeOf(id, "queue"), Message::tr("it takes the items out of %1, or of a copy, while "
                                                                "Botscope counts through the key as it then is")
                                                        .arg(tree_.keys[queue.index()]));
            }
        }
    }

    void checkLatch(NodeId id) {
        const std::vector<NodeId> above = tree_.pathTo(id);
        const auto below = std::span(tree_.nodes).subspan(id.index(), tree_[id].end.index() - id.index());
        const bool canRun = std::ranges::count(below, NodeRole::Action, &Node::role) > 0;
        if (canRun && !isForOurGame_ &&
            std::ranges::any_of(above, [&](NodeId one) { return interrupts(tree_[one]); })) {
            list_.differs(
                placeOf(id),
                Message::tr("once a Precondition has been halted, it starts its child again without a look at \"if\""));
        }
    }

    void checkCall(NodeId id) {
        const std::string& name = tree_.label(id).name;
        const SourceNode* call = tree_.label(id).source;
        if (tree_.source->format == 3) {
            return;
        }
        if (!call->name.empty() && !callPaths_.emplace(callAbove(id), name).second) {
            list_.throws(placeOf(id, "name"), Message::tr("two calls in one tree are named \"%1\"").arg(name));
        }
        if (call->subtree.empty()) {
            list_.throws(placeOf(id), Message::tr("a subtree is called by <SubTree ID=\"%1\"/> only").arg(call->type));
        }
        const NodeModel* model = tree_.source->model(call->subtree);
        const Attribute* remapsAll = call->attribute("_autoremap");
        if (model == nullptr || (remapsAll != nullptr && parseTruth(remapsAll->value).value_or(Value()).isTrue())) {
            return;
        }
        for (const PortModel& port : model->ports) {
            if (call->attribute(port.name) == nullptr && port.fallback.value_or("").empty()) {
                list_.throws(
                    placeOf(id, port.name),
                    Message::tr("the port \"%1\" is not given, and has no default or an empty one").arg(port.name));
            }
        }
    }

    const Tree& tree_;
    std::vector<LibraryKey> keys_;
    bool isForOurGame_ = false;
    DifferenceList list_;
    /// The names of the calls so far, each with the call that it stands in.
    std::set<std::pair<NodeId, std::string>> callPaths_;
};

} // namespace

Diagnostics findRunningDifferences(const Tree& tree, const Mocks& mocks) {
    return RunningCheck(tree, mocks).run();
}

} // namespace botscope
