#include "core/sim/simulation.h"

#include "core/base/stopwatch.h"
#include "core/explain/faults.h"
#include "core/sim/agent_host.h"
#include "core/steering/crowd.h"

#include <utility>

namespace botscope {
namespace {

bool readsOptionalSenses(const Squad& squad) {
    return !squad.tree->filled.senses.empty();
}

bool readsRecollections(const Squad& squad) {
    return std::ranges::any_of(squad.tree->filled.senses, [&](const SenseUse& use) {
        return squad.tree->vocabulary->optionalSenses[use.index].recalls;
    });
}

World populate(const Scenario& scenario) {
    World world{scenario.scene->seed, Tick(), scenario.terrain, EngineRules::from(scenario.rules)};
    const Body body{
        .radius = world.rules.radius, .topSpeed = world.rules.speed, .acceleration = world.rules.acceleration};
    const std::vector<Squad>& squads = scenario.scene->squads;
    for (std::size_t squad = 0; squad < squads.size(); ++squad) {
        for (std::uint32_t rank = 0; rank < squads[squad].size; ++rank) {
            world.agents.push_back({body, squads[squad].team, SquadId(squad), rank});
        }
    }
    world.places = MapPlaces(scenario.scene->map);
    world.pathMeter = std::make_unique<PathMeter>(scenario.terrain.mesh);
    if (world.rules.hasSolidBodies()) {
        world.crowd = std::make_shared<Crowd>(world.walls());
    }
    world.recalls = std::ranges::any_of(squads, readsRecollections);
    world.pluginLayer = scenario.scene->findLayer(pluginLayer);
    return world;
}

PathSchedule scheduleFor(const World& world) {
    constexpr std::size_t agentsPerBudget = 1000;
    const auto budgets = static_cast<int>((world.agents.size() + agentsPerBudget - 1) / agentsPerBudget);
    return {static_cast<int>(world.rules.pathDelay), static_cast<int>(world.rules.pathBudget) * budgets};
}

} // namespace

int defaultWorkers() {
    constexpr int plenty = 4;
    return std::clamp(static_cast<int>(coreCount()) - 1, 1, plenty);
}

Simulation::Simulation(Scenario scenario, int workers)
    : scenario_(std::move(scenario)),
      world_(populate(scenario_)),
      brains_(*scenario_.scene),
      overrider_(scenario_.scene->overrides),
      paths_(scenario_.terrain.mesh, scheduleFor(world_), workers),
      pool_(world_.agents.size() >= crowdWorthSharing ? workers : 0),
      game_(scenario_.type->start(*scenario_.scene, scenario_.rules, world_)),
      forceShapes_(*scenario_.scene),
      hasOptionalSenses_(std::ranges::any_of(scenario_.scene->squads, readsOptionalSenses)) {
    makeRoom();
    sense();
}

void Simulation::step() {
    Stopwatch watch;
    world_.tick = world_.tick + 1;
    world_.events.clear();
    sense();
    timings_[EnginePhase::Senses] = watch.lap();
    pool_.forEach(world_.agents.size(), [this](std::size_t i) { think(AgentId(i)); });
    if (hasFault_.exchange(false)) {
        collectFaults();
    }
    timings_[EnginePhase::Trees] = watch.lap();
    servePaths();
    timings_[EnginePhase::Paths] = watch.lap();
    if (world_.crowd) {
        moveSolidBodies();
    } else {
        moveAgents();
    }
    timings_[EnginePhase::Steering] = watch.lap();
    game_->applyRules();
    warnIfOverfull();
    timings_[EnginePhase::Rules] = watch.lap();
}

void Simulation::sense() {
    game_->perceive();
    brains_.shareTeamKeys();
    pool_.forEach(world_.agents.size(),
                  [this](std::size_t i) { game_->sense(AgentId(i), brains_.stateOf(AgentId(i)).values); });
    if (!hasOptionalSenses_) {
        return;
    }
    pool_.forEach(world_.agents.size(), [this](std::size_t i) {
        const AgentId id(i);
        const std::span<Value> values = brains_.stateOf(id).values;
        for (const SenseUse& use : brains_.treeOf(id).filled.senses) {
            values[use.slot.index()] = game_->senseOptional(id, use.index);
        }
    });
}

void Simulation::think(AgentId id) {
    Agent& agent = world_.agents[id.index()];
    agent.blend.clear();
    agent.steered = false;
    agent.driven = false;
    agent.destination.reset();
    agent.quarry = {};
    agent.face.reset();
    agent.trace.clear();
    if (!agent.trace.texts.empty()) {
        agent.trace.dropUnusedTexts(brains_.stateOf(id).values);
    }
    if (std::exchange(agent.hasDrawn, false)) {
        agent.drawn->clear();
    }
    const Tree& tree = brains_.treeOf(id);
    const TreeState state = brains_.stateOf(id);
    AgentHost host(world_, *game_, id, agent, tree, state.cells, overrider_);
    if (!agent.alive) {
        haltTree(tree, state, world_.tick, &agent.trace);
    } else if (overrider_.empty()) {
        tickTree(tree, state, host, world_.tick, &agent.trace);
    } else {
        tickTree(tree, state, host, world_.tick, &agent.trace, overrider_.ordersFor(id, tree, state, world_.tick));
        overrider_.review(id, agent.trace, world_.tick);
    }
    agent.decision.update(tree, agent.trace.steps, world_.tick);
    if (agent.trace.hasFault) {
        hasFault_ = true;
    }
}

void Simulation::collectFaults() {
    constexpr std::size_t mostFaults = 100;
    for (std::size_t i = 0; i < world_.agents.size(); ++i) {
        const Agent& agent = world_.agents[i];
        const Trace& trace = agent.trace;
        for (const NoteValue& noted : trace.hasFault ? std::span(trace.noteValues) : std::span<const NoteValue>()) {
            const NodeId node = trace.steps[noted.step].node;
            if (!isFault(noted.role) || faults_.size() == mostFaults ||
                !toldFaults_.emplace(agent.squad, node, noted.role).second) {
                continue;
            }
            const std::span<const Value> values = brains_.stateOf(AgentId(i)).values;
            const Thought thought{.tick = world_.tick,
                                  .steps = trace.steps,
                                  .writes = trace.writes,
                                  .values = {values.begin(), values.end()},
                                  .noteValues = trace.noteValues,
                                  .texts = std::make_shared<const Texts>(trace.texts)};
            faults_.push_back(
                warnOfFault(brains_.treeOf(AgentId(i)), thought, noted, scene().plannedNameOf(AgentId(i))));
        }
    }
}

void Simulation::servePaths() {
    // The teams take turns, and the one that goes first changes with each tick, so that neither gains from the budget.
    const std::size_t teams = scene().teams.size() + 1; // The last is for agents without one.
    asked_.assign(teams, 0);
    turns_.clear();
    for (std::size_t i = 0; i < world_.agents.size(); ++i) {
        Agent& agent = world_.agents[i];
        if (const auto request = agent.route.takeRequest(AgentId(i), agent.body)) {
            const std::size_t team = std::min(agent.team.index(), teams - 1);
            const std::size_t placeInRound = world_.tick.value % 2 == 0 ? team : teams - 1 - team;
            turns_.emplace_back(asked_[team] * teams + placeInRound, *request);
            ++asked_[team];
        }
    }
    std::ranges::sort(turns_, {}, [](const auto& turn) { return turn.first; });
    requests_.clear();
    for (const auto& [turn, request] : turns_) {
        requests_.push_back(request);
    }
    paths_.submit(requests_, world_.tick);
    paths_.deliver(world_.tick, [this](const PathRequest& request, NavPath& path) {
        world_.agents[request.agent.index()].route.receive(request, path, world_.tick);
    });
}

void Simulation::saveEngine(ArchiveWriter& archive) const {
    archive(world_.tick, std::span(world_.agents), brains_, paths_.pending());
}

Bytes Simulation::save() const {
    ArchiveWriter archive;
    saveEngine(archive);
    for (const Agent& agent : world_.recalls ? std::span(world_.agents) : std::span<const Agent>()) {
        archive(agent.recollection);
    }
    if (world_.crowd) {
        archive(*world_.crowd);
    }
    overrider_.save(archive);
    game_->save(archive);
    return archive.take();
}

bool Simulation::readEngine(ArchiveReader& archive, Brains& brains) {
    std::span agents(world_.agents);
    std::vector<PathRequest> pending;
    archive(world_.tick, agents, brains, pending);
    const auto isKnown = [&](const PathRequest& request) { return request.agent.index() < agents.size(); };
    if (archive.failed() || !brains.fitsTrees() || !std::ranges::all_of(pending, isKnown)) {
        return false;
    }
    paths_.restore(pending);
    return true;
}

bool Simulation::read(std::string_view keyframe) {
    ArchiveReader archive(keyframe);
    if (!readEngine(archive, brains_)) {
        return false;
    }
    for (Agent& agent : world_.recalls ? std::span(world_.agents) : std::span<Agent>()) {
        archive(agent.recollection);
    }
    if (world_.crowd) {
        archive(*world_.crowd);
        world_.crowd->forgetBodies();
    }
    overrider_.restore(archive);
    return game_->restore(archive) && archive.complete();
}

void Simulation::putAgent(Agent& agent, Vec2 at) const {
    agent.body.position = world_.terrain.mesh->nearestFree(at);
    agent.body.velocity = {};
    agent.route.forget();
}

Result<void> Simulation::takeOver(const Simulation& before) {
    Brains old(before.scene());
    ArchiveWriter saved;
    before.saveEngine(saved);
    const Bytes state = saved.take();
    ArchiveReader archive(state);
    if (!readEngine(archive, old)) {
        return fail(Message::tr("the run cannot go on with these changes"));
    }
    game_->takeOver(*before.game_);
    brains_.inherit(old);
    overrider_.takeOver(before.overrider_);
    if (world_.crowd) {
        world_.crowd->forgetBodies();
    }
    if (world_.crowd && before.world_.crowd) {
        copyFields(*before.world_.crowd, *world_.crowd);
    }
    const EngineRules& rules = world_.rules;
    for (std::size_t i = 0; i < world_.agents.size(); ++i) {
        Agent& agent = world_.agents[i];
        if (brains_.treeOf(AgentId(i)).source != old.treeOf(AgentId(i)).source) {
            agent.decision = {};
        }
        agent.recollection = world_.recalls ? before.world_.agents[i].recollection : Recollection();
        agent.trace.texts = before.world_.agents[i].trace.texts;
        agent.choices.forget();
        agent.body.acceleration = rules.acceleration;
        agent.body.topSpeed *= rules.speed / before.world_.rules.speed; // It may be sprinting.
        if (std::exchange(agent.body.radius, rules.radius) < rules.radius) {
            putAgent(agent, agent.body.position);
            if (auto told = game_->intervene({Intervention::Kind::Move, AgentId(i)}); !told) {
                return told;
            }
        }
    }
    for (const Intervention& change : scene().interventions) {
        if (change.kind == Intervention::Kind::Tree || change.kind == Intervention::Kind::Rule ||
            change.overrideKind()) {
            continue;
        }
        Agent& agent = world_.agents[change.agent.index()];
        if (!agent.alive && (change.kind == Intervention::Kind::Move || change.kind == Intervention::Kind::Stat)) {
            return fail(Message::tr("%1 is dead at this tick").arg(scene().plannedNameOf(change.agent)));
        }
        if (change.kind == Intervention::Kind::Move) {
            putAgent(agent, change.at);
        }
        if (auto done = game_->intervene(change); !done) {
            return done;
        }
    }
    makeRoom();
    return {};
}

Result<void> Simulation::restore(std::string_view keyframe) {
    const Bytes before = save();
    if (!read(keyframe)) {
        read(before);
        return fail(Message::tr("the keyframe is damaged, or belongs to another map, other trees or another version"));
    }
    world_.seed = scene().seed;
    world_.events.clear();
    for (Agent& agent : world_.agents) {
        agent.blend.clear();
        agent.trace.clear();
        agent.drawn.reset();
        agent.hasDrawn = false;
        agent.choices.forget();
    }
    return {};
}

void Simulation::learnTexts(const Frame& frame) {
    for (std::size_t i = 0; frame.texts && i < world_.agents.size(); ++i) {
        for (const Value& value : brains_.stateOf(AgentId(i)).values) {
            if (value.type == ValueType::Text) {
                world_.agents[i].trace.texts.copy(*frame.texts, keyOfText(value));
            }
        }
    }
}

} // namespace botscope
