#include "core/logs/log_world.h"

#include "core/logs/step_order.h"
#include "core/recording/series.h"

#include <algorithm>
#include <utility>

namespace botscope {

namespace {

constexpr std::size_t mostDiscoveries = 4000;
/// Of the events, and of one agent's steps.
constexpr std::size_t mostInATick = 200'000;

bool isLong(const LogLine::Datum& datum) {
    return datum.letters && datum.letters->size() > Lexicon::carriedBytes;
}

void forEachLabel(const LogLine& line, const auto& visit) {
    for (const LogLine::Happening& event : line.events) {
        visit(event.label);
    }
    for (const LogLine::Thing& thing : line.things) {
        visit(thing.label.value_or(""));
    }
    for (std::size_t i = 0; line.inventory && i < line.inventory->size(); ++i) {
        visit((*line.inventory)[i].first);
    }
}

Value valueOf(const LogLine::Datum& datum, const Tree& tree) {
    return datum.letters ? tree.lexicon.make(*datum.letters) : datum.value;
}

void applyBody(const LogLine::Body& body, Entity& entity) {
    entity.position = body.position.value_or(entity.position);
    entity.heading = body.heading.value_or(entity.heading);
    entity.radius = body.radius.value_or(entity.radius);
    entity.health = body.health.value_or(entity.health);
    entity.ammo = body.ammo.value_or(entity.ammo);
    entity.aim = body.aim.value_or(entity.aim);
    entity.present = body.alive.value_or(entity.present);
    entity.target = body.target.value_or(entity.target);
}

template <class T>
Slice<T> append(Pool<T>& pool, const std::vector<T>& elements) {
    pool.elements.insert(pool.elements.end(), elements.begin(), elements.end());
    return Slice<T>{static_cast<std::uint32_t>(pool.elements.size() - elements.size())}.followedBy(elements.size());
}

} // namespace

void discover(const LogLine& line, Discoveries& seen) {
    const auto add = [](std::vector<std::string>& list, std::string_view name) {
        if (!name.empty() && list.size() < mostDiscoveries && std::ranges::find(list, name) == list.end()) {
            list.emplace_back(name);
        }
    };
    seen.agents = std::max(seen.agents, line.agent.value_or(0) + 1);
    seen.positions = line.body.position ? seen.positions.including(*line.body.position) : seen.positions;
    for (const auto& [key, datum] : line.values) {
        if (seen.keys.size() < mostDiscoveries &&
            std::ranges::count(seen.keys, key, [](const auto& one) { return std::string_view(one.first); }) == 0) {
            seen.keys.emplace_back(key, datum.value.type == ValueType::Number);
        }
        if (isLong(datum) && seen.words.size() < mostDiscoveries) {
            seen.words.emplace(*datum.letters);
        }
    }
    forEachLabel(line, [&](std::string_view label) { add(seen.labels, label); });
    for (const auto& [name, value] : line.totals) {
        add(seen.totals, name);
    }
}

LogWorld::LogWorld(LogHeader header) : header_(std::move(header)) {
    for (std::size_t i = 0; i < scene().squads.size(); ++i) {
        const Squad& squad = scene().squads[i];
        brains_.resize(brains_.size() + squad.size, {i});
        entities_.resize(brains_.size(), {.team = squad.team, .radius = scene().nav.radius, .health = 1});
    }
    index();
}

void LogWorld::index() {
    indices_.assign(scene().squads.size(), {});
    for (std::size_t i = 0; i < indices_.size(); ++i) {
        const std::vector<std::string>& keys = scene().squads[i].tree->keys;
        for (std::size_t slot = 0; slot < keys.size(); ++slot) {
            indices_[i].slots.emplace(keys[slot], Slot(slot));
        }
    }
    for (Brain& brain : brains_) {
        brain.values.resize(scene().squads[brain.squad].tree->keys.size());
    }
    for (std::size_t i = 0; i < scene().labels.size(); ++i) {
        labels_.emplace(scene().labels[i].pattern(), i);
    }
    for (std::size_t i = 0; i < scene().totals.size(); ++i) {
        const Gauge& total = scene().totals[i];
        totalPlaces_.emplace(Series{Series::Source::Total, total.key, {}, total.team}.name(), i);
    }
    totals_.resize(scene().totals.size());
}

bool LogWorld::knows(const LogLine& line) const {
    const std::size_t agent = line.agent.value_or(0);
    bool known =
        std::ranges::all_of(line.totals, [&](const auto& total) { return totalPlaces_.contains(total.first); });
    forEachLabel(line, [&](std::string_view label) { known = known && labels_.contains(label); });
    return known && (agent >= brains_.size() || std::ranges::all_of(line.values, [&](const auto& value) {
                         const std::size_t squad = brains_[agent].squad;
                         const Tree& tree = *scene().squads[squad].tree;
                         return indices_[squad].slots.contains(value.first) &&
                                (!isLong(value.second) || tree.lexicon.spell(valueOf(value.second, tree)));
                     }));
}

void LogWorld::grow(std::shared_ptr<const Scene> scene) {
    const auto old = std::exchange(header_.scene, std::move(scene));
    for (Brain& brain : brains_) {
        for (Value& value : brain.values) {
            value =
                header_.scene->squads[brain.squad].tree->lexicon.adopt(value, old->squads[brain.squad].tree->lexicon);
        }
    }
    index();
}

Label LogWorld::labelOf(std::string_view text) const {
    const auto found = labels_.find(text);
    return found != labels_.end() ? found->second : Label{0};
}

Result<NodeId> LogWorld::nodeOf(const LogLine::Result& result, std::size_t squad) {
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

Result<void> LogWorld::applyMind(const LogLine& line, Brain& brain) {
    const Tree& tree = *scene().squads[brain.squad].tree;
    const auto& slots = indices_[brain.squad].slots;
    for (const LogLine::Result& result : line.nodes) {
        const auto node = nodeOf(result, brain.squad);
        if (!node) {
            return fail(node);
        }
        if (result.status != Status::Idle || result.note != 0) {
            brain.steps.push_back({*node, result.status, result.note});
        }
    }
    if (line.hasNodes && !line.ordered) {
        sortSteps(tree, brain.steps);
    }
    for (const auto& [key, datum] : line.values) {
        if (const auto slot = slots.find(key); slot != slots.end()) {
            brain.values[slot->second.index()] = valueOf(datum, tree);
        }
    }
    for (const LogLine::Change& write : line.writes) {
        if (const auto slot = slots.find(write.key); slot != slots.end()) {
            brain.writes.push_back({write.step, slot->second, valueOf(write.before, tree)});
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
    brain.forces = line.forces;
    brain.reported = brain.reported || line.hasNodes;
    brain.available = line.hasMind;
    brain.stated = line.decision;
    const auto exists = [&](NodeId node) { return !node.valid() || node.index() < tree.nodes.size(); };
    if (line.decision && (!exists(line.decision->action) || !exists(line.decision->previous))) {
        brain.stated.reset();
        return fail(Message::tr("\"decision\" names a node that the tree lacks"));
    }
    if (std::max({brain.steps.size(), brain.writes.size(), events_.size()}) > mostInATick) {
        return fail(Message::tr("a tick may have %1 events, and as many results of one agent's nodes, at most")
                        .arg(mostInATick));
    }
    return {};
}

Result<void> LogWorld::applyThings(const LogLine& line) {
    for (const LogLine::Thing& thing : line.things) {
        if (thing.id < brains_.size() || thing.id > 2 * mostLogAgents) {
            return fail(Message::tr("the id of a thing comes after those of the agents, from %1").arg(brains_.size()));
        }
        entities_.resize(std::max(entities_.size(), thing.id + 1),
                         {.kind = EntityKind::Item, .present = false, .radius = scene().nav.radius});
        Entity& entity = entities_[thing.id];
        entity.present = entity.present || thing.kind;
        entity.kind = thing.kind.value_or(entity.kind);
        entity.team = thing.team.value_or(entity.team);
        entity.label = thing.label ? labelOf(*thing.label) : entity.label;
        applyBody(thing.body, entity);
    }
    return {};
}

Result<void> LogWorld::apply(const LogLine& line) {
    const std::size_t agent = line.agent.value_or(0);
    if (agent >= brains_.size()) {
        return fail(Message::tr("there is no agent %1; say in the header that there are more than %2, with \"agents\"")
                        .arg(agent)
                        .arg(brains_.size()));
    }
    applyBody(line.body, entities_[agent]);
    for (const auto& [name, value] : line.totals) {
        if (const auto place = totalPlaces_.find(name); place != totalPlaces_.end()) {
            totals_[place->second] = value;
        }
    }
    timings_ = line.timings ? line.timings : timings_;
    auto applied = applyThings(line);
    for (const LogLine::Happening& happening : line.events) {
        Event& event = events_.emplace_back(happening.event);
        event.label = labelOf(happening.label);
        event.actor = event.actor.valid() || header_.exact ? event.actor : EntityId(agent);
        if (!happening.placed) {
            event.from = entities_[event.actor.index() < entities_.size() ? event.actor.index() : agent].position;
            event.at = event.target.index() < entities_.size() ? entities_[event.target.index()].position : event.from;
        }
    }
    return applied && (line.agent || !header_.exact) ? applyMind(line, brains_[agent]) : applied;
}

/// Infers what a log may leave out: that the nodes above a running one run too, that a node which is no longer
/// reported has been halted, and that in a tick without a report all goes on.
void LogWorld::complete(Brain& brain) const {
    const Tree& tree = *scene().squads[brain.squad].tree;
    std::vector<Step>& steps = brain.steps;
    const auto has = [&](NodeId node) { return std::ranges::find(steps, node, &Step::node) != steps.end(); };
    std::vector<NodeId> leaves;
    for (const Step& step : steps) {
        if (step.status == Status::Running) {
            leaves.push_back(step.node);
        }
    }
    for (const NodeId leaf : leaves) {
        for (NodeId above = tree[leaf].parent; above.valid() && !has(above); above = tree[above].parent) {
            insertStep(tree, steps, {above, Status::Running});
        }
    }
    for (const NodeId node : brain.running) {
        if (has(node)) {
            continue;
        }
        // A branch whose child has finished is not halted, but has finished with it.
        const auto last = std::find_if(steps.rbegin(), steps.rend(),
                                       [&](const Step& step) { return tree[step.node].parent == node; });
        const Status ending = last != steps.rend() ? last->status : Status::Halted;
        insertStep(tree, steps, {node, brain.reported ? ending : Status::Running});
    }
    brain.running.clear();
    for (const Step& step : steps) {
        std::erase(brain.running, step.node);
        if (step.status == Status::Running) {
            brain.running.push_back(step.node);
        }
    }
}

FramePtr LogWorld::frame(Tick tick) {
    Frame frame{header_.scene, tick, entities_, std::exchange(events_, {}), totals_};
    const auto check = [&](EntityId& id) { id = id.index() < entities_.size() ? id : EntityId(); };
    for (Entity& entity : frame.entities) {
        check(entity.target);
    }
    for (Event& event : frame.events) {
        check(event.actor);
        check(event.target);
    }
    frame.timings.microseconds.fill(std::numeric_limits<double>::quiet_NaN());
    frame.timings = std::exchange(timings_, {}).value_or(frame.timings);
    frame.minds.reserve(brains_.size());
    frame.values.elements.reserve(brains_.size() * brains_.front().values.size());
    for (Brain& brain : brains_) {
        if (!header_.exact) {
            complete(brain);
        }
        brain.decision.update(*scene().squads[brain.squad].tree, brain.steps, tick);
        brain.decision = std::exchange(brain.stated, {}).value_or(brain.decision);
        Mind& mind = frame.minds.emplace_back();
        if (brain.available) {
            mind = {brain.decision,
                    append(frame.values, brain.values),
                    append(frame.steps, brain.steps),
                    append(frame.writes, brain.writes),
                    append(frame.forces, brain.forces),
                    append(frame.points, brain.path),
                    {},
                    {},
                    append(frame.possessions, brain.inventory)};
        }
        brain.steps.clear();
        brain.writes.clear();
        brain.forces.clear();
        brain.reported = false;
    }
    frame.roundDrawnValues();
    return std::make_shared<const Frame>(std::move(frame));
}

} // namespace botscope
