#include "core/logs/log_world.h"

#include "core/frame/frame_building.h"
#include "core/logs/step_order.h"
#include "core/recording/series.h"

#include <algorithm>
#include <utility>

namespace botscope {

namespace {

constexpr std::size_t mostDiscoveries = 4000;
constexpr std::size_t mostEntities = 2 * mostLogAgents + 1;
/// Of the events, and of one agent's steps.
constexpr std::size_t mostInATick = 200'000;

Errors tooMuchInATick() {
    return fail(
        Message::tr("a tick may have %1 events, and as many results of one agent's nodes, at most").arg(mostInATick));
}

/// An id past the last entity stands for nobody.
void forgetStrangers(Frame& frame) {
    const EntityId last = frame.members().empty() ? EntityId(0) : frame.members().back().id;
    const auto check = [&](EntityId& id) {
        if (id > last) {
            id = {};
        }
    };
    for (Entity& entity : frame.entities) {
        check(entity.target);
    }
    for (Event& event : frame.events) {
        check(event.actor);
        check(event.target);
    }
}

void forEachLabel(const LogLine& line, const auto& visit) {
    visit(line.body.label);
    for (const LogLine::Partial<Event>& event : line.events) {
        visit(event.label);
    }
    for (const LogLine::Thing& thing : line.things) {
        visit(thing.label);
    }
    for (std::size_t i = 0; line.inventory && i < line.inventory->size(); ++i) {
        visit((*line.inventory)[i].first);
    }
}

Value valueOf(const LogLine::Datum& datum, const Squad& squad, Texts& texts) {
    if (!datum.letters) {
        return datum.value;
    }
    return squad.tree ? squad.tree->lexicon.make(*datum.letters, texts) : Lexicon().make(*datum.letters, texts);
}

/// `unknown` is the complaint, with %1 for the entry and %2 for those that there are.
template <class Index>
Result<Index> lookUp(const LogLine::Entry& entry, const auto& table, const Message& unknown) {
    std::vector<std::string> keys;
    for (const auto& one : table) {
        if (entry.number ? *entry.number == keys.size() : equalsIgnoringCase(one.key, trimmed(entry.key))) {
            return Index(keys.size());
        }
        keys.push_back(one.key);
    }
    return fail(Message(unknown)
                    .arg(entry.number ? std::to_string(*entry.number) : std::string(entry.key))
                    .arg(Message::list(keys)));
}

} // namespace

void discover(const LogLine& line, Discoveries& seen) {
    const auto add = [](std::vector<std::string>& list, std::string_view name) {
        if (!name.empty() && list.size() < mostDiscoveries && std::ranges::find(list, name) == list.end()) {
            list.emplace_back(name);
        }
    };
    seen.agents = std::max(seen.agents, line.agent.value_or(0) + 1);
    if (line.body.has("position")) {
        seen.positions = seen.positions.including(line.body.known.position);
    }
    for (const auto& [key, datum] : line.values) {
        if (seen.keys.size() < mostDiscoveries &&
            std::ranges::count(seen.keys, key, [](const auto& one) { return std::string_view(one.first); }) == 0) {
            seen.keys.emplace_back(key, datum.value.type == ValueType::Number);
        }
    }
    for (const LogLine::Partial<Event>& event : line.events) {
        add(seen.events, event.kind.key);
    }
    forEachLabel(line, [&](std::string_view label) { add(seen.labels, label); });
    for (const auto& [name, value] : line.totals) {
        add(seen.totals, name);
    }
}

LogWorld::LogWorld(LogHeader header) : header_(std::move(header)), forceShapes_(scene()) {
    for (std::size_t i = 0; !header_.hasTables && i < scene().plannedAgentCount(); ++i) {
        addAgent(EntityId(i), scene().plannedSquadOf(AgentId(i)));
    }
    index();
}

LogWorld::Occupant& LogWorld::addAgent(EntityId id, SquadId squad) {
    Occupant& agent = occupants_[id];
    agent = {{id, squad},
             {.team = scene().squad(squad).team, .radius = scene().nav.radius, .meters = {1}},
             std::make_unique<Brain>()};
    agent.brain->values.resize(scene().squad(squad).keys().size());
    return agent;
}

void LogWorld::index() {
    indices_.assign(scene().squads.size(), {});
    for (std::size_t i = 0; i < indices_.size(); ++i) {
        const std::vector<std::string>& keys = scene().squads[i].keys();
        for (std::size_t slot = 0; slot < keys.size(); ++slot) {
            indices_[i].slots.emplace(keys[slot], Slot(slot));
        }
    }
    for (std::size_t i = 0; i < scene().labels.size(); ++i) {
        labels_.emplace(scene().labels[i].pattern(), i);
    }
    for (std::size_t i = 0; i < scene().totals.size(); ++i) {
        totalPlaces_.emplace(Series::ofTotal(scene().totals[i], scene()).name(), i);
    }
    totals_.resize(scene().totals.size());
}

bool LogWorld::knows(const LogLine& line) const {
    const auto isTotal = [&](const auto& total) { return totalPlaces_.contains(total.first); };
    const auto isEvent = [&](const LogLine::Partial<Event>& event) {
        return scene().findEventKind(event.kind.key).valid() || labels_.contains(event.kind.key);
    };
    bool known = std::ranges::all_of(line.totals, isTotal) && std::ranges::all_of(line.events, isEvent);
    forEachLabel(line, [&](std::string_view label) { known = known && (label.empty() || labels_.contains(label)); });
    const auto agent = occupants_.find(EntityId(line.agent.value_or(0)));
    const std::size_t squad =
        line.squad.value_or(agent != occupants_.end() ? agent->second.member.squad.index() : SquadId::none);
    const auto isKey = [&](const auto& value) { return indices_[squad].slots.contains(value.first); };
    return known && (squad >= indices_.size() || std::ranges::all_of(line.values, isKey));
}

void LogWorld::grow(std::shared_ptr<const Scene> scene) {
    const auto old = std::exchange(header_.scene, std::move(scene));
    for (auto& [id, occupant] : occupants_) {
        if (!occupant.brain) {
            continue;
        }
        const Squad& squad = header_.scene->squad(occupant.member.squad);
        std::vector<Value>& values = occupant.brain->values;
        for (std::size_t slot = 0; squad.tree && slot < values.size(); ++slot) {
            values[slot] = squad.tree->lexicon.adopt(values[slot], old->squad(occupant.member.squad).tree->lexicon);
        }
        values.resize(squad.keys().size());
    }
    index();
}

Label LogWorld::labelOf(std::string_view text) const {
    const auto found = labels_.find(text);
    return found != labels_.end() ? found->second : Label{0};
}

Result<NodeId> LogWorld::nodeOf(const LogLine::Result& result, std::size_t squad) {
    if (!scene().squads[squad].tree) {
        return fail(Message::tr("the agent has no tree"));
    }
    const Tree& tree = *scene().squads[squad].tree;
    if (result.name.empty()) {
        if (result.number >= tree.nodes.size()) {
            return fail(Message::tr("the tree has no node %1; they are numbered from 0 to %2")
                            .arg(result.number)
                            .arg(tree.nodes.size() - 1));
        }
        return NodeId(result.number);
    }
    auto& known = indices_[squad].nodes;
    if (const auto found = known.find(result.name); found != known.end()) {
        return found->second;
    }
    const std::vector<NodeId> nodes = tree.findNodes(result.name);
    if (nodes.size() > 1) {
        return fail(Message::tr("several nodes are called \"%1\"; give its number, or more of its path, as in \"%2\"")
                        .arg(result.name)
                        .arg(tree.pathName(nodes.front())));
    }
    if (nodes.empty()) {
        std::vector<std::string> names;
        std::ranges::transform(tree.labels, std::back_inserter(names), &NodeLabel::name);
        return fail(withSuggestion(Message::tr("there is no node \"%1\"").arg(result.name), result.name, names));
    }
    return known.emplace(result.name, nodes.front()).first->second;
}

Result<void> LogWorld::applyMind(const LogLine& line, Occupant& agent) {
    Brain& brain = *agent.brain;
    const Squad& squad = scene().squad(agent.member.squad);
    const auto& slots = indices_[agent.member.squad.index()].slots;
    for (const LogLine::Result& result : line.nodes) {
        const auto node = nodeOf(result, agent.member.squad.index());
        RETURN_IF_FAILED(node);
        if (result.status != Status::Idle || result.note != 0) {
            brain.steps.push_back({*node, result.status, result.note});
        }
    }
    if (line.hasNodes && !line.ordered && squad.tree) {
        sortSteps(*squad.tree, brain.steps);
    }
    for (const auto& [key, datum] : line.values) {
        if (const auto slot = slots.find(key); slot != slots.end()) {
            brain.values[slot->second.index()] = valueOf(datum, squad, brain.texts);
        }
    }
    for (const LogLine::Change& write : line.writes) {
        if (const auto slot = slots.find(write.key); slot != slots.end()) {
            brain.writes.push_back({write.step, slot->second, valueOf(write.before, squad, brain.texts)});
        }
    }
    if (line.inventory) {
        brain.inventory.clear();
        for (const auto& [label, amount] : *line.inventory) {
            brain.inventory.push_back({labelOf(label), amount});
        }
    }
    if (line.path) {
        brain.path = *line.path;
    }
    const auto takeIfGiven = [&](const ListField& list, auto& own, const auto& given) {
        if (line.givenLists[static_cast<std::size_t>(list.group)]) {
            own = given;
        }
    };
    forEachMindList(takeIfGiven, brain, line.lists);
    for (const std::string_view text : line.texts) {
        brain.texts.addByHash(text);
    }
    if (line.intent) {
        brain.intent = line.intent;
    }
    brain.forces = line.forces;
    brain.reported = brain.reported || line.hasNodes;
    brain.available = line.hasMind;
    brain.stated = line.decision;
    const auto exists = [&](NodeId node) {
        return !node.valid() || (squad.tree && node.index() < squad.tree->nodes.size());
    };
    if (line.decision && (!exists(line.decision->action) || !exists(line.decision->previous))) {
        brain.stated.reset();
        return fail(Message::tr("\"decision\" names a node that the tree lacks"));
    }
    if (std::max(brain.steps.size(), brain.writes.size()) > mostInATick) {
        return tooMuchInATick();
    }
    return {};
}

Result<void> LogWorld::applyBody(const LogLine::Body& body, Occupant& occupant) const {
    if (body.name) {
        occupant.member.name = *body.name;
    }
    Entity said = body.known;
    said.label = body.label.empty() ? Label{0} : labelOf(body.label);
    if (body.has("kind")) {
        const auto kind =
            lookUp<KindId>(body.kind, scene().kinds, Message::tr("there is no kind \"%1\"; there are %2"));
        RETURN_IF_FAILED(kind);
        said.kind = *kind;
    }
    if (body.team.number || !body.team.key.empty()) {
        const auto team =
            lookUp<TeamId>(body.team, scene().teams, Message::tr("there is no team \"%1\"; there are %2"));
        RETURN_IF_FAILED(team);
        said.team = *team;
    }
    std::uint32_t given = body.given;
    const auto takeIfGiven = [&](const Field&, auto& own, const auto& other) {
        if ((given & 1U) != 0) {
            own = other;
        }
        given >>= 1U;
    };
    Fields<Entity>::each(takeIfGiven, occupant.entity, said);
    return {};
}

Result<void> LogWorld::applyThings(const LogLine& line) {
    for (const LogLine::Thing& thing : line.things) {
        const auto known = occupants_.find(thing.id);
        if (!thing.id.valid() || (known != occupants_.end() && known->second.brain)) {
            return fail(Message::tr("the id of a thing comes after those of the agents, from %1")
                            .arg(scene().plannedAgentCount()));
        }
        if (thing.gone) {
            occupants_.erase(thing.id);
            continue;
        }
        Occupant& occupant = occupants_[thing.id];
        if (!occupant.member.id.valid()) {
            const KindId usual = header_.hasTables ? KindId(0) : scene().findKind("item");
            occupant = {{thing.id}, {.kind = usual, .present = false, .radius = scene().nav.radius}};
        }
        occupant.entity.present = occupant.entity.present || (thing.has("kind") && !header_.hasTables);
        RETURN_IF_FAILED(applyBody(thing, occupant));
        if (occupants_.size() > mostEntities) {
            return fail(Message::tr("a log may have %1 agents and things at a time, at most").arg(mostEntities));
        }
    }
    return {};
}

Result<void> LogWorld::applyEvents(const LogLine& line) {
    const EntityId speaker(line.agent.value_or(0));
    const auto positionOf = [&](EntityId id, Vec2 otherwise) {
        const auto found = occupants_.find(id);
        return found != occupants_.end() ? found->second.entity.position : otherwise;
    };
    for (const LogLine::Partial<Event>& said : line.events) {
        Event event = said.known;
        event.kind = scene().findEventKind(said.kind.key);
        event.label = labelOf(said.has("label") || event.kind.valid() ? said.label : said.kind.key);
        if (!event.kind.valid()) {
            const auto other =
                lookUp<EventKindId>(scene().findEventKind("other").valid() ? LogLine::Entry{"other"} : said.kind,
                                    scene().eventKinds, Message::tr("there is no event \"%1\"; there are %2"));
            RETURN_IF_FAILED(other);
            event.kind = *other;
        }
        if (!event.actor.valid() && !header_.exact) {
            event.actor = speaker;
        }
        if (!said.has("from") && !said.has("at")) {
            event.from = positionOf(event.actor, positionOf(speaker, {}));
            event.at = positionOf(event.target, event.from);
        }
        events_.push_back(event);
    }
    return {};
}

Result<void> LogWorld::applyTimes(const LogLine& line) {
    const std::vector<Phase>& phases = scene().phases;
    if (line.seconds) {
        seconds_ = line.seconds;
    }
    if (line.phaseTimes) {
        if (line.phaseTimes->size() < phases.size()) {
            return fail(Message::tr("\"phase_us\" must have %1 numbers").arg(phases.size()));
        }
        timings_ = *line.phaseTimes;
        timings_.resize(phases.size());
    } else if (line.tickTime) {
        timings_.clear();
        for (const Phase& phase : phases) {
            timings_.push_back(phase.key == "rules" ? *line.tickTime : 0);
        }
    }
    return {};
}

/// Null for a line of an export that is about no agent, or whose agent has gone.
Result<LogWorld::Occupant*> LogWorld::agentOf(const LogLine& line) {
    const EntityId id(line.agent.value_or(0));
    if (header_.hasTables && !line.agent) {
        return nullptr;
    }
    if (line.body.gone) {
        occupants_.erase(id);
        return nullptr;
    }
    if (line.squad && *line.squad < scene().squads.size() && occupants_.size() < mostEntities) {
        return &addAgent(id, SquadId(*line.squad));
    }
    const auto known = occupants_.find(id);
    if (known == occupants_.end() || !known->second.brain) {
        return fail(Message::tr("there is no agent %1; say in the header that there are more than %2, with \"agents\"")
                        .arg(id.value)
                        .arg(scene().plannedAgentCount()));
    }
    return &known->second;
}

Result<void> LogWorld::apply(const LogLine& line) {
    const auto agent = agentOf(line);
    RETURN_IF_FAILED(agent);
    if (*agent != nullptr) {
        RETURN_IF_FAILED(applyBody(line.body, **agent));
    }
    for (const auto& [name, value] : line.totals) {
        if (const auto place = totalPlaces_.find(name); place != totalPlaces_.end()) {
            totals_[place->second] = value;
        }
    }
    RETURN_IF_FAILED(applyTimes(line));
    RETURN_IF_FAILED(applyThings(line));
    RETURN_IF_FAILED(applyEvents(line));
    if (events_.size() > mostInATick) {
        return tooMuchInATick();
    }
    return *agent != nullptr && (line.agent || !header_.exact) ? applyMind(line, **agent) : Result<void>();
}

/// Adds the mind of the frame's last entity, and makes the brain ready for the next tick.
void LogWorld::addMind(Occupant& agent, bool logHasForces, Frame& frame) const {
    Brain& brain = *agent.brain;
    if (const Tree* tree = scene().squad(agent.member.squad).tree.get()) {
        if (!header_.exact) {
            completeSteps(*tree, brain.steps, brain.running, brain.reported);
        }
        brain.decision.update(*tree, brain.steps, frame.tick);
    }
    brain.decision = brain.stated.value_or(brain.decision);
    dropUnusedTexts(brain);
    if (brain.available) {
        frame.minds.resize(frame.entities.size());
        Mind& mind = frame.minds.back();
        mind.available = true;
        mind.decision = brain.decision;
        storeLists(brain, mind, frame);
        bool moves = !brain.path.empty();
        for (const LogLine::Force& force :
             forceShapes_.isDeclared() ? std::span(brain.forces) : std::span<LogLine::Force>()) {
            frame.shapes.extend(mind.shapes, 1);
            frame.shapes[mind.shapes].back() = forceShapes_.shapeOf(force.behaviour);
            frame.numbers.extend(mind.numbers, 2);
            std::ranges::copy(
                std::array{force.acceleration.x / ForceShapes::scale, force.acceleration.y / ForceShapes::scale},
                frame.numbers[mind.numbers].last(2).begin());
            moves = moves || drives(force.behaviour);
        }
        const Intent bySteering = moves ? Intent::Moves : Intent::Stays;
        mind.intent = brain.intent.value_or(logHasForces ? bySteering : Intent::Unknown);
    }
    brain.stated.reset();
    brain.steps.clear();
    brain.writes.clear();
    brain.forces.clear();
    brain.reported = false;
}

Result<FramePtr> LogWorld::frame(Tick tick) {
    Frame frame = Frame::at(header_.scene, tick);
    frame.seconds = std::exchange(seconds_, {}).value_or(frame.seconds);
    frame.events = std::exchange(events_, {});
    frame.timings = std::exchange(timings_, {});
    frame.totals = totals_;
    frame.entities.reserve(occupants_.size());
    frame.minds.reserve(membersOf(roster_).size());
    const bool hasForces = std::ranges::any_of(
        occupants_, [](const auto& entry) { return entry.second.brain && !entry.second.brain->forces.empty(); });
    FrameBuilder builder(frame, roster_);
    std::vector<Texts::Entry> texts;
    for (auto& [id, occupant] : occupants_) {
        builder.add(id, occupant.entity, occupant.member.name, occupant.member.squad);
        if (occupant.brain) {
            addMind(occupant, hasForces, frame);
        }
        if (frame.mindAt(frame.entities.size() - 1) != nullptr) {
            std::ranges::copy(occupant.brain->texts.entries(), std::back_inserter(texts));
        }
    }
    builder.finish();
    roster_ = frame.roster;
    frame.texts = Texts::gather(std::move(texts));
    if (!header_.hasTables) {
        forgetStrangers(frame);
    } else if (!fitsScene(frame)) {
        return fail(Message::tr("tick %1 refers to a node, a layer or a label that the header lacks").arg(tick.value));
    }
    roundDrawnValues(frame);
    return std::make_shared<const Frame>(std::move(frame));
}

} // namespace botscope
