#include "core/analysis/condition.h"

#include "core/behavior/script_types.h"
#include "core/behavior/tree_checks.h"
#include "core/frame/naming.h"

#include <cctype>
#include <utility>

namespace botscope {
/// A question as it stands in a condition: started(Attack).
struct QuestionCall {
    Question question;
    std::string subject;
};

namespace {

constexpr std::string_view tickName = "tick";
constexpr std::string_view stateName = "state";

bool isNameLetter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_' || (letter & '\x80') != 0;
}

/// A script knows no questions, so each is swapped for a name of the same length. Errors then keep their places.
struct Rewritten {
    std::string text;
    std::map<std::string, QuestionCall, std::less<>> calls;
};

Result<Rewritten> rewrite(std::string_view text) {
    Rewritten out{std::string(text)};
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        if (text[at] == '\'') {
            at = std::min(text.find('\'', at + 1), text.size()) + 1;
            continue;
        }
        while (at < text.size() && isNameLetter(text[at])) {
            ++at;
        }
        const std::size_t open = text.find_first_not_of(' ', at);
        if (at == start || open == std::string_view::npos || text[open] != '(') {
            at = std::max(at, start + 1);
            continue;
        }
        const std::string_view name = text.substr(start, at - start);
        const auto question = questionNames.find(name);
        if (std::ranges::count(signatures(), name, &Signature::name) > 0) {
            continue;
        }
        if (!question) {
            std::vector<std::string> known = questionNames.all();
            std::ranges::move(functionNames(), std::back_inserter(known));
            return fail(withSuggestion(Message::tr("there is no question \"%1\"").arg(name), name, known));
        }
        const std::size_t first = std::min(text.find_first_not_of(' ', open + 1), text.size() - 1);
        const bool quoted = text[first] == '\'' || text[first] == '"';
        const std::size_t last = quoted ? text.find(text[first], first + 1) : first;
        const std::size_t close = text.find(')', last);
        if (close == std::string_view::npos) {
            return fail(Message::tr("the bracket or the quotes after \"%1\" are not closed").arg(name));
        }
        const std::string_view subject =
            quoted ? text.substr(first + 1, last - first - 1) : trimmed(text.substr(first, close - first));
        std::string alias = "q__" + std::to_string(out.calls.size());
        out.calls[alias] = {*question, std::string(subject)};
        at = close + 1;
        alias.resize(at - start, ' ');
        out.text.replace(start, alias.size(), alias);
    }
    return out;
}

/// Its last word in the tick, where a halt counts as one.
Status finalStatus(std::span<const Step> steps, NodeId node) {
    const auto last = std::find_if(steps.rbegin(), steps.rend(), [&](const Step& step) { return step.node == node; });
    return last == steps.rend() ? Status::Idle : last->status;
}

bool hasStarted(const Frame& frame, const Frame* before, AgentId agent, NodeId node) {
    const std::span<const Step> steps = frame.stepsOf(agent);
    if (std::ranges::find(steps, node, &Step::node) == steps.end()) {
        return false;
    }
    const Tree& tree = *frame.treeOf(agent);
    const Tree* earlier = before != nullptr ? before->treeOf(agent) : nullptr;
    bool running = earlier != nullptr && earlier->source->origin == tree.source->origin &&
                   earlier->nodes.size() == tree.nodes.size() &&
                   finalStatus(before->stepsOf(agent), node) == Status::Running;
    for (const Step& step : steps) {
        if (step.node != node) {
            continue;
        }
        // A branch that is tried and fails at once, as most do in every tick, has not started.
        if (!running && ranIn({&step, 1}, node)) {
            return true;
        }
        if (!step.has(Remark::NextItem)) {
            running = step.status == Status::Running;
        }
    }
    return false;
}

bool answer(Question question, NodeId node, const Frame& frame, const Frame* before, AgentId agent) {
    const auto gave = [&](Status status) {
        return std::ranges::any_of(frame.stepsOf(agent),
                                   [&](const Step& step) { return step.node == node && step.status == status; });
    };
    switch (question) {
    case Question::Started:
        return hasStarted(frame, before, agent, node);
    case Question::Running:
        return finalStatus(frame.stepsOf(agent), node) == Status::Running;
    case Question::Succeeded:
        return gave(Status::Success);
    case Question::Failed:
        return gave(Status::Failure);
    default:
        return gave(Status::Halted);
    }
}

bool isIn(const std::string& name, Question question, const Frame& frame, AgentId agent) {
    const Activity* activity = frame.activityOf(agent);
    return activity != nullptr && (question == Question::Running || activity->since == frame.tick) &&
           equalsIgnoringCase(frame.lettersOf(activity->name), name);
}

bool takesPoint(const EventKind& kind) {
    return kind.concernsAll && !kind.marker.empty();
}

bool isLost(std::span<const ObjectId> points, const Frame& frame, AgentId agent) {
    return std::ranges::any_of(frame.events, [&](const Event& event) {
        const MapObject* point = pointTakenIn(event, *frame.scene);
        const Entity* taker = frame.find(event.actor);
        const Entity* own = frame.bodyOf(agent);
        return point != nullptr && std::ranges::count(points, point->id) > 0 && taker != nullptr && own != nullptr &&
               taker->team != own->team;
    });
}

} // namespace

const MapObject* pointTakenIn(const Event& event, const Scene& scene) {
    const EventKind& kind = scene.eventKind(event.kind);
    return takesPoint(kind) ? markerNear(scene.map, kind.marker, event.at, kind.markerReach) : nullptr;
}

std::string conditionText(Question question, std::string_view subject) {
    const std::string quote = subject.contains('\'') ? "\"" : "'";
    const bool plain = std::ranges::all_of(subject, isNameLetter);
    return std::string(questionNames[question]) + "(" + (plain ? "" : quote) + std::string(subject) +
           (plain ? "" : quote) + ")";
}

struct Condition::Compiler {
    const Scene& scene;
    const Squad& squad;
    const std::map<std::string, QuestionCall, std::less<>>& calls;
    FrameParts& parts;
    std::vector<Input> inputs;
    std::map<std::string, Message> unknown;

    std::expected<Input, Message> askOfEvents(const QuestionCall& call) {
        Input input{.source = Input::Source::Question, .question = call.question};
        input.event = scene.findEventKind(call.subject);
        const auto isMeant = [&](const std::string& key) { return equalsIgnoringCase(key, call.subject); };
        const auto named = std::ranges::find(scene.eventKinds, true, &EventKind::namedByLabel);
        input.label = scene.findLabel(Message::fromPattern(call.subject));
        if (named != scene.eventKinds.end() && input.label != 0) {
            input.labelledKind = EventKindId(named - scene.eventKinds.begin());
        }
        if (input.event.valid() || input.labelledKind.valid() || std::ranges::any_of(scene.absentEvents, isMeant)) {
            return input;
        }
        std::vector<std::string> known;
        std::ranges::transform(scene.eventKinds, std::back_inserter(known), &EventKind::key);
        if (scene.origin != Origin::JsonLog) {
            return std::unexpected(
                Message::tr("there is no event \"%1\"; there are %2").arg(call.subject).arg(Message::list(known)));
        }
        // A later scene of the log may have it.
        std::ranges::transform(std::span(scene.labels).subspan(1), std::back_inserter(known), &Message::pattern);
        unknown["[" + call.subject] =
            withSuggestion(Message::tr("the log has no event \"%1\"").arg(call.subject), call.subject, known);
        return input;
    }

    Input askOfPoint(const std::string& name) {
        Input input{.source = Input::Source::Question, .question = Question::Lost};
        parts.entities = true;
        std::vector<std::string> names;
        for (const MapObject& object : scene.map.objects) {
            const auto canBeTaken = [&](const EventKind& kind) {
                return takesPoint(kind) && objectKindNames.find(kind.marker) == object.kind();
            };
            if (std::ranges::any_of(scene.eventKinds, canBeTaken) &&
                equalsIgnoringCase(names.emplace_back(object.title().text()), name)) {
                input.points.push_back(object.id);
            }
        }
        if (input.points.empty()) {
            unknown["<" + name] = withSuggestion(Message::tr("there is no point \"%1\"").arg(name), name, names);
        }
        return input;
    }

    Input scoreOf(const std::string& option) {
        std::vector<std::string> names;
        for (std::size_t i = 0; squad.tree && i < squad.tree->nodes.size(); ++i) {
            const Slot slot = squad.tree->nodes[i].scoreSlot;
            if (slot.valid() && equalsIgnoringCase(names.emplace_back(squad.tree->labels[i].name), option)) {
                parts.values = true;
                return {Input::Source::Key, slot};
            }
        }
        const auto logged = std::ranges::find_if(
            squad.keys(), [&](const std::string& key) { return equalsIgnoringCase(key, scoreKeyOf(option)); });
        if (logged != squad.keys().end()) {
            parts.values = true;
            return {Input::Source::Key, Slot(logged - squad.keys().begin())};
        }
        unknown[scoreKeyOf(option)] =
            withSuggestion(Message::tr("no Utility has an option \"%1\"").arg(option), option, names);
        return {};
    }

    /// Fails for an expression that cannot work, whatever the values.
    std::optional<ScriptError> checkTypes(const Script& script) const {
        const std::vector<ValueType> ofKeys = squad.tree ? typesOfKeys(*squad.tree) : std::vector<ValueType>();
        std::vector<ValueType> types;
        types.reserve(inputs.size());
        for (const Input& input : inputs) {
            types.push_back(input.key.index() < ofKeys.size() ? ofKeys[input.key.index()] : ValueType::Unset);
        }
        return inferTypes(script, {types}).error;
    }

    std::expected<Input, Message> ask(const QuestionCall& call) {
        if (call.question == Question::Score) {
            return scoreOf(call.subject);
        }
        if (call.question == Question::Lost) {
            return askOfPoint(call.subject);
        }
        if (call.question >= Question::Event) {
            return askOfEvents(call);
        }
        Input input{.source = Input::Source::Question, .question = call.question};
        parts.steps = true;
        std::vector<std::string> names;
        if (squad.tree) {
            input.nodes = squad.tree->findNodes(call.subject);
            std::ranges::transform(squad.tree->labels, std::back_inserter(names), &NodeLabel::name);
        }
        const Repertoire& seen = squad.repertoire;
        const bool asksOfActivity = !seen.empty() && call.question <= Question::Running;
        if (asksOfActivity) {
            names.insert(names.end(), seen.states.begin(), seen.states.end());
            names.insert(names.end(), seen.options.begin(), seen.options.end());
            const auto isMeant = [&](const std::string& one) { return equalsIgnoringCase(one, call.subject); };
            if (seen.isFull() || std::ranges::any_of(seen.states, isMeant) ||
                std::ranges::any_of(seen.options, isMeant)) {
                input.activity = call.subject;
            }
        }
        if (input.nodes.empty() && input.activity.empty()) {
            Message cause = asksOfActivity ? Message::tr("there is no node, state or option \"%1\"")
                                           : Message::tr("there is no node \"%1\"");
            unknown["(" + call.subject] = withSuggestion(std::move(cause).arg(call.subject), call.subject, names);
        }
        return input;
    }

    Input name(std::string_view word) {
        if (const Slot key = squad.findKey(word); key.valid()) {
            parts.values = true;
            Input input{Input::Source::Key, key};
            const auto stat = std::ranges::find(scene.stats, word, &Gauge::key);
            if (!scene.holds().allMinds && stat != scene.stats.end() && scene.meterOf(*stat)) {
                parts.entities = true;
                input.shown = *stat;
            }
            return input;
        }
        if (word == tickName) {
            return {Input::Source::Tick};
        }
        if (word == stateName && !squad.repertoire.states.empty()) {
            return {Input::Source::State};
        }
        if (word == timeKey && std::ranges::count(scene.totals, word, &Gauge::key) == 0) {
            return {Input::Source::Time};
        }
        const auto series = findSeries(scene, word, AgentId(0));
        if (series && series->front().source != Series::Source::Blackboard) {
            // Where each team has such a total, the bare name is that of the agent's own.
            const auto own = std::ranges::find(*series, scene.keyOf(squad.team), &Series::team);
            return {.source = Input::Source::Series,
                    .series = Sampler(scene, own != series->end() ? *own : series->front())};
        }
        const bool isOptional =
            squad.tree && std::ranges::count(squad.tree->vocabulary->optionalSenses, word, &Sense::name) > 0;
        unknown[std::string(word)] =
            isOptional ? Message::tr("\"%1\" is recorded only for a tree that reads it").arg(word)
                       : withSuggestion(Message::tr("there is no key \"%1\"").arg(word), word, squad.keys());
        return {};
    }

    std::expected<Binding, Message> resolve(std::string_view word, Access access) {
        if (access == Access::Write) {
            return std::unexpected(Message::tr("a condition changes nothing; compare with =="));
        }
        const auto parameters = squad.tree ? squad.tree->parameters : std::span<const Parameter>();
        if (const auto parameter = std::ranges::find(parameters, word, &Parameter::name);
            parameter != parameters.end()) {
            return Binding{{}, parameter->value};
        }
        const auto constants = squad.tree ? squad.tree->vocabulary->constants : std::span<const NamedConstant>();
        const bool isTotal = std::ranges::count(scene.totals, word, &Gauge::key) > 0;
        if (const auto rule = std::ranges::find(constants, word, &NamedConstant::name);
            rule != constants.end() && !isTotal) {
            return Binding{{}, Value::number(rule->value)};
        }
        const auto call = calls.find(word);
        auto input = call != calls.end() ? ask(call->second) : name(word);
        if (!input) {
            return std::unexpected(input.error());
        }
        inputs.push_back(std::move(*input));
        return Binding{Slot(inputs.size() - 1)};
    }
};

Result<Condition> Condition::compile(std::string_view text, const Scene& scene) {
    const auto source = rewrite(text);
    if (!source) {
        return fail(source);
    }
    Condition condition;
    for (const Squad& squad : scene.squads) {
        Compiler compiler{scene, squad, source->calls, condition.parts_};
        Lexicon lexicon = squad.tree ? squad.tree->lexicon : Lexicon();
        auto script = compileScript(source->text, std::bind_front(&Compiler::resolve, &compiler), lexicon);
        if (!script) {
            return fail(script.error().within(text));
        }
        if (const auto mistake = compiler.checkTypes(*script)) {
            return fail(mistake->within(text));
        }
        if (condition.programs_.empty()) {
            condition.unknown_ = compiler.unknown;
        }
        std::erase_if(condition.unknown_, [&](const auto& entry) { return !compiler.unknown.contains(entry.first); });
        condition.programs_.push_back({std::move(*script), std::move(compiler.inputs)});
    }
    return condition;
}

Result<void> Condition::check(std::string_view text, std::span<const std::shared_ptr<const Scene>> scenes) {
    std::map<std::string, Message> unknown;
    for (const auto& scene : scenes) {
        const auto condition = compile(text, *scene);
        if (!condition) {
            return fail(condition);
        }
        // The last scene knows the most, and so makes the best suggestions.
        auto known = std::exchange(unknown, condition->unknown_);
        if (&scene != scenes.data()) {
            std::erase_if(unknown, [&](const auto& entry) { return !known.contains(entry.first); });
        }
    }
    return unknown.empty() ? Result<void>() : fail(unknown.begin()->second);
}

bool Condition::Input::isDecision() const {
    return (source == Source::Key && !shown) || source == Source::State ||
           (source == Source::Question && question < Question::Event);
}

bool Condition::readsDecisions() const {
    return std::ranges::any_of(
        programs_, [](const Program& program) { return std::ranges::any_of(program.inputs, &Input::isDecision); });
}

std::vector<ObjectId> Condition::pointsAsked() const {
    std::vector<ObjectId> points;
    for (const Program& program : programs_) {
        for (const Input& input : program.inputs) {
            std::ranges::copy(input.points, std::back_inserter(points));
        }
    }
    return points;
}

bool Condition::needsEvent() const {
    const auto asksOfEvents = [](const Input& input) {
        return input.source == Input::Source::Question && input.question >= Question::Event;
    };
    return std::ranges::all_of(programs_, [&](const Program& program) {
        std::vector<Value> noEvent(program.inputs.size(), Value::boolean(false));
        Blackboard board(noEvent);
        return std::ranges::all_of(program.inputs, asksOfEvents) && !program.script.run(board).truth;
    });
}

Value Condition::read(const Input& input, const Frame& frame, const Frame* before, AgentId agent) {
    switch (input.source) {
    case Input::Source::Key:
        return valueOfKey(frame, agent, input.key, input.shown ? &*input.shown : nullptr);
    case Input::Source::Tick:
        return Value::number(frame.tick.value);
    case Input::Source::Time:
        return Value::number(frame.seconds);
    case Input::Source::State: {
        const Activity* activity = frame.activityOf(agent);
        return activity != nullptr && activity->isState ? Lexicon().make(frame.lettersOf(activity->name)) : Value();
    }
    case Input::Source::Series:
        return input.series ? Value::number((*input.series)(frame)) : Value();
    case Input::Source::Unknown:
        return {};
    case Input::Source::Question:
        break;
    }
    if (!input.activity.empty() && isIn(input.activity, input.question, frame, agent)) {
        return Value::boolean(true);
    }
    if (input.question == Question::Lost) {
        return Value::boolean(isLost(input.points, frame, agent));
    }
    if (input.question < Question::Event) {
        return Value::boolean(std::ranges::any_of(
            input.nodes, [&](NodeId node) { return answer(input.question, node, frame, before, agent); }));
    }
    return Value::boolean(std::ranges::any_of(frame.events, [&](const Event& event) {
        const bool isMeant =
            event.kind == input.event || (event.kind == input.labelledKind && event.label == input.label);
        if (input.question == Question::Event) {
            return isMeant && (frame.subjectOf(event) == agent || event.isOfNobody());
        }
        return isMeant && (input.question == Question::ActorOf ? event.actor : event.target) == entityOf(agent);
    }));
}

bool Condition::holds(const Frame& frame, const Frame* before, AgentId agent) {
    const Member* member = frame.memberOf(agent);
    if (member == nullptr || member->squad.index() >= programs_.size()) {
        return false;
    }
    const Program* program = &programs_[member->squad.index()];
    if (!frame.scene->holds().allMinds && frame.mindOf(agent) == nullptr &&
        std::ranges::any_of(program->inputs, &Input::isDecision)) {
        return false;
    }
    values_.clear();
    for (const Input& input : program->inputs) {
        // The condition may spell out a text that the tree does not, and that a value therefore carries.
        const Lexicon& lexicon = program->script.lexicon();
        values_.push_back(lexicon.adopt(read(input, frame, before, agent), lexicon));
    }
    Blackboard board(values_);
    return program->script.run(board).truth;
}

} // namespace botscope
