// What a game gives the engine. Nothing outside games/ knows one game from another.
#pragma once

#include "core/base/archive.h"
#include "core/frame/frame.h"
#include "core/frame/frame_building.h"
#include "core/level/terrain.h"
#include "core/sim/agent.h"
#include "core/sim/engine_rules.h"
#include "core/sim/map_places.h"
#include "core/sim/path_meter.h"

namespace botscope {

class Crowd;

/// The part of a run that all games share.
struct World {
    Seed seed;
    Tick tick;
    Terrain terrain;
    EngineRules rules;
    std::vector<Agent> agents;
    /// Of the present tick.
    std::vector<Event> events;
    MapPlaces places;
    std::unique_ptr<PathMeter> pathMeter;
    /// Null unless bodies are solid. An agent's place in it is its id, and the game's own bodies follow.
    std::shared_ptr<Crowd> crowd;
    /// Whether a tree reads a sense that needs the agents' recollections. If none does, the game leaves them blank.
    bool recalls = false;
    /// Whether anyone will look at the agents' choices and at what plugins draw.
    bool isWatched = true;
    /// For the shapes that plugins draw. None if no tree uses a plugin.
    LayerId pluginLayer;

    const Walls& walls() const { return terrain.walls(); }
    /// The place for a body that appears. If bodies are solid and the wanted place is taken, it is one nearby.
    Vec2 admit(Vec2 wanted, double radius) const;
    Random random(std::string_view purpose, std::uint64_t entity) const { return {seed, purpose, entity, tick}; }
};

/// The state and the rules of one run. The world outlives it.
///
/// The senses, the queries and the leaves may run for several agents at once, so they change only what is that agent's
/// own.
class Game {
public:
    virtual ~Game() = default;

    /// Updates what the agents perceive, before any of them senses.
    virtual void perceive() = 0;
    /// Writes the agent's senses, in the vocabulary's order.
    virtual void sense(AgentId agent, std::span<Value> senses) = 0;
    /// One of the vocabulary's optional senses. All agents have had their other senses by now.
    virtual Value senseOptional(AgentId /*agent*/, std::size_t /*sense*/) const { return {}; }
    /// Among what the agent knows.
    virtual std::optional<Spot> nearest(AgentId agent, const PlaceQuery& query) const = 0;
    /// All that `nearest` picks from, and those that it rules out, each with the reason.
    virtual void listCandidates(AgentId /*agent*/, const PlaceQuery& /*query*/, Candidates& /*into*/) const {}
    /// One of the game's own facts. They are counted from 0, though they follow those of the map in the vocabulary.
    virtual Value factOf(AgentId /*agent*/, Thing /*thing*/, std::size_t /*fact*/) const { return {}; }
    /// Whether the agent knows of a house of the map.
    virtual bool knowsHouse(AgentId /*agent*/, ObjectId /*house*/) const { return true; }

    // These three are called only if bodies are solid.

    /// How many bodies it has that are no agents, dead ones included.
    virtual std::size_t ownBodyCount() const { return 0; }
    /// Steers each of them, and sets it in the crowd, which then moves it together with the agents.
    virtual void joinCrowd() {}
    /// Admits each of them anew, at the start and after a change.
    virtual void makeRoom() {}

    /// The last part of a tick, after the agents have moved.
    virtual void applyRules() = 0;
    virtual bool finished() const = 0;
    /// Sets a stat or places a thing, or learns that an agent has been moved. The values have been checked against the
    /// scene. Tells why not, if the game has no such thing.
    virtual Result<void> intervene(const Intervention& change) = 0;

    // What a frame shows. The engine fills in each agent's body, blackboard, trace, path and steering forces.

    /// An agent that has yet to spawn, or has left, is in no frame. It must not be alive.
    virtual bool isInWorld(AgentId /*agent*/) const { return true; }
    /// Empty for a name such as "Red 3".
    virtual std::string_view nameOf(AgentId /*agent*/) const { return {}; }
    /// Sets its kind, its meters and its target. It may run for several agents at once.
    virtual void describeAgent(AgentId agent, Entity& entity) const = 0;
    /// Adds shapes, choices and an inventory to what the agent's leaves have drawn.
    virtual void describeMind(AgentId /*agent*/, MindDraft& /*mind*/) const {}
    /// Adds the entities that are no agents. Their ids come after those of all agents.
    virtual void describeThings(FrameBuilder& frame) const = 0;

    /// As the scene's totals describe them.
    virtual std::vector<double> totals() const = 0;

    virtual void save(ArchiveWriter& archive) const = 0;
    /// False if what was read does not fit this map and these rules.
    virtual bool restore(ArchiveReader& archive) = 0;
    /// Goes on from the state of a game of its own type, and fits that to its own rules. The world's agents have been
    /// taken over already.
    virtual void takeOver(const Game& before) = 0;
};

/// A number as a sense. Senses are rounded to thousandths before any tree reads them, so that a recording can hold
/// exactly what was read in few bytes.
inline Value sensed(double number) {
    return Value::number(rounded(number, thousandths));
}
inline Value sensed(std::optional<Vec2> point) {
    return point ? Value::point(rounded(*point, thousandths)) : Value();
}
/// Infinite if there is no such place.
inline Value sensedDistance(Vec2 from, std::optional<Vec2> to) {
    return sensed(to ? distance(from, *to) : infinity);
}

} // namespace botscope
