#include "core/explain/dry_run.h"

#include "core/base/text.h"
#include "core/behavior/compiler.h"
#include "core/behavior/port_text.h"
#include "core/behavior/runtime.h"
#include "core/explain/faults.h"
#include "core/explain/step_facts.h"

namespace botscope {
namespace {

using NameSet = std::set<std::string>;

/// Whether the mocks set a key that the plain tree has as a parameter or as the time.
bool overridesExtension(const Tree& plain, const std::string& key) {
    const bool isTime = key == timeKey && plain.filled.time.valid();
    return isTime || std::ranges::count(plain.parameters, key, &Parameter::name) > 0;
}

/// Adds the texts of the mocks, and turns the rules, the parameters and the time into keys where the mocks set them.
/// `plain` is the tree as it is without that.
Vocabulary adaptedTo(const Mocks& mocks, const Tree& plain) {
    Vocabulary vocabulary = *plain.vocabulary;
    for (const auto& [key, values] : mocks.blackboard) {
        const auto isNamed = [&name = key](const auto& one) { return one.name == name; };
        if (std::erase_if(vocabulary.constants, isNamed) > 0 || overridesExtension(plain, key)) {
            vocabulary.senses.push_back({key});
        }
        // A mock for "Chase/time" says that the subtree has a key of its own by that name.
        if (const std::size_t slash = key.rfind('/'); slash != std::string::npos) {
            vocabulary.ownNames.push_back(key.substr(slash + 1));
        }
        for (const MockValue& value : values) {
            if (const auto* text = std::get_if<std::string>(&value)) {
                vocabulary.words.push_back(*text);
            }
        }
    }
    return vocabulary;
}

/// Not set for a mock that leaves its key alone.
Value valueOf(const MockValue& mock) {
    if (const auto* truth = std::get_if<bool>(&mock)) {
        return Value::boolean(*truth);
    }
    if (const auto* number = std::get_if<double>(&mock)) {
        return Value::number(*number);
    }
    if (const auto* point = std::get_if<Vec2>(&mock)) {
        return Value::point(*point);
    }
    const auto* text = std::get_if<std::string>(&mock);
    return text != nullptr ? Value::text(*text) : Value();
}

/// Whether it is a parent that BehaviorTree.CPP does not have built in, so that a mock may name it by its type.
bool isOfOtherProgram(const Tree& tree, NodeId node) {
    return tree.isGuessed(node) || isOfNav2(tree[node].type);
}

void warnOf(const NameSet& names, Message cause, Diagnostics& warnings) {
    constexpr std::size_t mostListed = 12;
    std::vector<std::string> first(names.begin(), names.end());
    first.resize(std::min(first.size(), mostListed));
    Message list = Message::list(first);
    if (first.size() < names.size()) {
        list = Message::tr("%1 and %2 more").arg(std::move(list)).arg(names.size() - first.size());
    }
    if (!names.empty()) {
        warnings.push_back(warning(std::move(cause).arg(std::move(list))));
    }
}

} // namespace

std::vector<KeyUse> mocklessKeyUses(const Tree& tree) {
    std::vector<KeyUse> uses(tree.keys.size());
    const auto add = [&](const KeyUse& use) {
        KeyUse& all = uses[use.slot.index()];
        all = {use.slot, all.reads || use.reads, all.writes || use.writes};
    };
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        if (tree.nodes[i].builtIn != nullptr) {
            std::ranges::for_each(tree.keysUsedBy(NodeId(i)), add);
        }
        for (const auto& [hook, script] : tree.nodes[i].hooks) {
            for (const Term& term : script.terms()) {
                if (term.slot.valid()) {
                    add({term.slot, term.readsKey(), term.op == Op::Assign});
                }
            }
        }
    }
    if (tree.filled.time.valid()) {
        uses[tree.filled.time.index()].writes = true;
    }
    return uses;
}

Result<DryRun> DryRun::start(std::shared_ptr<const TreeSource> source, Mocks mocks, Vocabulary vocabulary) {
    std::erase_if(mocks.leaves, [](const auto& entry) { return entry.second.empty(); });
    std::erase_if(mocks.blackboard, [](const auto& entry) { return entry.second.empty(); });
    const auto plain = compileTree(source, std::make_shared<const Vocabulary>(std::move(vocabulary)));
    RETURN_IF_FAILED(plain);
    auto tree = compileTree(std::move(source), std::make_shared<const Vocabulary>(adaptedTo(mocks, **plain)));
    if (!tree) {
        return fail(tree);
    }
    DryRun run(std::move(*tree), std::move(mocks));
    // A mocked parameter has its default until the mocks first set it.
    for (const Parameter& parameter : (*plain)->parameters) {
        if (const Slot slot = run.tree_->findKey(parameter.name); slot.valid()) {
            run.thoughts_.front().values[slot.index()] = parameter.value;
        }
    }
    return run;
}

DryRun::DryRun(std::shared_ptr<const Tree> tree, Mocks mocks)
    : tree_(std::move(tree)),
      mocks_(std::move(mocks)),
      mockNames_(tree_->nodes.size()),
      statuses_(tree_->nodes.size()),
      cells_(tree_->cellCount),
      thoughts_{{.values = std::vector<Value>(tree_->keys.size())}} {
    // A branch often has the name of its action, and then the mock is meant for the action.
    std::set<std::string_view> ofLeaves;
    for (std::size_t i = 0; i < mockNames_.size(); ++i) {
        if (tree_->needsMock(NodeId(i))) {
            ofLeaves.insert(tree_->labels[i].name);
        }
    }
    for (std::size_t i = 0; i < mockNames_.size(); ++i) {
        const NodeLabel& label = tree_->labels[i];
        const bool needsMock = tree_->needsMock(NodeId(i));
        if (mocks_.leaves.contains(label.name) && (needsMock || !ofLeaves.contains(label.name))) {
            mockNames_[i] = label.name;
        } else if (mocks_.leaves.contains(label.type) && (needsMock || isOfOtherProgram(*tree_, NodeId(i)))) {
            mockNames_[i] = label.type;
        }
    }
}

Status DryRun::mockOf(NodeId node, Tick tick) const {
    const auto letters = mocks_.leaves.find(mockNameOf(node));
    const Status status =
        letters == mocks_.leaves.end() ? Status::Idle : statusOfLetter(entryAt(letters->second, tick));
    return status == Status::Idle && tree_->needsMock(node) ? Status::Success : status;
}

const Thought& DryRun::tick() {
    Thought next{.tick = thought().tick + 1, .values = thought().values, .decision = thought().decision};
    const TreeState state{statuses_, cells_, next.values};
    for (std::size_t slot = 0; slot < tree_->keys.size(); ++slot) {
        const auto mock = mocks_.blackboard.find(tree_->keys[slot]);
        const Value value = mock == mocks_.blackboard.end() ? Value() : valueOf(entryAt(mock->second, next.tick));
        if (value.type != ValueType::Unset) {
            writeKey(*tree_, state, Slot(slot), value);
        }
    }
    std::vector<Status> results(statuses_.size());
    for (std::size_t i = 0; i < results.size(); ++i) {
        results[i] = mockOf(NodeId(i), next.tick);
    }
    Trace trace;
    if (thought().texts) {
        trace.texts = *thought().texts;
        trace.dropUnusedTexts(thought().values);
    }
    tickMocked(*tree_, state, results, next.tick, &trace);
    next.steps = std::move(trace.steps);
    next.writes = std::move(trace.writes);
    next.noteValues = std::move(trace.noteValues);
    next.texts = trace.texts.empty() ? nullptr : std::make_shared<const Texts>(std::move(trace.texts));
    next.decision.update(*tree_, next.steps, next.tick);
    next.decision.since = std::max(next.decision.since, Tick(1));
    return thoughts_.emplace_back(std::move(next));
}

History DryRun::history() const {
    return [this](Tick tick) {
        const int index = tick - thoughts_.front().tick;
        return index >= 0 && index < std::ssize(thoughts_) ? std::optional(thoughts_[index]) : std::nullopt;
    };
}

void DryRun::forget() {
    thoughts_.erase(thoughts_.begin(), thoughts_.end() - 1);
}

Diagnostics DryRun::faults(std::set<NodeId>& told) const {
    Diagnostics faults;
    VisitsPtr visits;
    for (const Step& step : thought().steps) {
        const bool faulty =
            step.has(Remark::BadPort) || step.has(Remark::MissingKey) || step.has(Remark::SkippedCondition);
        if (!faulty || !told.insert(step.node).second) {
            continue;
        }
        if (!visits) {
            visits = std::make_shared<const Visits>(*tree_, thought());
        }
        const NodeLabel& label = tree_->label(step.node);
        Message cause = describeCause(*tree_, *Moment::resultOf(visits, step.node), Stance::Blocks, step.node);
        faults.push_back({Severity::Warning,
                          Message::tr("in tick %1, %2").arg(thought().tick.value).arg(std::move(cause)),
                          atLine(label.line), label.file});
    }
    for (const NoteValue& noted : thought().noteValues) {
        if (isFault(noted.role) && told.insert(culpritOf(*tree_, thought().steps, noted)).second) {
            faults.push_back(warnOfFault(*tree_, thought(), noted, {}));
        }
    }
    return inFile(std::move(faults), tree_->source->origin);
}

Status DryRun::status() const {
    const auto result = thought().resultOf(Tree::root);
    return result ? thought().steps[*result].status : Status::Idle;
}

std::vector<std::string> DryRun::touchedLeaves() const {
    std::vector<std::string> touched;
    for (const Step& step : thought().steps) {
        if (tree_->needsMock(step.node) && step.note == 0) {
            touched.push_back((step.status == Status::Halted ? "!" : "") + tree_->label(step.node).name);
        }
    }
    return touched;
}

std::set<std::string> DryRun::unmockedLeaves() const {
    std::set<std::string> names;
    for (std::size_t i = 0; i < mockNames_.size(); ++i) {
        if (mockNames_[i].empty() && tree_->needsMock(NodeId(i))) {
            names.insert(tree_->labels[i].name);
        }
    }
    return names;
}

Diagnostics DryRun::omissions() const {
    NameSet unset;
    NameSet enums;
    for (const KeyUse& use : mocklessKeyUses(*tree_)) {
        if (use.reads && !use.writes && !mocks_.blackboard.contains(tree_->keys[use.slot.index()])) {
            const std::string& key = tree_->keys[use.slot.index()];
            const std::string name = key.substr(key.rfind('/') + 1);
            if (looksLikeEnum(name)) {
                enums.insert(name);
            } else {
                unset.insert(key);
            }
        }
    }
    Diagnostics warnings;
    warnOf(unmockedLeaves(), Message::tr("these leaves have no mock, so they succeed: %1"), warnings);
    warnOf(unset, Message::tr("these keys have no mock, so they are not set: %1"), warnings);
    warnOf(enums, Message::tr("these names have no mock and are not declared as enums, so they are not set: %1"),
           warnings);
    return inFile(std::move(warnings), tree_->source->origin);
}

Diagnostics DryRun::warnings() const {
    constexpr std::size_t mostWarnings = 100;
    Diagnostics warnings;
    NameSet guessed;
    NameSet names;
    std::set<std::pair<int, std::string>> faults;
    for (std::size_t i = 0; i < mockNames_.size(); ++i) {
        const NodeLabel& label = tree_->labels[i];
        names.insert({label.name, label.type});
        if (!mockNames_[i].empty() || tree_->needsMock(NodeId(i))) {
            continue;
        }
        if (tree_->nodes[i].type == NodeType::Foreign) {
            guessed.insert(label.type);
        } else if (!label.fault.empty() && warnings.size() < mostWarnings &&
                   faults.emplace(label.line, label.fault.text()).second) {
            warnings.push_back({Severity::Warning, Message::tr("%1 will fail: %2").arg(label.name).arg(label.fault),
                                atLine(label.line), label.file});
        }
    }
    for (const Diagnostic& obstacle : tree_->obstacles) {
        const bool isTold =
            std::ranges::any_of(faults, [&](const auto& fault) { return fault.second == obstacle.cause.text(); });
        if (obstacle.severity == Severity::Error && !isTold && warnings.size() < mostWarnings) {
            warnings.push_back({Severity::Warning, obstacle.cause, obstacle.place, obstacle.file});
        }
    }
    warnOf(guessed, Message::tr("these nodes are not known, so they run their children as a Sequence does: %1"),
           warnings);
    const NameSet unmocked = unmockedLeaves();
    for (const auto& [name, letters] : mocks_.leaves) {
        if (!names.contains(name) && warnings.size() < mostWarnings) {
            warnings.push_back(warning(withSuggestion(Message::tr("the mock \"%1\" names no node").arg(name), name,
                                                      {unmocked.begin(), unmocked.end()})));
        }
    }
    return inFile(std::move(warnings), tree_->source->origin);
}

} // namespace botscope
