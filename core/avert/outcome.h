// The thing that a user wishes had not happened, and the stretch of the run in which it might have been prevented.
#pragma once

#include "core/recording/recording.h"

#include <stop_token>

namespace botscope {

constexpr std::string_view deathCondition = "actor_of(death)";
/// How far back a search goes at most.
constexpr int longestLookBack = 120 * ticksPerSecond;
constexpr double mostSecondsAway = 600;

/// "event(death)" is taken as the agent's own death too, although a search also finds the enemies that it kills by
/// that.
bool meansDeath(std::string_view condition);

struct OutcomeQuery {
    AgentId agent;
    std::string condition{deathCondition};
    /// The match that has this tick is meant, or else the next.
    Tick tick;
    /// For how long after its tick it must stay away. By default 30 s if the run ends with it, and else 10 s.
    std::optional<double> seconds;
    /// Whether it is the team's outcome. Allies' decisions are then tried too, and the agent need not stay alive.
    /// The loss of a point always is.
    bool isOfTeam = false;
};

struct Outcome {
    AgentId agent;
    std::string condition;
    /// The first tick of its match.
    Tick tick;
    /// A future averts it if the condition does not hold up to this tick.
    Tick until;
    /// The first tick after which a decision can be changed. The same outcome, or a user's change, may lie before it.
    Tick earliest;
    /// Whether a future in which the agent dies counts as not averted.
    bool mustLive = true;
    /// Whose decisions are tried, the most likely first.
    std::vector<AgentId> deciders;
    std::shared_ptr<const Scene> scene;
    /// Valid if the condition is nothing but the loss of this point.
    ObjectId lostPoint;

    bool isDeath() const { return condition == deathCondition; }
    const Tree& treeOf(AgentId decider) const { return *scene->squad(scene->plannedSquadOf(decider)).tree; }
};

/// Fails for a recording that cannot be branched, and for an outcome that it does not have.
Result<Outcome> findOutcome(const Recording& recording, OutcomeQuery query, const std::stop_token& stop = {});

/// The query for one of the frame's events: an agent's death, the loss of a point, or anything else that an agent does
/// or suffers. Nothing for an event that concerns no agent.
std::optional<OutcomeQuery> queryAbout(const Event& event, const Frame& frame);

} // namespace botscope
