#include "core/net/snapshot_interpolator.h"

#include "core/frame/frame_building.h"
#include "core/geometry/maths.h"
#include "core/net/decisions.h"

#include <algorithm>

namespace botscope {

namespace {

// Past either of these, the ticks between two snapshots are left out.
constexpr int mostTicksBetween = 60 * ticksPerSecond;
constexpr std::size_t mostEntitiesBetween = 4'000'000;

/// The members of both. Of one that is in both, the later.
RosterPtr unionOf(const RosterPtr& earlier, const RosterPtr& later) {
    if (haveSameMembers(earlier, later)) {
        return later;
    }
    std::vector<Member> members;
    std::ranges::set_union(membersOf(later), membersOf(earlier), std::back_inserter(members), {}, &Member::id,
                           &Member::id);
    return std::make_shared<const Roster>(std::move(members));
}

/// The entities in the ticks between two snapshots. Only motion is interpolated; all else stays as it was last seen.
///
/// Those that come or go on the way are in all of these ticks, so that their events can name them. A newcomer is not
/// present yet.
class Passage {
public:
    Passage(const Snapshot& from, const Snapshot& to, std::span<const Entity> atEnd, const Scene& scene)
        : roster_(unionOf(from.roster, to.roster)) {
        const std::vector<Entity> atStart = restoreEntities(from, scene);
        for (const Member& member : membersOf(roster_)) {
            const auto start = placeIn(from.roster, member.id);
            const auto end = placeIn(to.roster, member.id);
            const Entity* later = end ? &atEnd[*end] : nullptr;
            if (start) {
                starts_.push_back(atStart[*start]);
            } else if (later != nullptr) {
                starts_.push_back(*later);
                starts_.back().present = false;
            }
            ends_.push_back(later != nullptr && glides(starts_.back(), *later, scene) ? later : nullptr);
        }
        for (const SentEvent& sent : to.events) {
            const Event event = restore(sent);
            const auto actor = placeIn(roster_, event.actor);
            if (actor && sent.tick > from.tick && scene.eventKind(event.kind).effect != Effect::None) {
                ends_[*actor] = nullptr;
            }
        }
    }

    /// `share` is how much of the way the frame lies at.
    void fill(Frame& frame, double share) const {
        frame.roster = roster_;
        frame.entities = starts_;
        for (std::size_t i = 0; i < ends_.size(); ++i) {
            if (const Entity* end = ends_[i]) {
                Entity& one = frame.entities[i];
                const double turn = std::remainder(end->heading - one.heading, fullTurn);
                one.position = lerp(one.position, end->position, share);
                one.heading = std::remainder(one.heading + turn * share, fullTurn);
            }
        }
    }

private:
    static bool glides(const Entity& a, const Entity& b, const Scene& scene) {
        return a.present && b.present && scene.kind(a.kind).glyph == Glyph::Body &&
               std::tie(a.kind, a.team, a.label, a.radius) == std::tie(b.kind, b.team, b.label, b.radius);
    }

    RosterPtr roster_;
    std::vector<Entity> starts_;
    /// Null for one that does not move smoothly, or that vanishes or appears on the way.
    std::vector<const Entity*> ends_;
};

} // namespace

bool SnapshotInterpolator::has(Tick tick) const {
    return std::ranges::any_of(recorded_, [&](TickRange range) { return range.contains(tick); });
}

Result<void> SnapshotInterpolator::add(const Sighting& sighting) {
    const Snapshot& snapshot = sighting.snapshot;
    const bool sameRun = recorder_ && sighting.run == last_.run;
    if (sameRun && has(snapshot.tick)) {
        return {};
    }
    if (!sameRun || snapshot.tick < last_.snapshot.tick) {
        RETURN_IF_FAILED(finish());
        const auto made = maker_();
        RETURN_IF_FAILED(made);
        recording_ = *made;
        recorder_.emplace(recording_, true);
        recorded_.clear();
    }
    const int ticks = snapshot.tick - last_.snapshot.tick;
    if (recorded_.empty() || sighting.scene != last_.scene || snapshot.since > last_.snapshot.tick ||
        ticks > mostTicksBetween || ticks * snapshot.poses.size() > mostEntitiesBetween) {
        recorded_.push_back({snapshot.tick, snapshot.tick});
        return record(sighting, snapshot.tick);
    }
    recorded_.back().to = snapshot.tick;
    return record(sighting, last_.snapshot.tick + 1);
}

Result<void> SnapshotInterpolator::record(const Sighting& sighting, Tick first) {
    const Snapshot& from = last_.snapshot;
    const Snapshot& to = sighting.snapshot;
    const std::vector<Entity> atEnd = restoreEntities(to, *sighting.scene);
    std::optional<Passage> passage;
    if (first < to.tick) {
        passage.emplace(from, to, atEnd, *sighting.scene);
    }
    auto sent = std::ranges::lower_bound(to.events, first, {}, &SentEvent::tick);
    for (Tick tick = first; tick <= to.tick; tick = tick + 1) {
        Frame frame = Frame::at(sighting.scene, tick);
        auto lateness = static_cast<double>(to.lateness);
        if (passage && tick < to.tick) {
            const double share = static_cast<double>(tick - from.tick) / (to.tick - from.tick);
            passage->fill(frame, share);
            lateness = std::lerp(static_cast<double>(from.lateness), lateness, share);
        } else {
            frame.roster = to.roster;
            frame.entities = atEnd;
        }
        frame.seconds += nearestWhole(lateness) * microsecond;
        for (; sent != to.events.end() && sent->tick == tick; ++sent) {
            frame.events.push_back(restore(*sent));
        }
        for (const std::int64_t total : (tick == to.tick ? to : from).totals) {
            frame.totals.push_back(static_cast<double>(total) / thousandths);
        }
        if (const std::size_t back = to.tick - tick; back < sighting.minds.size()) {
            pasteMind(*sighting.minds[sighting.minds.size() - 1 - back], frame);
        }
        roundDrawnValues(frame);
        RETURN_IF_FAILED(recorder_->add(std::make_shared<const Frame>(std::move(frame))));
    }
    last_ = sighting;
    return {};
}

Result<void> SnapshotInterpolator::finish() {
    auto finished = recorder_ ? recorder_->finish() : Result<void>();
    recorder_.reset();
    return finished;
}

} // namespace botscope
