// Finds the ticks at which a condition holds, in the past of a run or as it plays.
#pragma once

#include "core/analysis/condition.h"
#include "core/analysis/sweep.h"
#include "core/frame/watch.h"

namespace botscope {

struct Match {
    AgentId agent;
    TickRange ticks;

    bool operator==(const Match&) const = default;
};

constexpr std::size_t mostMatches = 1'000'000;

struct Matches {
    /// By first tick, then by agent.
    std::vector<Match> all;
    /// What each agent that has a match was called at its first.
    std::map<AgentId, Message> names;
    /// Where the search gave up, if there were too many.
    std::optional<Tick> stoppedAt;
    /// Whether the condition asks more of an agent than its body shows.
    bool restOnDecisions = false;
};

/// Whether the condition can be asked of the recording.
Result<void> checkCondition(std::string_view condition, const Recording& recording);

/// Each unbroken run of ticks in which it holds for an agent. It adds to those found `earlier`, before the range.
Result<Matches> findMatches(const Recording& recording, const Watch& watch, Sweep sweep = {},
                            const Matches& earlier = {});

/// Tells at which ticks a match begins: those are where a breakpoint stops.
class Tripwire {
public:
    explicit Tripwire(Watch watch) : watch_(std::move(watch)) {}

    /// The first agent for which the condition holds at this tick and did not before. None if there is none.
    AgentId trippedBy(const Recording& recording, Tick tick);

private:
    Condition* conditionFor(const std::shared_ptr<const Scene>& scene);

    Watch watch_;
    /// Nothing for a scene that it does not compile for.
    std::map<std::shared_ptr<const Scene>, std::optional<Condition>> compiled_;
};

} // namespace botscope
