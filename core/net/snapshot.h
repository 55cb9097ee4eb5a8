// A frame as spectators get it: whole numbers of steps, and the events since an earlier tick.
#pragma once

#include "core/frame/fields.h"

#include <algorithm>

namespace botscope {

constexpr int snapshotsPerSecond = 20;
/// How many snapshots both ends keep. An acknowledgement that is older gets a full snapshot.
constexpr std::size_t snapshotHistory = 64;
constexpr std::size_t mostSnapshotEntities = 1'000'000;
constexpr std::size_t mostSnapshotEvents = 65'536;

constexpr std::int32_t headingSteps = static_cast<std::int32_t>(fullTurn / sentHeadingStep);
constexpr double microsecond = 1e-6;
// The largest numbers of steps.
constexpr std::int32_t largestSteps = 1'000'000'000;
constexpr std::int64_t largestTotal = 1'000'000'000'000'000;

/// Each number that fields.h lists for T, as a whole number of its steps.
template <class T>
using Quantised = std::array<std::int32_t, numberCount<T>>;

/// The field of each of those numbers.
template <class T>
constexpr std::array<Field, numberCount<T>> fieldsOfNumbers = [] {
    std::array<Field, numberCount<T>> fields;
    std::size_t next = 0;
    T blank{};
    forEachNumber([&](const Field& field, auto&) { fields[next++] = field; }, {}, blank);
    return fields;
}();

/// The place of a field's first number.
template <class T>
consteval std::size_t placeOfField(std::string_view name) {
    return std::ranges::find(fieldsOfNumbers<T>, name, &Field::name) - fieldsOfNumbers<T>.begin();
}

using Pose = Quantised<Entity>;

struct SentEvent {
    Tick tick;
    Quantised<Event> numbers{};

    bool operator==(const SentEvent&) const = default;
};

enum class HostState : std::uint8_t { Playing, Paused, Ended };

struct Snapshot {
    Tick tick;
    /// By how many microseconds its time is later than the scene's rate would have it.
    std::int64_t lateness = 0;
    HostState state = HostState::Playing;
    RosterPtr roster;
    /// In the order of the roster.
    std::vector<Pose> poses;
    /// Thousandths.
    std::vector<std::int64_t> totals;
    /// `events` are all after this tick, in order.
    Tick since;
    std::vector<SentEvent> events;

    /// Null if it lacks the entity.
    const Pose* find(EntityId id) const;
    bool operator==(const Snapshot& other) const;
};

/// Without its events.
Snapshot quantise(const Frame& frame);
SentEvent quantise(const Event& event, Tick tick);
/// In the order of its roster.
std::vector<Entity> restoreEntities(const Snapshot& snapshot, const Scene& scene);
Event restore(const SentEvent& sent);

/// Whether it has the scene's totals, and refers to nothing that the scene's tables lack.
bool fits(const Snapshot& snapshot, const Scene& scene);

} // namespace botscope
