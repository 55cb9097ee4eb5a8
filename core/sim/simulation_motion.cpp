// Moves a simulation's agents for one tick, as solid bodies or not.
#include "core/sim/simulation.h"
#include "core/steering/behaviours.h"
#include "core/steering/crowd.h"

#include <utility>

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

Vec2 World::admit(Vec2 wanted, double radius) const {
    return crowd ? crowd->admit(wanted, radius) : wanted;
}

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
    AgentId displaced;
    const auto admitAgents = [&](bool moved) {
        for (std::size_t i = 0; i < world_.agents.size(); ++i) {
            Body& body = world_.agents[i].body;
            if (world_.agents[i].alive && wasMoved(AgentId(i)) == moved) {
                const Vec2 before = std::exchange(body.position, world_.admit(body.position, body.radius));
                displaced = before != body.position ? AgentId(i) : displaced;
            }
        }
    };
    world_.crowd->forgetBodies();
    admitAgents(false);
    game_->makeRoom();
    admitAgents(true);
    if (displaced.valid()) {
        std::ignore = game_->intervene({Intervention::Kind::Move, displaced}); // It only tells the game.
    }
    warnIfOverfull();
}

void Simulation::warnIfOverfull() {
    const std::optional<Vec2> place = world_.crowd ? world_.crowd->overfullPlace() : std::nullopt;
    if (place && !std::exchange(hasToldOfOverfull_, true)) {
        faults_.push_back(
            warning(Message::tr("the closed space around (%1, %2) is too small for all its bodies, so some overlap")
                        .arg(rounded(place->x, tenths))
                        .arg(rounded(place->y, tenths))));
    }
}

} // namespace botscope
