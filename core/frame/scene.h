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

/// Agents that have the same keys, and the same tree if they have one.
struct Squad {
    TeamId team;
    /// How many it can ever have; 0 if the source does not know beforehand.
    std::size_t size = 1;
    /// Null if its agents have none.
    std::shared_ptr<const Tree> tree;
    std::vector<std::string> keysWithoutTree;

    /// The name of each slot of the blackboard.
    const std::vector<std::string>& keys() const { return tree ? tree->keys : keysWithoutTree; }
    Slot findKey(std::string_view name) const;
};

/// How a run's ticks usually stand to seconds. A frame has its exact time.
struct TickRate {
    double perSecond = ticksPerSecond;

    double secondsOf(int ticks) const { return ticks / perSecond; }
    double secondsAt(Tick tick) const { return secondsOf(tick.value); }
    int ticksOf(double seconds) const { return ticksIn(seconds * perSecond / ticksPerSecond); }
    bool operator==(const TickRate&) const = default;
};

/// Where frames come from.
enum class Origin : std::uint8_t { Simulation, Network, JsonLog, BtLog };
constexpr Names<Origin, 4> originNames{{"simulation", "network", "jsonl", "btlog"}};

/// What the frames of a source hold. An answer that rests on something that they lack must say so.
struct Holdings {
    /// If not, they have only the mind of the agent that a spectator follows.
    bool allMinds = true;
    /// If not, the blackboard holds only what Botscope has worked out, such as times.
    bool valuesThatNodesRead = true;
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

    Origin origin = Origin::Simulation;
    TickRate rate;

    void setTables(Tables tables) { static_cast<Tables&>(*this) = std::move(tables); }

    Holdings holds() const;
    const Squad& squad(SquadId id) const { return squads[id.index()]; }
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
