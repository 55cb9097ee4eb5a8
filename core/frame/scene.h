// What stays the same from frame to frame of a run: all that a view needs to make sense of a frame.
#pragma once

#include "core/base/random.h"
#include "core/behavior/tree.h"
#include "core/frame/intervention.h"
#include "core/map/map.h"
#include "core/nav/occupancy.h"

namespace botscope {

/// The agents of one team, who all run the same tree.
struct Squad {
    Team team = Team::None;
    std::size_t size = 1;
    std::shared_ptr<const Tree> tree;
};

/// A number worth showing and charting.
struct Gauge {
    /// A blackboard key, or the name of a total such as "score".
    std::string key;
    Message title;
    /// What counts as full; 0 if it has no upper end.
    double most = 0;
    /// Whose total it is.
    Team team = Team::None;
    /// Whether the timeline shows it until told otherwise.
    bool charted = false;
};

struct Sight {
    /// Metres.
    double range = 0;
    /// The whole width of the cone, in degrees.
    double angle = fullTurn;
};

/// How a run's ticks stand to seconds. Another program may tick at its own rate.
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

/// Why a run from there cannot be branched; empty if it can.
Message whyNoBranch(Origin origin);
/// What frames from there cannot tell; empty if they hold everything.
Message blindSpotsOf(Origin origin);

struct Scene {
    std::string game;
    Seed seed;
    /// With all that was placed from the seed.
    Map map;
    std::vector<RuleSetting> rules;
    NavSettings nav;
    Sight sight;
    /// Agents are numbered through these in order.
    std::vector<Squad> squads;
    /// What an entity, a belief, a possession or an event is called: "pistol", "runner". The first is empty.
    std::vector<Message> labels{Message()};
    /// Keys of each agent's blackboard.
    std::vector<Gauge> stats;
    /// What a frame's totals mean.
    std::vector<Gauge> totals;
    /// What was changed just before the first frame of this scene.
    std::vector<Intervention> interventions;

    Origin origin = Origin::Simulation;
    TickRate rate;

    std::size_t agentCount() const;
    /// The agent must exist.
    const Squad& squadOf(AgentId agent) const;
    const Tree& treeOf(AgentId agent) const { return *squadOf(agent).tree; }
    /// "Red 3", or "Agent 0" without a team.
    Message nameOf(AgentId agent) const;
    /// "Red 3 is moved to (10, 20)".
    Message describe(const Intervention& change) const;
    /// All of its interventions in one line.
    Message describeInterventions() const;
    /// Explains which numbers there are, if this is none of them.
    Result<AgentId> findAgent(std::int64_t number) const;
};

/// "Red"; empty for none.
Message nameOf(Team team);

} // namespace botscope
