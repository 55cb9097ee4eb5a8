// What happened in a run, at a glance: one agent's actions as spans of time, and the events.
#pragma once

#include "core/analysis/sweep.h"

namespace botscope {

/// In a larger run only the agent's own events and those that concern all are kept, since all would not fit into
/// memory.
constexpr std::size_t mostAgentsWithAllEvents = 64;

struct Story {
    struct Span {
        TickRange ticks;
        /// An index into the actions.
        std::uint32_t action = 0;
    };

    /// What describes the events of a stretch in which nobody came or went.
    struct Cast {
        std::shared_ptr<const Scene> scene;
        RosterPtr roster;
    };

    /// An event, with as much as a list or a lane shows of it.
    struct Entry {
        Tick tick;
        EventKindId kindId;
        Label label = 0;
        EntityId actor;
        EntityId target;
        float amount = 0;
        /// The agent that it belongs to, if any.
        AgentId subject;
        double seconds = 0;
        std::shared_ptr<const Cast> cast;

        const EventKind& kind() const { return cast->scene->eventKind(kindId); }
        bool concerns(AgentId agent) const {
            return agent.valid() && (actor == entityOf(agent) || target == entityOf(agent));
        }
        /// Whether it stands on that agent's timeline.
        bool isShownFor(AgentId agent) const { return concerns(agent) || kind().concernsAll; }
        /// "Red 1 hits Blue 6 for 25".
        Message describe() const;
    };

    /// Their names, in the order of first use.
    std::vector<std::string> actions;
    /// Ticks without an action lie between them.
    std::vector<Span> spans;
    std::vector<Entry> events;

    static Story read(const Recording& recording, Sweep sweep, AgentId agent);

    /// Takes in what follows it.
    void append(const Story& later);
    /// Null if the agent has no action then.
    const Span* spanAt(Tick tick) const;
    /// The nearest tick after or before this one at which the action changes.
    std::optional<Tick> changeNear(Tick tick, bool forward) const;

private:
    void addSpan(TickRange ticks, const std::string& action, bool joins);
    /// Whether the first span had begun before the story did.
    bool beginsMidway_ = false;
};

} // namespace botscope
