// What happened in a run, at a glance: one agent's actions and states as spans of time, and the events.
#pragma once

#include "core/analysis/spans.h"
#include "core/analysis/sweep.h"

namespace botscope {

/// In a larger run only the agent's own events and those that concern all are kept, since all would not fit into
/// memory.
constexpr std::size_t mostAgentsWithAllEvents = 64;

struct Story {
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
        /// The map's marker at which it happened, if its kind has one.
        const MapObject* marker = nullptr;
        double seconds = 0;
        std::shared_ptr<const Cast> cast;

        const EventKind& kind() const { return cast->scene->eventKind(kindId); }
        bool concerns(AgentId agent) const {
            return agent.valid() && (actor == entityOf(agent) || target == entityOf(agent));
        }
        /// Whether it stands on that agent's timeline.
        bool isShownFor(AgentId agent) const {
            return concerns(agent) || kind().concernsAll || (!actor.valid() && !target.valid());
        }
        /// "Red 1 hits Blue 6 for 25".
        Message describe() const;
    };

    Spans actions;
    /// "Attack", or "Attack / Flank" for a machine within a state. Of machines side by side, only the first counts.
    Spans states;
    std::vector<Entry> events;

    static Story read(const Recording& recording, Sweep sweep, AgentId agent);

    /// Takes in what follows it.
    void append(const Story& later);
};

} // namespace botscope
