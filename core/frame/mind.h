// What one agent sensed, weighed, decided and drew in one tick. Any part may be absent.
#pragma once

#include "core/behavior/choices.h"
#include "core/behavior/decision.h"
#include "core/frame/roster.h"
#include "core/frame/shapes.h"
#include "core/steering/reaction.h"

namespace botscope {

/// One inventory slot. The label of an empty one is 0.
struct Possession {
    Label label = 0;
    double amount = 0;

    bool operator==(const Possession&) const = default;
};

/// What a log says an agent does, where no tree tells: its state, or else the winner of its first choice.
struct Activity {
    TextKey name;
    /// The one before; empty for the first.
    TextKey before;
    /// The game's own reason; empty if it gave none.
    TextKey because;
    Tick since;
    bool isState = false;

    bool operator==(const Activity&) const = default;
};

/// A solid body that was in an agent's way.
struct Hindrance {
    EntityId by;
    /// What the agent did about it. Only a mind's first hindrance says.
    Reaction reaction = Reaction::None;
    /// It ruled out the velocities that go faster than `limit`, in metres a second, along this heading.
    double heading = 0;
    double limit = 0;

    bool operator==(const Hindrance&) const = default;
};

/// The lists of a mind. A frame holds those of all its agents in pools, and each mind has a slice of each pool.
template <template <class> class List>
struct MindLists {
    /// The blackboard, in the order of the squad's keys.
    List<Value> values;
    List<Step> steps;
    List<Write> writes;
    List<NoteValue> noteValues;
    /// The waypoints still ahead.
    List<Vec2> path;
    /// The start and the goal of the search that gave the path.
    List<Vec2> query;
    List<DebugShape> shapes;
    /// Those of the shapes.
    List<double> numbers;
    List<Choice> choices;
    List<ChoiceOption> options;
    List<ScorePart> scoreParts;
    List<Possession> inventory;
    /// The entities that it sees, if its kind lists them.
    List<EntityId> sighted;
    /// One at most.
    List<Activity> activities;
    /// Its position in the two or three numbers of its log, where the body's place in metres does not give those back.
    List<double> ownPlace;
    List<Hindrance> hindrances;
    /// The velocity that it wanted and the one that it took, if its hindrances ruled any out.
    List<Vec2> velocities;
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

    std::span<const T> operator[](Slice<T> slice) const { return {elements.data() + slice.first, slice.count}; }
    std::span<T> operator[](Slice<T> slice) { return {elements.data() + slice.first, slice.count}; }

    /// Makes room for more elements in a slice that is empty, or still at the pool's end.
    void extend(Slice<T>& slice, std::size_t more) {
        slice.first = static_cast<std::uint32_t>(elements.size()) - slice.count;
        slice.count += static_cast<std::uint32_t>(more);
        elements.resize(slice.end());
    }

    Slice<T> append(std::span<const T> more) {
        const auto first = static_cast<std::uint32_t>(elements.size());
        elements.insert(elements.end(), more.begin(), more.end());
        return {first, static_cast<std::uint32_t>(more.size())};
    }
};

/// Whether an agent's steering is trying to take it somewhere. Recordings store these numbers.
enum class Intent : std::uint8_t { Unknown, Stays, Moves };

struct Mind : MindLists<Slice> {
    /// False where the source did not give it. Its lists are then empty.
    bool available = false;
    Intent intent = Intent::Unknown;
    Decision decision;
    /// How many ticks ago it last thought. Unless that is 0, its steps only say which nodes are still running.
    std::int32_t sinceThought = 0;
};

template <class T>
using OwnList = std::vector<T>;

/// The lists of one mind while a source fills them.
struct MindDraft : MindLists<OwnList> {
    /// Those that its shapes and choices refer to.
    Texts texts;

    void clear();
};

} // namespace botscope
