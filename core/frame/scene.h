// What stays the same from frame to frame of a run: all that a view needs to make sense of a frame.
#pragma once

#include "core/base/random.h"
#include "core/behavior/tree.h"
#include "core/frame/intervention.h"
#include "core/frame/roster.h"
#include "core/frame/tables.h"
#include "core/map/map.h"
#include "core/nav/occupancy.h"

namespace botscope {

/// What a log has said of a squad's agents so far, beside any tree.
struct Repertoire {
    static constexpr std::size_t mostNames = 100;

    std::vector<std::string> states;
    /// From one state to another, by their places in `states`.
    std::vector<std::pair<std::size_t, std::size_t>> changes;
    /// The options that have won, of agents that have neither a tree nor a state.
    std::vector<std::string> options;

    bool empty() const { return states.empty() && options.empty(); }
    /// Whether there may be more names than it lists.
    bool isFull() const { return std::max(states.size(), options.size()) >= mostNames; }
};

/// Agents that have the same keys, and the same tree if they have one.
struct Squad {
    TeamId team;
    /// How many it can ever have; 0 if the source does not know beforehand.
    std::size_t size = 1;
    /// Null if its agents have none.
    std::shared_ptr<const Tree> tree;
    std::vector<std::string> keysWithoutTree;
    Repertoire repertoire;

    /// The name of each slot of the blackboard.
    const std::vector<std::string>& keys() const { return tree ? tree->keys : keysWithoutTree; }
    Slot findKey(std::string_view name) const;
};

/// How a run's ticks usually stand to seconds. A frame has its exact time, and so has a recording's Clock.
struct TickRate {
    static constexpr double slowest = 0.01;
    static constexpr double fastest = 100'000;

    double perSecond = ticksPerSecond;

    double secondsOf(int ticks) const { return ticks / perSecond; }
    double secondsAt(Tick tick) const { return secondsOf(tick.value); }
    int ticksOf(double seconds) const { return ticksIn(seconds * perSecond / ticksPerSecond); }
    bool operator==(const TickRate&) const = default;
};

/// How the numbers of another program's game stand to the world's, which are metres with y downward.
struct Axes {
    double unitsPerMetre = 1;
    /// Whether the second axis of its ground points up the screen.
    bool yUp = false;
    /// Whether that axis is z, and y the height.
    bool groundIsXz = false;

    Vec2 toWorld(Vec2 own) const { return {own.x / unitsPerMetre, (yUp ? 0 - own.y : own.y) / unitsPerMetre}; }
    Vec2 toOwn(Vec2 world) const { return {world.x * unitsPerMetre, (yUp ? 0 - world.y : world.y) * unitsPerMetre}; }
    double headingToWorld(double own) const { return yUp ? 0 - own : own; }
    bool operator==(const Axes&) const = default;
};

/// The picture of a log's level.
struct LevelImage {
    /// Absolute. Empty if there is none.
    std::string file;
    Rect bounds;
};

/// Where frames come from.
enum class Origin : std::uint8_t { Simulation, Network, JsonLog, BtLog, GrootPort };
constexpr Names<Origin, 5> originNames{{"simulation", "network", "jsonl", "btlog", "groot"}};

/// Whether it is a program that Botscope can only watch.
constexpr bool isOtherProgram(Origin origin) {
    return origin >= Origin::JsonLog;
}

/// What the frames of a source hold. An answer that rests on something that they lack must say so.
struct Holdings {
    /// If not, they have only the mind of the agent that a spectator follows.
    bool allMinds = true;
    /// If not, the blackboard holds only what Botscope has worked out, such as times.
    bool valuesThatNodesRead = true;
    /// Whether it also holds what the program has answered when it was last asked.
    bool sampledValues = false;
    bool positions = true;
    /// If not, positions are rounded coarsely and interpolated.
    bool exactPositions = true;
    /// Whether each stat is sure to be a number.
    bool numericStats = true;
};

/// Why a run from there cannot be branched; empty if it can.
Message whyNoBranch(Origin origin);
/// What frames from there cannot tell; empty if they hold everything.
Message blindSpotsOf(Origin origin);

struct Scene : Tables {
    std::string game;
    Seed seed;
    /// With all that was placed from the seed.
    Map map;
    std::vector<RuleSetting> rules;
    NavSettings nav;
    std::vector<Squad> squads;
    /// What was changed just before the first frame of this scene.
    std::vector<Intervention> interventions;
    /// Those that began with this scene, or were still in force then. Of two for one node, the later counts.
    std::vector<Override> overrides;

    Origin origin = Origin::Simulation;
    TickRate rate;
    Axes axes;
    LevelImage backdrop;

    void setTables(Tables tables) { static_cast<Tables&>(*this) = std::move(tables); }

    Holdings holds() const;
    /// Whether it is a log's earlier scene with more entries in its tables, so that all indices keep their meaning.
    bool hasGrownFrom(const Scene& earlier) const;
    const Squad& squad(SquadId id) const { return squads[id.index()]; }
    using Tables::titleOf;
    /// "Shot", or a log's own words: "alarm", "noise, step".
    Message titleOf(EventKindId kind, Label label) const;
    /// Its own name, or else "Red 3", or "Agent 0" without a team.
    Message nameOf(const Member& agent) const;

    // A source that knows its agents beforehand, as a simulation does, numbers them through the squads in order. These
    // are for such a source. Views ask a frame, since agents may come and go.
    std::size_t plannedAgentCount() const;
    /// The agent must be planned.
    SquadId plannedSquadOf(AgentId agent) const;
    Message plannedNameOf(AgentId agent) const { return nameOf({entityOf(agent), plannedSquadOf(agent)}); }
    /// Explains which numbers there are, if this is none of them.
    Result<AgentId> findPlannedAgent(std::int64_t number) const;

    /// "Red 3 is moved to (10, 20)".
    Message describe(const Intervention& change) const;
    /// All of its interventions in one line.
    Message describeInterventions() const;
};

} // namespace botscope
