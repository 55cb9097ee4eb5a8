#include "core/net/reel.h"

#include "core/geometry/maths.h"
#include "core/net/decisions.h"

#include <algorithm>

namespace botscope {

namespace {

// Past either of these, the ticks between two snapshots are left out.
constexpr int mostTicksBetween = 60 * ticksPerSecond;
constexpr std::size_t mostEntitiesBetween = 4'000'000;

/// For each entity, whether it went from one pose to the other, and did not vanish or appear on the way.
std::vector<bool> whoGlides(const Snapshot& from, const Snapshot& to) {
    std::vector<bool> glides(to.poses.size());
    for (std::size_t i = 0; i < std::min(from.poses.size(), to.poses.size()); ++i) {
        const Pose::Identity& identity = to.poses[i].identity;
        glides[i] = identity == from.poses[i].identity && identity.present && identity.kind <= EntityKind::Enemy;
    }
    for (const Deed& deed : to.deeds) {
        if (deed.tick > from.tick && deed.actor > 0 &&
            (deed.kind == EventKind::Death || deed.kind == EventKind::Respawn)) {
            glides[deed.actor - 1] = false;
        }
    }
    return glides;
}

/// Only motion is interpolated. All else stays as it was last seen.
std::vector<Entity> entitiesBetween(const Snapshot& from, const Snapshot& to, const std::vector<bool>& glides,
                                    Tick tick) {
    std::vector<Entity> entities;
    entities.reserve(to.poses.size());
    for (std::size_t i = 0; i < to.poses.size(); ++i) {
        const Entity end = restore(to.poses[i]);
        const bool existed = i < from.poses.size();
        Entity& one = entities.emplace_back(tick < to.tick && existed ? restore(from.poses[i]) : end);
        if (tick == to.tick) {
            continue;
        }
        one.present = one.present && existed;
        one.target = one.target.index() < to.poses.size() ? one.target : EntityId();
        if (glides[i]) {
            const double share = static_cast<double>(tick - from.tick) / (to.tick - from.tick);
            one.position = lerp(one.position, end.position, share);
            one.heading =
                std::remainder(one.heading + std::remainder(end.heading - one.heading, fullTurn) * share, fullTurn);
        }
    }
    return entities;
}

} // namespace

bool Reel::has(Tick tick) const {
    return std::ranges::any_of(recorded_, [&](TickRange range) { return range.contains(tick); });
}

Result<void> Reel::add(const Sighting& sighting) {
    const Snapshot& snapshot = sighting.snapshot;
    const bool sameRun = recorder_ && sighting.run == last_.run;
    if (sameRun && has(snapshot.tick)) {
        return {};
    }
    if (!sameRun || snapshot.tick < last_.snapshot.tick) {
        const auto finished = finish();
        const auto made = finished ? maker_() : fail(finished);
        if (!made) {
            return fail(made);
        }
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

Result<void> Reel::record(const Sighting& sighting, Tick first) {
    const Snapshot& to = sighting.snapshot;
    const std::vector<bool> glides = whoGlides(last_.snapshot, to);
    auto deed = std::ranges::lower_bound(to.deeds, first, {}, &Deed::tick);
    for (Tick tick = first; tick <= to.tick; tick = tick + 1) {
        Frame frame{sighting.scene, tick, entitiesBetween(last_.snapshot, to, glides, tick)};
        for (; deed != to.deeds.end() && deed->tick == tick; ++deed) {
            frame.events.push_back(restore(*deed));
        }
        for (const std::int64_t total : (tick == to.tick ? to : last_.snapshot).totals) {
            frame.totals.push_back(static_cast<double>(total) / thousandths);
        }
        if (const std::size_t back = to.tick - tick; back < sighting.minds.size()) {
            pasteMind(*sighting.minds[sighting.minds.size() - 1 - back], sighting.agent, frame);
        }
        frame.roundDrawnValues();
        frame.timings.microseconds.fill(std::numeric_limits<double>::quiet_NaN());
        if (auto added = recorder_->add(std::make_shared<const Frame>(std::move(frame))); !added) {
            return added;
        }
    }
    last_ = sighting;
    return {};
}

Result<void> Reel::finish() {
    auto finished = recorder_ ? recorder_->finish() : Result<void>();
    recorder_.reset();
    return finished;
}

} // namespace botscope
