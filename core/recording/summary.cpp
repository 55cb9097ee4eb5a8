// An extent is two floats. A summary holds those of the phases, of their sum and of the totals. Then each agent
// follows, in the order of the ids: its id as a step from the one before, its squad, and an extent for each of the
// squad's keys.
#include "core/recording/summary.h"

#include <bit>
#include <map>

namespace botscope {

namespace {

constexpr std::size_t bytesOfExtent = 2 * sizeof(float);

void writeExtents(ByteWriter& out, std::span<const Extent> extents) {
    for (const Extent& extent : extents) {
        out.fixed(std::bit_cast<std::uint32_t>(static_cast<float>(extent.least)));
        out.fixed(std::bit_cast<std::uint32_t>(static_cast<float>(extent.most)));
    }
}

void includeExtent(std::string_view extents, std::size_t index, Extent& into) {
    ByteReader in(extents);
    in.raw(index * bytesOfExtent);
    const auto least = std::bit_cast<float>(in.fixed<std::uint32_t>());
    const auto most = std::bit_cast<float>(in.fixed<std::uint32_t>());
    if (!in.failed()) {
        into.include(least);
        into.include(most);
    }
}

/// The extents of each agent's keys.
class KeyExtents {
public:
    void include(const Frame& frame) {
        if (frame.roster != roster_) {
            seat(frame);
        }
        const std::span<const std::uint32_t> agents = frame.agents();
        for (std::size_t i = 0; i < agents.size(); ++i) {
            Extent* keys = extents_.data() + firsts_[i];
            if (const Mind* mind = frame.mindAt(agents[i])) {
                includeValues(frame.values[mind->values], keys);
            } else {
                includeShownStats(frame, agents[i], keys);
            }
        }
    }

    void write(ByteWriter& out, const Scene& scene) const {
        std::uint32_t last = 0;
        for (const auto& [who, first] : seats_) {
            out.varint(who.first.value - last);
            out.varint(who.second.value);
            writeExtents(out, std::span(extents_).subspan(first, scene.squad(who.second).keys().size()));
            last = who.first.value;
        }
    }

private:
    void seat(const Frame& frame) {
        roster_ = frame.roster;
        firsts_.clear();
        for (const std::uint32_t place : frame.agents()) {
            const Member& member = frame.members()[place];
            const auto seat = seats_.try_emplace(seats_.end(), {member.id, member.squad}, extents_.size());
            firsts_.push_back(seat->second);
            extents_.resize(std::max(extents_.size(), seat->second + frame.scene->squad(member.squad).keys().size()));
        }
    }

    static void includeValues(std::span<const Value> values, Extent* keys) {
        for (std::size_t slot = 0; slot < values.size(); ++slot) {
            if (values[slot].isNumeric()) {
                keys[slot].include(values[slot].x);
            }
        }
    }

    static void includeShownStats(const Frame& frame, std::size_t place, Extent* keys) {
        const Scene& scene = *frame.scene;
        for (const Gauge& stat : scene.stats) {
            if (const Slot slot = scene.squad(frame.members()[place].squad).findKey(stat.key); slot.valid()) {
                keys[slot.index()].include(statShownBy(frame.entities[place], stat, scene));
            }
        }
    }

    std::vector<Extent> extents_;
    /// Where the extents of each agent start. One that changes its squad has other keys from then on.
    std::map<std::pair<EntityId, SquadId>, std::size_t> seats_;
    /// The same for the agents of the last roster, in its order.
    RosterPtr roster_;
    std::vector<std::size_t> firsts_;
};

} // namespace

Bytes summarise(std::span<const FramePtr> frames) {
    const Scene& scene = *frames.front()->scene;
    std::vector<Extent> times(scene.phases.size() + 1);
    std::vector<Extent> totals(scene.totals.size());
    KeyExtents keys;
    for (const FramePtr& frame : frames) {
        for (std::size_t i = 0; i < times.size(); ++i) {
            times[i].include(millisecondsOf(*frame, i));
        }
        for (std::size_t i = 0; i < totals.size(); ++i) {
            totals[i].include(frame->totals[i]);
        }
        keys.include(*frame);
    }
    ByteWriter out;
    writeExtents(out, times);
    writeExtents(out, totals);
    keys.write(out, scene);
    return out.take();
}

Extent extentIn(std::string_view summary, const Sampler& sampler) {
    const Scene& scene = sampler.scene();
    const Series& series = sampler.series();
    ByteReader in(summary);
    const std::string_view times = in.raw((scene.phases.size() + 1) * bytesOfExtent);
    const std::string_view totals = in.raw(scene.totals.size() * bytesOfExtent);
    Extent extent;
    if (const auto index = sampler.index()) {
        includeExtent(series.source == Series::Source::Time ? times : totals, *index, extent);
    }
    std::uint64_t agent = 0;
    while (series.source == Series::Source::Blackboard && agent <= series.agent.value && in.remaining() > 0) {
        agent += in.varint();
        const std::uint64_t squad = in.varint();
        if (in.failed() || squad >= scene.squads.size()) {
            break;
        }
        const std::string_view keys = in.raw(scene.squads[squad].keys().size() * bytesOfExtent);
        if (const Slot slot = sampler.slotIn(SquadId(squad)); agent == series.agent.value && slot.valid()) {
            includeExtent(keys, slot.index(), extent);
        }
    }
    return extent;
}

} // namespace botscope
