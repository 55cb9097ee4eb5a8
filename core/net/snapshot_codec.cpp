#include "core/net/snapshot_codec.h"

#include "core/base/files.h"
#include "core/net/bits.h"
#include "core/net/protocol.h"
#include "core/recording/changes.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace botscope {

namespace {

constexpr unsigned orderBits = 4;
constexpr std::size_t mostTotals = 1000;

constexpr std::size_t largestRosterChange = 16 * mebibyte;
constexpr Pose blankPose{};
constexpr std::size_t positionPlace = placeOfField<Entity>("position");

/// The pose that the entity at that place of the roster had before, wherever it stood then.
const Pose& earlierPose(const Snapshot& now, std::size_t place, const Snapshot& before) {
    if (now.roster == before.roster) {
        return before.poses[place];
    }
    const Pose* earlier = before.find(now.roster->members()[place].id);
    return earlier != nullptr ? *earlier : blankPose;
}

template <Pace pace>
bool differAt(const Pose& one, const Pose& other) {
    bool differ = false;
    for (std::size_t i = 0; i < one.size(); ++i) {
        differ = differ || (fieldsOfNumbers<Entity>[i].pace == pace && one[i] != other[i]);
    }
    return differ;
}

/// The order of the code in which the moves take the fewest bits.
unsigned bestOrder(const Snapshot& now, const Snapshot& before) {
    std::array<std::size_t, 1U << orderBits> lengths{};
    for (std::size_t i = 0; i < now.poses.size(); ++i) {
        const Pose& from = earlierPose(now, i, before);
        const std::int64_t dx = std::int64_t{now.poses[i][positionPlace]} - from[positionPlace];
        const std::int64_t dy = std::int64_t{now.poses[i][positionPlace + 1]} - from[positionPlace + 1];
        for (unsigned order = 0; (dx != 0 || dy != 0) && order < lengths.size(); ++order) {
            lengths[order] += golombLength(zigzag(dx), order) + golombLength(zigzag(dy), order);
        }
    }
    return static_cast<unsigned>(std::ranges::min_element(lengths) - lengths.begin());
}

/// For writing and for reading. `now` is const when writing.
template <class Coder>
class SnapshotLayout {
public:
    SnapshotLayout(Coder& coder, BitCounts& counts) : coder_(coder), counts_(counts) {}

    void snapshot(auto& now, const Snapshot& before) {
        coder_.change(now.tick.value, before.tick.value, 0, lastPossibleTick.value, 3);
        coder_.count(now.state, static_cast<std::uint64_t>(HostState::Ended));
        if constexpr (Coder::writing) {
            order_ = bestOrder(now, before);
        }
        coder_.fixed(order_, orderBits);
        if (differs(now.lateness, before.lateness)) {
            coder_.change(now.lateness, before.lateness, -largestTotal, largestTotal, 10);
        }
        charge(BitUse::Header);
        roster(now, before);
        charge(BitUse::Identities);
        for (std::size_t i = 0; i < now.poses.size(); ++i) {
            pose(now.poses[i], earlierPose(now, i, before));
        }
        size(now.totals, before.totals.size(), mostTotals);
        for (std::size_t i = 0; i < now.totals.size(); ++i) {
            const std::int64_t old = i < before.totals.size() ? before.totals[i] : 0;
            if (differs(now.totals[i], old)) {
                coder_.change(now.totals[i], old, -largestTotal, largestTotal, 6);
            }
        }
        charge(BitUse::Totals);

        coder_.change(now.since.value, before.tick.value, -1, now.tick.value);
        size(now.events, 0, mostSnapshotEvents);
        Tick last = now.since + 1;
        for (auto& one : now.events) {
            coder_.change(one.tick.value, last.value, last.value, now.tick.value);
            last = one.tick;
            event(one.numbers, now);
        }
        charge(BitUse::Events);
    }

private:
    void charge(BitUse use) {
        counts_[use] += coder_.position() - charged_;
        charged_ = coder_.position();
    }

    /// Who has come or gone, as a recording stores it, and compressed.
    void roster(auto& now, const Snapshot& before) {
        Bytes change;
        if constexpr (Coder::writing) {
            change = haveSameMembers(now.roster, before.roster) ? Bytes()
                                                                : compress(encodeChange(now.roster, before.roster));
        }
        size(change, 0, largestRosterChange);
        for (char& byte : change) {
            coder_.fixed(byte, 8);
        }
        if constexpr (!Coder::writing) {
            const auto expanded = change.empty() ? Bytes() : expand(change, largestRosterChange);
            const auto read = expanded ? decodeChange(*expanded, before.roster) : std::nullopt;
            // Each pose takes a bit at least.
            if (!read || membersOf(*read).size() > std::min(coder_.remaining(), mostSnapshotEntities)) {
                coder_.markFailed();
                return;
            }
            now.roster = *read;
            now.poses.resize(membersOf(now.roster).size());
        }
    }

    void size(auto& list, std::size_t before, std::size_t most) {
        auto count = static_cast<std::int64_t>(list.size());
        coder_.change(count, static_cast<std::int64_t>(before), 0, static_cast<std::int64_t>(most));
        if constexpr (!Coder::writing) {
            // Each element takes a bit at least.
            if (std::cmp_greater(count, coder_.remaining())) {
                coder_.markFailed();
            }
            list.resize(coder_.failed() ? 0 : count);
        }
    }

    /// Codes whether it does. When reading, it starts as `before`.
    bool differs(auto& now, const auto& before) {
        bool changed = now != before;
        coder_.flag(changed);
        if constexpr (!Coder::writing) {
            now = before;
        }
        return changed;
    }

    void amount(auto& now, std::int32_t before, unsigned order = 0) {
        coder_.change(now, before, -largestSteps, largestSteps, order);
    }

    /// The shorter way round.
    void heading(auto& now, std::int32_t before) {
        constexpr std::int32_t half = headingSteps / 2;
        std::int32_t turn = (now - before + headingSteps + half) % headingSteps - half;
        coder_.change(turn, 0, -half, half, 2);
        if constexpr (!Coder::writing) {
            now = (before + turn + headingSteps) % headingSteps;
        }
    }

    /// Codes whether any number of that pace differs.
    template <Pace pace>
    bool differsAt(const Pose& now, const Pose& before) {
        bool changed = Coder::writing && differAt<pace>(now, before);
        coder_.flag(changed);
        return changed;
    }

    template <Pace pace>
    void numbersAt(auto& now, const Pose& before, BitUse use) {
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (fieldsOfNumbers<Entity>[i].pace != pace) {
                continue;
            }
            if (pace == Pace::Turns) {
                heading(now[i], before[i]);
            } else {
                amount(now[i], before[i], pace == Pace::Moves ? order_ : 0);
            }
        }
        charge(use);
    }

    void pose(auto& now, const Pose& before) {
        const bool changed = differs(now, before);
        const bool moved = changed && differsAt<Pace::Moves>(now, before);
        const bool turned = changed && differsAt<Pace::Turns>(now, before);
        const bool fared = changed && differsAt<Pace::Often>(now, before);
        const bool became = changed && differsAt<Pace::Seldom>(now, before);
        charge(BitUse::Masks);
        if (moved) {
            numbersAt<Pace::Moves>(now, before, BitUse::Positions);
        }
        if (turned) {
            numbersAt<Pace::Turns>(now, before, BitUse::Headings);
        }
        if (fared) {
            numbersAt<Pace::Often>(now, before, BitUse::Conditions);
        }
        if (became) {
            numbersAt<Pace::Seldom>(now, before, BitUse::Identities);
        }
    }

    /// Its start is coded as near its actor, and its end as near its target, or else near its start.
    void event(auto& now, const Snapshot& snapshot) {
        constexpr std::size_t actor = placeOfField<Event>("actor");
        constexpr std::size_t target = placeOfField<Event>("target");
        constexpr std::size_t from = placeOfField<Event>("from");
        constexpr std::size_t at = placeOfField<Event>("at");
        constexpr unsigned nearOrder = 2;
        Quantised<Event> orders{};
        orders[actor] = static_cast<std::int32_t>(std::bit_width(snapshot.poses.size()));
        orders[target] = orders[actor];
        orders[placeOfField<Event>("amount")] = 10;
        for (std::size_t i = 0; i < now.size(); ++i) {
            if (fieldsOfNumbers<Event>[i].pace != Pace::Moves && differs(now[i], 0)) {
                amount(now[i], 0, orders[i]);
            }
        }
        const Pose* ofActor = snapshot.find(EntityId(now[actor] - 1));
        const Pose* ofTarget = snapshot.find(EntityId(now[target] - 1));
        for (std::size_t axis = 0; axis < 2; ++axis) {
            amount(now[from + axis], ofActor != nullptr ? (*ofActor)[positionPlace + axis] : 0, nearOrder);
            amount(now[at + axis], ofTarget != nullptr ? (*ofTarget)[positionPlace + axis] : now[from + axis],
                   nearOrder);
        }
    }

    Coder& coder_;
    BitCounts& counts_;
    std::size_t charged_ = 0;
    unsigned order_ = 0;
};

} // namespace

Message nameOf(BitUse use) {
    const std::array<Message, bitUseCount> names{
        Message::tr("Header"),   Message::tr("What changed"),    Message::tr("Positions"),
        Message::tr("Headings"), Message::tr("Meters, targets"), Message::tr("Who is there"),
        Message::tr("Scores"),   Message::tr("Events"),          Message::tr("Decisions")};
    return names[static_cast<std::size_t>(use)];
}

BitCounts& BitCounts::operator+=(const BitCounts& more) {
    std::ranges::transform(bits, more.bits, bits.begin(), std::plus());
    return *this;
}

std::uint64_t BitCounts::total() const {
    return std::accumulate(bits.begin(), bits.end(), std::uint64_t{0});
}

Bytes encodeSnapshot(const Snapshot& snapshot, const Snapshot& baseline, BitCounts& counts) {
    BitWriter bits;
    SnapshotLayout(bits, counts).snapshot(snapshot, baseline);
    return bits.take();
}

std::optional<Snapshot> decodeSnapshot(std::string_view bytes, const Snapshot& baseline, BitCounts& counts) {
    BitReader bits(bytes);
    Snapshot snapshot;
    SnapshotLayout(bits, counts).snapshot(snapshot, baseline);
    return !bits.failed() && bits.remaining() < 8 ? std::optional(std::move(snapshot)) : std::nullopt;
}

} // namespace botscope
