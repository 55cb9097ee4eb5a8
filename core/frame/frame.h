// All that a person can see of one tick. Views read frames and nothing else.
//
// Bodies stand where the tick left them. A mind holds what its agent sensed and decided at the start of that tick.
// Values that are only drawn are rounded; blackboards are exact. A new field also takes a line in fields.h.
#pragma once

#include "core/explain/explanation.h"
#include "core/frame/mind.h"
#include "core/frame/scene.h"

namespace botscope {

struct Entity {
    KindId kind{0};
    /// Its own, or that of its owner.
    TeamId team;
    Label label = 0;
    /// False while it is dead or carried. One that has left the run is not in the frame at all.
    bool present = true;
    /// False if its source has not said where it is. Its position then means nothing.
    bool placed = true;
    /// The same for its heading.
    bool headed = true;
    /// Whom it aims at or chases.
    EntityId target;
    Vec2 position;
    /// Whole degrees.
    double heading = 0;
    double radius = 0;
    /// As the scene's meters describe them. One below zero is not known.
    std::array<double, mostMeters> meters{};

    bool operator==(const Entity&) const = default;
};

struct Event {
    EventKindId kind{0};
    Label label = 0;
    /// Who did it; of a death, who died. An entity that leaves should stay in the frame of its last event.
    EntityId actor;
    /// To whom; of a death, the killer.
    EntityId target;
    Vec2 from;
    Vec2 at;
    double amount = 0;

    /// Whether it is the whole game's.
    bool isOfNobody() const { return !actor.valid() && !target.valid(); }
    bool operator==(const Event&) const = default;
};

struct Frame : MindLists<Pool> {
    std::shared_ptr<const Scene> scene;
    Tick tick;
    /// Since the start of the run.
    double seconds = 0;
    /// Null counts as empty.
    RosterPtr roster;
    /// In the order of the roster.
    std::vector<Entity> entities;
    /// In the order of the roster. It may end after the last that is available.
    std::vector<Mind> minds;
    std::vector<Event> events;
    /// As the scene's totals describe them.
    std::vector<double> totals;
    /// Wall-clock microseconds for each of the scene's phases; empty if they are not known.
    std::vector<double> timings;
    /// The long texts that its values, shapes and choices refer to. Null if there are none.
    std::shared_ptr<const Texts> texts;

    /// Empty, at the time that the scene's rate gives the tick.
    static Frame at(std::shared_ptr<const Scene> scene, Tick tick);

    std::span<const Member> members() const { return membersOf(roster); }
    /// The places of the agents in the roster.
    std::span<const std::uint32_t> agents() const {
        return roster ? roster->agents() : std::span<const std::uint32_t>();
    }
    std::optional<std::size_t> placeOf(EntityId id) const { return placeIn(roster, id); }

    // Each of these is null if the frame lacks the entity, or that part of it.
    const Entity* find(EntityId id) const;
    const Entity* bodyOf(AgentId agent) const { return memberOf(agent) != nullptr ? find(entityOf(agent)) : nullptr; }
    const Member* memberOf(AgentId agent) const;
    const Squad* squadOf(AgentId agent) const;
    const Tree* treeOf(AgentId agent) const;
    std::shared_ptr<const Tree> sharedTreeOf(AgentId agent) const;
    const Mind* mindOf(AgentId agent) const;
    const Mind* mindAt(std::size_t place) const {
        return place < minds.size() && minds[place].available ? &minds[place] : nullptr;
    }

    /// The one with the lowest number, or else agent 0: whom to show until the user chooses.
    AgentId firstAgent() const { return agents().empty() ? AgentId(0) : members()[agents().front()].agent(); }
    /// Its own name, or one such as "Red 3".
    Message nameOf(AgentId agent) const;
    /// For a number that the user gave.
    bool hasAgent(std::int64_t number) const;
    /// The number that an agent of another run has here. If there is no such agent, it is one that nobody has.
    AgentId counterpartOf(const Member& agent) const;
    /// The agent that an event belongs to: who did it, or else to whom it was done. None if neither is an agent.
    AgentId subjectOf(const Event& event) const;

    /// Null if its log gives none.
    const Activity* activityOf(AgentId agent) const;
    /// The name of its tree's action; without a tree, that of its activity. Empty if it has none.
    std::string actionOf(AgentId agent) const;
    /// In the numbers of its game: two, or three with a height. There are none if it has no position.
    std::vector<double> ownPlaceOf(AgentId agent) const;

    /// Nothing unless the agent has a tree, and its mind is available.
    std::optional<Thought> thoughtOf(AgentId agent) const;
    /// Empty if they are not available.
    std::span<const Step> stepsOf(AgentId agent) const;
    /// Not set if the agent has no such key.
    Value valueOf(AgentId agent, std::string_view key) const;
    /// It can spell every text on the agent's blackboard.
    Lexicon lexiconOf(AgentId agent) const;
    std::string lettersOf(TextKey text) const;
    /// NaN if the timings are not known.
    double totalMicroseconds() const;
};

/// "(320, 96)".
Message describePlace(std::span<const double> numbers);

using FramePtr = std::shared_ptr<const Frame>;

} // namespace botscope
