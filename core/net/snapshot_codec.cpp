#include "core/net/snapshot_codec.h"

#include "core/net/bits.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace botscope {

namespace {

constexpr unsigned orderBits = 4;
constexpr std::size_t mostTotals = 1000;

constexpr Pose blankPose;

const Pose& poseAt(const Snapshot& snapshot, std::size_t index) {
    return index < snapshot.poses.size() ? snapshot.poses[index] : blankPose;
}

/// The order of the code in which the moves take the fewest bits.
unsigned bestOrder(const Snapshot& now, const Snapshot& before) {
    std::array<std::size_t, 1U << orderBits> lengths{};
    for (std::size_t i = 0; i < now.poses.size(); ++i) {
        const GridPoint from = poseAt(before, i).at;
        const GridPoint to = now.poses[i].at;
        for (unsigned order = 0; from != to && order < lengths.size(); ++order) {
            lengths[order] += golombLength(zigzag(std::int64_t{to.x} - from.x), order) +
                              golombLength(zigzag(std::int64_t{to.y} - from.y), order);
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
        size(now.poses, before.poses.size(), mostSnapshotEntities);
        entities_ = static_cast<std::int64_t>(now.poses.size());
        charge(BitUse::Header);

        for (std::size_t i = 0; i < now.poses.size(); ++i) {
            pose(now.poses[i], poseAt(before, i));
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
        size(now.deeds, 0, mostSnapshotEvents);
        Tick last = now.since + 1;
        for (auto& one : now.deeds) {
            coder_.change(one.tick.value, last.value, last.value, now.tick.value);
            last = one.tick;
            deed(one, now);
        }
        charge(BitUse::Events);
    }

private:
    void charge(BitUse use) { counts_[use] += coder_.position() - std::exchange(charged_, coder_.position()); }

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

    void point(auto& now, GridPoint before, unsigned order) {
        amount(now.x, before.x, order);
        amount(now.y, before.y, order);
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

    void pose(auto& now, const Pose& before) {
        const bool changed = differs(now, before);
        const bool moved = changed && differs(now.at, before.at);
        const bool turned = changed && differs(now.heading, before.heading);
        const bool fared = changed && differs(now.condition, before.condition);
        const bool became = changed && differs(now.identity, before.identity);
        charge(BitUse::Masks);
        if (moved) {
            point(now.at, before.at, order_);
            charge(BitUse::Positions);
        }
        if (turned) {
            heading(now.heading, before.heading);
            charge(BitUse::Headings);
        }
        if (fared) {
            amount(now.condition.health, before.condition.health);
            amount(now.condition.ammo, before.condition.ammo);
            amount(now.condition.aim, before.condition.aim);
            coder_.change(now.condition.target, before.condition.target, 0, entities_);
            charge(BitUse::Conditions);
        }
        if (became) {
            coder_.count(now.identity.kind, static_cast<std::uint64_t>(EntityKind::Resupply));
            coder_.count(now.identity.team, static_cast<std::uint64_t>(Team::None));
            coder_.count(now.identity.label, std::numeric_limits<Label>::max());
            coder_.flag(now.identity.present);
            coder_.change(now.identity.radius, before.identity.radius, 0, largestSteps);
            charge(BitUse::Identities);
        }
    }

    /// Its places are near those of the two entities.
    void deed(auto& now, const Snapshot& snapshot) {
        constexpr unsigned nearOrder = 2;
        const auto width = static_cast<unsigned>(std::bit_width(snapshot.poses.size()));
        coder_.count(now.kind, eventKindCount - 1);
        coder_.count(now.label, std::numeric_limits<Label>::max());
        coder_.count(now.actor, entities_, width / 2);
        coder_.count(now.target, entities_, width / 2);
        point(now.from, now.actor > 0 ? snapshot.poses[now.actor - 1].at : GridPoint(), nearOrder);
        point(now.at, now.target > 0 ? snapshot.poses[now.target - 1].at : now.from, nearOrder);
        if (differs(now.amount, 0)) {
            amount(now.amount, 0, 10);
        }
    }

    Coder& coder_;
    BitCounts& counts_;
    std::size_t charged_ = 0;
    unsigned order_ = 0;
    std::int64_t entities_ = 0;
};

} // namespace

Message nameOf(BitUse use) {
    const std::array<Message, bitUseCount> names{Message::tr("Header"),
                                                 Message::tr("What changed"),
                                                 Message::tr("Positions"),
                                                 Message::tr("Headings"),
                                                 Message::tr("Health, ammo, aim"),
                                                 Message::tr("Life, owners"),
                                                 Message::tr("Scores"),
                                                 Message::tr("Events"),
                                                 Message::tr("Decisions")};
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
    // An unchanged target may have gone out of range with a shorter list.
    const bool targetsExist = std::ranges::all_of(snapshot.poses, [&](const Pose& pose) {
        return std::cmp_less_equal(pose.condition.target, snapshot.poses.size());
    });
    return !bits.failed() && bits.remaining() < 8 && targetsExist ? std::optional(std::move(snapshot)) : std::nullopt;
}

} // namespace botscope
