// A frame as spectators get it: whole numbers of steps, and the events since an earlier tick.
#pragma once

#include "core/frame/frame.h"

namespace botscope {

constexpr int snapshotsPerSecond = 20;
/// How many snapshots both ends keep. An acknowledgement that is older gets a full snapshot.
constexpr std::size_t snapshotHistory = 64;
constexpr std::size_t mostSnapshotEntities = 1'000'000;
constexpr std::size_t mostSnapshotEvents = 65'536;

// The steps of quantisation, and the largest numbers of them.
constexpr double positionStep = 0.03;
constexpr double headingStep = 3;
constexpr double aimStep = 0.05;
constexpr std::int32_t headingSteps = 120;
constexpr std::int32_t largestSteps = 1'000'000'000;
constexpr std::int64_t largestTotal = 1'000'000'000'000'000;

struct GridPoint {
    std::int32_t x = 0;
    std::int32_t y = 0;

    bool operator==(const GridPoint&) const = default;
};

struct Pose {
    /// What seldom changes.
    struct Identity {
        EntityKind kind = EntityKind::Agent;
        Team team = Team::Red;
        Label label = 0;
        bool present = false;
        /// Centimetres.
        std::int32_t radius = 0;

        bool operator==(const Identity&) const = default;
    };

    struct Condition {
        /// Per cent.
        std::int32_t health = 0;
        std::int32_t ammo = 0;
        std::int32_t aim = 0;
        /// Counted from 1; 0 for none.
        std::int32_t target = 0;

        bool operator==(const Condition&) const = default;
    };

    Identity identity;
    GridPoint at;
    std::int32_t heading = 0;
    Condition condition;

    bool operator==(const Pose&) const = default;
};

struct Deed {
    Tick tick;
    EventKind kind = EventKind::Shot;
    Label label = 0;
    /// Counted from 1; 0 for none.
    std::int32_t actor = 0;
    std::int32_t target = 0;
    GridPoint from;
    GridPoint at;
    /// Hundredths.
    std::int32_t amount = 0;

    bool operator==(const Deed&) const = default;
};

enum class HostState : std::uint8_t { Playing, Paused, Ended };

struct Snapshot {
    Tick tick;
    HostState state = HostState::Playing;
    std::vector<Pose> poses;
    /// Thousandths.
    std::vector<std::int64_t> totals;
    /// `deeds` are all events after this tick, in order.
    Tick since;
    std::vector<Deed> deeds;

    bool operator==(const Snapshot&) const = default;
};

/// Without its events.
Snapshot quantise(const Frame& frame);
Deed quantise(const Event& event, Tick tick);
Entity restore(const Pose& pose);
Event restore(const Deed& deed);
/// Whether it has the scene's agents and totals, and no label that the scene lacks.
bool fits(const Snapshot& snapshot, const Scene& scene);

} // namespace botscope
