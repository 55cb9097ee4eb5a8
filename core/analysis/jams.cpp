#include "core/analysis/jams.h"

#include "core/frame/naming.h"

#include <set>

namespace botscope {
namespace {

// docs/experiments.md states these.
constexpr double shortestWaitSeconds = 3;
constexpr double mostWaitMetres = 3;
constexpr double waitInSecondsOfWalking = 0.6;
constexpr double jamMetres = 15;

/// How far an agent may get in one wait. Slow agents do not get that far even when nobody holds them up.
double waitMetresIn(const Scene& scene) {
    const auto speed = std::ranges::find(scene.rules, scene.game + ".speed", &RuleSetting::name);
    return speed != scene.rules.end() ? std::min(mostWaitMetres, waitInSecondsOfWalking * speed->value)
                                      : mostWaitMetres;
}

Message linkToEntity(EntityId id, const Frame& frame) {
    const Thing thing = Thing::entity(id.value);
    return Message::link(nameOf(thing, frame), thing.value);
}

/// Waits that are being gathered into one jam.
struct Gathering {
    Wait span;
    std::set<AgentId> agents;
    Vec2 sum;
    double count = 0;

    Vec2 middle() const { return sum / count; }

    void add(const Wait& wait) {
        span.ticks.to = std::max(span.ticks.to, wait.ticks.to);
        span.to = std::max(span.to, wait.to);
        agents.insert(wait.agent);
        sum += wait.at;
        ++count;
    }

    Jam jam() const {
        const Vec2 at = rounded(middle(), 1);
        Message text =
            agents.size() == 1
                ? Message::tr("%1 is held up by %2 for %3 s, near %4").arg(span.name).arg(span.other)
                : Message::tr("%2 agents, first %1, are jammed for %3 s, near %4").arg(span.name).arg(agents.size());
        return {span,
                std::move(text).arg(rounded(span.to - span.from, tenths)).arg(describePlace(std::array{at.x, at.y}))};
    }
};

} // namespace

bool isHeldUp(const Frame& frame, std::size_t place) {
    const Mind& mind = frame.minds[place];
    return mind.hindrances.count > 0 && mind.intent == Intent::Moves;
}

Wait beginWait(const Frame& frame, std::size_t place) {
    const Member& agent = frame.members()[place];
    return {.agent = agent.agent(),
            .name = linkToEntity(agent.id, frame),
            .other = linkToEntity(frame.hindrances[frame.minds[place].hindrances].front().by, frame),
            .at = frame.entities[place].position,
            .ticks = {frame.tick, frame.tick},
            .from = frame.seconds,
            .to = frame.seconds};
}

void JamWatch::watch(const Frame& frame, std::size_t place, Wait& wait) {
    constexpr double longestPauseSeconds = 0.5;
    if (!isHeldUp(frame, place)) {
        return;
    }
    if (frame.scene != scene_) {
        scene_ = frame.scene;
        waitMetres_ = waitMetresIn(*scene_);
    }
    if (frame.seconds - wait.to > longestPauseSeconds ||
        distanceSquared(wait.at, frame.entities[place].position) > square(waitMetres_)) {
        close(wait);
        wait = beginWait(frame, place);
    }
    wait.ticks.to = frame.tick;
    wait.to = frame.seconds;
}

void JamWatch::close(const Wait& wait) {
    constexpr std::size_t mostWaits = 200'000;
    if (rounded(wait.to - wait.from, tenths) >= shortestWaitSeconds && waits_.size() < mostWaits) {
        waits_.push_back(wait);
    }
}

std::vector<Jam> JamWatch::jams() const {
    constexpr double longestLullSeconds = 2;
    std::vector<Wait> waits = waits_;
    std::ranges::stable_sort(waits, {}, [](const Wait& wait) { return std::pair(wait.ticks.from, wait.agent); });
    std::vector<Gathering> all;
    std::vector<std::size_t> lasting;
    for (const Wait& wait : waits) {
        std::erase_if(lasting, [&](std::size_t i) { return all[i].span.to + longestLullSeconds < wait.from; });
        auto near = std::ranges::find_if(lasting,
                                         [&](std::size_t i) { return distance(all[i].middle(), wait.at) < jamMetres; });
        if (near == lasting.end()) {
            near = lasting.insert(near, all.size());
            all.push_back({wait});
        }
        all[*near].add(wait);
    }
    std::vector<Jam> found;
    std::ranges::transform(all, std::back_inserter(found), &Gathering::jam);
    return found;
}

} // namespace botscope
