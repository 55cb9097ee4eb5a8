// Moves a simulation's agents for one tick, as solid bodies or not.
#include "core/sim/simulation.h"
#include "core/steering/behaviours.h"

namespace botscope {
namespace {

/// What the engine adds to the steering of every agent.
void brakeAndAvoidWalls(Agent& agent, const World& world) {
    if (!agent.steered) {
        agent.blend.add(Behaviour::Brake, brake(agent.body));
    }
    agent.blend.add(Behaviour::AvoidWalls, avoidWalls(agent.body, world.walls()), world.rules.avoidWeight);
}

/// `most` is the unit vector at the angle that it can turn by in a tick.
void turnFace(Agent& agent, Vec2 most) {
    Body& body = agent.body;
    const Vec2 wanted = agent.face ? normalised(*agent.face - body.position, body.facing) : body.heading();
    body.facing = turnedTowards(body.facing, wanted, most);
}

} // namespace

void Simulation::moveAgents() {
    const Walls& walls = world_.walls();
    positions_.clear();
    for (std::uint32_t i = 0; i < world_.agents.size(); ++i) {
        if (world_.agents[i].alive) {
            positions_.push_back({world_.agents[i].body.position, i});
        }
    }
    neighbours_.rebuild(walls.bounds(), personalSpace(world_.agents.front().body), positions_);
    const Vec2 fullTurnStep = direction(world_.rules.turnRate * tickSeconds);
    pool_.forEach(positions_.size(), [&](std::size_t i) {
        const PointIndex::Entry& entry = positions_[i];
        Agent& agent = world_.agents[entry.number];
        brakeAndAvoidWalls(agent, world_);
        agent.blend.add(Behaviour::Separation, separate(agent.body, entry.number, neighbours_),
                        world_.rules.separationWeight);
        advance(agent.body, agent.blend.total(agent.body), walls);
        turnFace(agent, fullTurnStep);
    });
}

void Simulation::moveSolidBodies() {
    Crowd& crowd = *world_.crowd;
    crowd.begin(world_.agents.size() + game_->ownBodyCount(), world_.tick);
    pool_.forEach(world_.agents.size(), [&](std::size_t i) {
        Agent& agent = world_.agents[i];
        if (!agent.alive) {
            crowd.set(WalkerId(i), {});
            return;
        }
        brakeAndAvoidWalls(agent, world_);
        crowd.set(WalkerId(i), {.body = &agent.body,
                                .acceleration = agent.blend.total(agent.body),
                                .wantsToMove = agent.driven,
                                .destination = agent.destination,
                                .quarry = WalkerId(agent.quarry.value),
                                .entity = entityOf(AgentId(i)).value});
    });
    game_->joinCrowd();
    crowd.move(pool_);
    const Vec2 fullTurnStep = direction(world_.rules.turnRate * tickSeconds);
    pool_.forEach(world_.agents.size(), [&](std::size_t i) {
        Agent& agent = world_.agents[i];
        if (const Encounter* encounter = crowd.encounterOf(WalkerId(i))) {
            agent.blend.add(Behaviour::Separation, encounter->correction);
        }
        if (agent.alive) {
            turnFace(agent, fullTurnStep);
        }
    });
}

/// Parts solid bodies that have been put onto each other. An agent that the user has just moved gives way to the rest.
void Simulation::makeRoom() {
    if (!world_.crowd) {
        return;
    }
    const auto wasMoved = [&](AgentId id) {
        return std::ranges::any_of(scene().interventions, [&](const Intervention& change) {
            return change.kind == Intervention::Kind::Move && change.agent == id;
        });
    };
    world_.crowd->forgetBodies();
    for (const bool moved : {false, true}) {
        for (std::size_t i = 0; i < world_.agents.size(); ++i) {
            Agent& agent = world_.agents[i];
            if (agent.alive && wasMoved(AgentId(i)) == moved) {
                agent.body.position = world_.admit(agent.body.position, agent.body.radius);
            }
        }
    }
    game_->makeRoom();
}

} // namespace botscope
