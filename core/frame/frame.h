// All that a person can see of one tick. Views read frames and nothing else.
//
// Bodies stand where the tick left them. A mind holds what its agent sensed and decided at the start of that tick.
// Values that are only drawn are rounded to hundredths; blackboards are exact. Recordings store the numbers of the
// enumerations here: add to their ends only.
#pragma once

#include "core/explain/explanation.h"
#include "core/frame/scene.h"
#include "core/steering/blend.h"

namespace botscope {

/// An index into a frame's entities. It means the same thing throughout a scene, and agents come first.
using EntityId = Id<struct EntityTag>;
/// An index into the scene's labels.
using Label = std::uint8_t;

enum class EntityKind : std::uint8_t { Agent, Enemy, Item, Checkpoint, DominationPoint, Resupply };

struct Entity {
    EntityKind kind = EntityKind::Agent;
    /// Its own, or that of its owner.
    Team team = Team::None;
    Label label = 0;
    /// False while it is dead, carried or gone.
    bool present = true;
    /// Whom it aims at or chases.
    EntityId target;
    Vec2 position;
    /// Whole degrees.
    double heading = 0;
    double radius = 0;
    /// Shares of the full amount.
    double health = 0;
    double ammo = 0;
    double aim = 0;

    bool operator==(const Entity&) const = default;
};

enum class EventKind : std::uint8_t {
    Shot,
    Bite,
    PickUp,
    Use,
    Remove,
    Drop,
    Death,
    Checkpoint,
    Capture,
    Resupply,
    Respawn,
    /// Of another program. Its label says what it is.
    Other
};

constexpr std::size_t eventKindCount = 12;
constexpr Names<EventKind, eventKindCount> eventNames{{"shot", "bite", "pickup", "use", "remove", "drop", "death",
                                                       "checkpoint", "capture", "resupply", "respawn", "other"}};

Message nameOf(EventKind kind);

struct Event {
    EventKind kind = EventKind::Shot;
    Label label = 0;
    /// Who did it; of a death, who died.
    EntityId actor;
    /// To whom; of a death, the killer.
    EntityId target;
    Vec2 from;
    Vec2 at;
    /// The damage done, or the amount of an item.
    double amount = 0;

    bool operator==(const Event&) const = default;

    /// The agent that it belongs to: who did it, or else to whom it was done. None if neither is an agent.
    AgentId subject(std::size_t agentCount) const {
        const EntityId own = actor.index() < agentCount ? actor : target;
        return own.index() < agentCount ? AgentId(own.value) : AgentId();
    }
};

struct Force {
    Behaviour behaviour = Behaviour::Seek;
    /// Weighted, and rounded to tenths.
    Vec2 acceleration;

    bool operator==(const Force&) const = default;
};

enum class BeliefKind : std::uint8_t { Item, House, SearchedHouse, Enemy, Goal };

/// Something that an agent sees, remembers or plans to visit.
struct Belief {
    BeliefKind kind = BeliefKind::Item;
    Label label = 0;
    Vec2 at;

    bool operator==(const Belief&) const = default;
};

/// One inventory slot. The label of an empty one is 0.
struct Possession {
    Label label = 0;
    double amount = 0;

    bool operator==(const Possession&) const = default;
};

/// A stretch of one of a frame's pools. Pools keep a frame of a thousand agents to a handful of allocations.
template <class T>
struct Slice {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    std::uint32_t end() const { return first + count; }
    /// The slice of that size which comes right after this one.
    Slice followedBy(std::size_t size) const { return {end(), static_cast<std::uint32_t>(size)}; }
};

template <class T>
struct Pool {
    std::vector<T> elements;

    std::span<const T> operator[](Slice<T> slice) const {
        return std::span(elements).subspan(slice.first, slice.count);
    }

    std::span<T> operator[](Slice<T> slice) { return std::span(elements).subspan(slice.first, slice.count); }

    /// Makes the element the last of a slice that is still at the pool's end.
    void extend(Slice<T>& slice, const T& element) {
        if (slice.count++ == 0) {
            slice.first = static_cast<std::uint32_t>(elements.size());
        }
        elements.push_back(element);
    }
};

struct Mind {
    Decision decision;
    /// Empty if the blackboard is not available.
    Slice<Value> values;
    Slice<Step> steps;
    Slice<Write> writes;
    Slice<Force> forces;
    /// The waypoints still ahead.
    Slice<Vec2> path;
    /// The start and the goal of the search that gave the path.
    Slice<Vec2> query;
    Slice<Belief> beliefs;
    Slice<Possession> inventory;
};

enum class Phase : std::uint8_t { Senses, Trees, Paths, Steering, Rules, Recording };
constexpr std::size_t phaseCount = 6;
constexpr Names<Phase, phaseCount> phaseNames{{"senses", "trees", "paths", "steering", "rules", "recording"}};

Message nameOf(Phase phase);

/// Wall-clock microseconds. They are recorded beside the state, never in it.
struct Timings {
    std::array<double, phaseCount> microseconds{};

    double& operator[](Phase phase) { return microseconds[static_cast<std::size_t>(phase)]; }
    double total() const;
};

struct Frame {
    std::shared_ptr<const Scene> scene;
    Tick tick;
    std::vector<Entity> entities;
    std::vector<Event> events;
    /// As the scene's totals describe them.
    std::vector<double> totals;
    /// By agent. There may be fewer than agents, where the source did not send them.
    std::vector<Mind> minds;
    Timings timings;

    Pool<Value> values;
    Pool<Step> steps;
    Pool<Write> writes;
    Pool<Force> forces;
    Pool<Vec2> points;
    Pool<Belief> beliefs;
    Pool<Possession> possessions;

    /// Null if it is not available.
    const Mind* mindOf(AgentId agent) const;
    std::optional<Thought> thoughtOf(AgentId agent) const;
    /// Empty if they are not available.
    std::span<const Step> stepsOf(AgentId agent) const {
        return agent.index() < minds.size() ? steps[minds[agent.index()].steps] : std::span<const Step>();
    }
    /// Not set if the agent's tree has no such key.
    Value valueOf(AgentId agent, std::string_view key) const;
    /// Rounds what is only drawn.
    void roundDrawnValues();
};

using FramePtr = std::shared_ptr<const Frame>;

} // namespace botscope
