// Makes the frame of a simulation's last step.
#include "core/base/stopwatch.h"
#include "core/sim/simulation.h"
#include "core/steering/crowd.h"

#include <cassert>

namespace botscope {
namespace {

/// A solid body that rests behind others has a path still, but does not follow it.
std::span<const Vec2> waypointsOf(const Agent& agent, const World& world) {
    return world.crowd && !agent.driven ? std::span<const Vec2>() : agent.route.ahead(world.tick);
}

void describeEncounter(const Encounter& encounter, const Crowd& crowd, std::span<Hindrance> hindrances,
                       std::span<Vec2> velocities) {
    for (std::size_t i = 0; i < encounter.limitCount; ++i) {
        const auto& [by, allowed] = encounter.limits[i];
        hindrances[i] = {
            .by = EntityId(crowd.entityOf(by)), .heading = angleOf(-allowed.normal), .limit = -allowed.least};
    }
    hindrances.front().by = EntityId(crowd.entityOf(encounter.other));
    hindrances.front().reaction = encounter.reaction;
    std::ranges::copy_n(std::array{encounter.wanted, encounter.taken}.begin(), std::ssize(velocities),
                        velocities.begin());
}

} // namespace

const Encounter* Simulation::encounterOf(AgentId id) const {
    return world_.crowd && world_.agents[id.index()].alive ? world_.crowd->encounterOf(WalkerId(id.value)) : nullptr;
}

Frame Simulation::frame() const {
    Stopwatch watch;
    Frame frame = Frame::at(scenario_.scene, world_.tick);
    frame.events = world_.events;
    frame.totals = totals();
    FrameBuilder builder(frame, roster_);
    layOutAgents(frame, builder);
    game_->describeThings(builder);
    builder.finish();
    roster_ = frame.roster;
    pool_.forEach(frame.minds.size(),
                  [&](std::size_t place) { describeAgent(frame.members()[place].agent(), place, frame); });
    Timings timings = timings_;
    timings[EnginePhase::Recording] = watch.lap();
    frame.timings.assign(timings.microseconds.begin(), timings.microseconds.end());
    roundDrawnValues(frame);
    assert(fitsScene(frame));
    return frame;
}

/// Gives each agent its entity and its stretch of every pool, so that the agents can then be described in any order.
void Simulation::layOutAgents(Frame& frame, FrameBuilder& builder) const {
    const std::size_t agents = world_.agents.size();
    frame.entities.reserve(std::max(agents, membersOf(roster_).size()));
    frame.minds.reserve(agents);
    std::size_t forces = 0;
    for (const Agent& agent : world_.agents) {
        forces += agent.blend.partCount();
    }
    frame.shapes.elements.reserve(forces);
    frame.numbers.elements.reserve(2 * forces);
    frame.values.elements = brains_.allValues();
    std::vector<Texts::Entry> texts;
    Mind last;
    for (std::size_t i = 0; i < agents; ++i) {
        const AgentId id(i);
        if (!game_->isInWorld(id)) {
            continue;
        }
        const Agent& agent = world_.agents[i];
        builder.add(entityOf(id), {}, game_->nameOf(id), agent.squad);
        const std::size_t waypoints = waypointsOf(agent, world_).size();
        last.values = brains_.valuesOf(id);
        last.steps = last.steps.followedBy(agent.trace.steps.size());
        last.writes = last.writes.followedBy(agent.trace.writes.size());
        last.noteValues = last.noteValues.followedBy(agent.trace.noteValues.size());
        last.path = last.path.followedBy(waypoints);
        last.query = last.query.followedBy(waypoints > 0 ? agent.route.query().size() : 0);
        const Encounter* encounter = encounterOf(id);
        const std::size_t limits = encounter != nullptr ? encounter->limitCount : 0;
        last.hindrances = last.hindrances.followedBy(encounter != nullptr ? std::max<std::size_t>(1, limits) : 0);
        last.velocities = last.velocities.followedBy(limits > 0 ? 2 : 0);
        addDrawings(id, frame.minds.emplace_back(last), frame, texts);
    }
    frame.steps.elements.resize(last.steps.end());
    frame.writes.elements.resize(last.writes.end());
    frame.noteValues.elements.resize(last.noteValues.end());
    frame.path.elements.resize(last.path.end());
    frame.query.elements.resize(last.query.end());
    frame.hindrances.elements.resize(last.hindrances.end());
    frame.velocities.elements.resize(last.velocities.end());
    frame.texts = Texts::gather(std::move(texts));
}

/// Stores what the leaves and the game have drawn, with room for the steering forces after it.
void Simulation::addDrawings(AgentId id, Mind& mind, Frame& frame, std::vector<Texts::Entry>& texts) const {
    const Agent& agent = world_.agents[id.index()];
    if (agent.hasDrawn) {
        draft_ = *agent.drawn;
    }
    game_->describeMind(id, draft_);
    assert(draft_.values.empty() && draft_.steps.empty() && draft_.path.empty());
    if (!draft_.shapes.empty() || !draft_.choices.empty() || !draft_.inventory.empty() || !draft_.sighted.empty()) {
        storeLists(draft_, mind, frame);
        std::ranges::copy(draft_.texts.entries(), std::back_inserter(texts));
        draft_.clear();
    }
    std::ranges::copy(agent.trace.texts.entries(), std::back_inserter(texts));
    frame.shapes.extend(mind.shapes, agent.blend.partCount());
    frame.numbers.extend(mind.numbers, 2 * agent.blend.partCount());
}

void Simulation::describeAgent(AgentId id, std::size_t place, Frame& frame) const {
    const Agent& agent = world_.agents[id.index()];
    Entity& entity = frame.entities[place];
    entity.team = agent.team;
    entity.present = agent.alive;
    entity.position = agent.body.position;
    entity.heading = angleOf(agent.body.facing);
    entity.radius = agent.body.radius;
    game_->describeAgent(id, entity);

    Mind& mind = frame.minds[place];
    mind.available = true;
    mind.decision = agent.decision;
    mind.intent = mind.path.count > 0 ? Intent::Moves : Intent::Stays;
    std::ranges::copy(agent.trace.steps, frame.steps[mind.steps].begin());
    std::ranges::copy(agent.trace.writes, frame.writes[mind.writes].begin());
    std::ranges::copy(agent.trace.noteValues, frame.noteValues[mind.noteValues].begin());
    std::ranges::copy(waypointsOf(agent, world_), frame.path[mind.path].begin());
    std::ranges::copy_n(agent.route.query().begin(), mind.query.count, frame.query[mind.query].begin());
    if (const Encounter* encounter = encounterOf(id)) {
        describeEncounter(*encounter, *world_.crowd, frame.hindrances[mind.hindrances],
                          frame.velocities[mind.velocities]);
    }
    auto shape = frame.shapes[mind.shapes].last(agent.blend.partCount()).begin();
    auto number = frame.numbers[mind.numbers].last(2 * agent.blend.partCount()).begin();
    agent.blend.forEachPart([&](Behaviour behaviour, Vec2 part) {
        *shape++ = forceShapes_.shapeOf(behaviour);
        *number++ = part.x / ForceShapes::scale;
        *number++ = part.y / ForceShapes::scale;
        if (drives(behaviour)) {
            mind.intent = Intent::Moves;
        }
    });
}

} // namespace botscope
