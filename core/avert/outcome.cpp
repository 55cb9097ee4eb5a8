#include "core/avert/outcome.h"

#include "core/analysis/search.h"
#include "core/recording/gaps.h"

#include <ranges>

namespace botscope {
namespace {

/// The agents that pass the test, the nearest first. Those that are dead come last.
std::vector<AgentId> agentsNear(Vec2 place, const Frame& frame, const std::function<bool(TeamId)>& isWanted) {
    std::vector<std::tuple<bool, double, AgentId>> ranked;
    for (const std::uint32_t member : frame.agents()) {
        if (const Entity& body = frame.entities[member]; isWanted(body.team)) {
            ranked.emplace_back(!body.present, distance(place, body.position), frame.members()[member].agent());
        }
    }
    std::ranges::sort(ranked);
    const auto agents = std::views::elements<2>(ranked);
    return {agents.begin(), agents.end()};
}

/// The members of the agent's team that are nearest to the first of the points, or else to the agent.
std::vector<AgentId> alliesConcerned(AgentId agent, std::span<const ObjectId> points, const Frame& frame) {
    constexpr std::size_t mostDeciders = 5;
    const Entity* own = frame.bodyOf(agent);
    if (own == nullptr) {
        return {agent};
    }
    const Vec2 place = points.empty() ? own->position : frame.scene->map.find(points.front())->bounds().centre();
    std::vector<AgentId> allies = agentsNear(place, frame, [&](TeamId team) { return team == own->team; });
    if (points.empty()) {
        std::ranges::stable_partition(allies, [&](AgentId ally) { return ally == agent; });
    }
    allies.resize(std::min(allies.size(), mostDeciders));
    return allies;
}

/// The last tick of the range in which one of the points is taken, or else its first.
Tick lastCapture(const Recording& recording, std::span<const ObjectId> points, TickRange range,
                 const std::stop_token& stop) {
    Tick last = range.from;
    forEachFrame(recording, {range, stop}, [&](const Frame& frame) {
        for (const Event& event : frame.events) {
            const MapObject* point = pointTakenIn(event, *frame.scene);
            if (point != nullptr && std::ranges::count(points, point->id) > 0) {
                last = frame.tick;
            }
        }
    });
    return last;
}

Errors neverHappens(const Recording& recording, const OutcomeQuery& query, const Matches& matches) {
    const Message name = recording.segments().back().scene->plannedNameOf(query.agent);
    const bool isDeath = query.condition == deathCondition;
    Message cause = isDeath ? Message::tr("%1 does not die in this run, so there is nothing to prevent")
                            : Message::tr("\"%2\" never holds for %1, so there is nothing to prevent");
    if (!matches.all.empty()) {
        cause = isDeath ? Message::tr("%1 does not die at tick %3 or later; it last does at tick %4")
                        : Message::tr("\"%2\" does not hold for %1 at tick %3 or later; it last does at tick %4");
    }
    cause = std::move(cause)
                .arg(name)
                .arg(query.condition)
                .arg(query.tick.value)
                .arg(matches.all.empty() ? 0 : matches.all.back().ticks.to.value);
    if (const auto gaps = recording.gapsIn(); !gaps.empty()) {
        cause = Message::tr("%1; but the recording lacks ticks %2").arg(std::move(cause)).arg(listOf(gaps));
    }
    return fail(std::move(cause));
}

} // namespace

bool meansDeath(std::string_view condition) {
    return trimmed(condition) == deathCondition || trimmed(condition) == conditionText(Question::Event, "death");
}

Result<Outcome> findOutcome(const Recording& recording, OutcomeQuery query, const std::stop_token& stop) {
    constexpr double secondsAfterEnd = 30;
    constexpr double usualSeconds = 10;
    if (meansDeath(query.condition)) {
        query.condition = deathCondition;
    }
    const std::vector<Recording::Segment> segments = recording.segments();
    if (Message refusal = whyNoBranch(segments.front().scene->origin); !refusal.empty()) {
        return fail(std::move(refusal));
    }
    RETURN_IF_FAILED(segments.front().scene->findPlannedAgent(query.agent.value));
    const auto matches = findMatches(recording, {query.condition, query.agent}, {.stop = stop});
    RETURN_IF_FAILED(matches);
    RETURN_IF_FAILED(recording.checkReads());
    if (stop.stop_requested()) {
        return cancelled();
    }
    const auto match = std::ranges::find_if(matches->all, [&](const Match& one) { return one.ticks.to >= query.tick; });
    if (match == matches->all.end()) {
        return neverHappens(recording, query, *matches);
    }
    const Tick tick = match->ticks.from;
    const auto frame = recording.requireFrame(tick.value);
    RETURN_IF_FAILED(frame);
    const Tick sceneStart = std::prev(std::ranges::upper_bound(segments, tick, {}, &Recording::Segment::first))->first;
    if (tick <= sceneStart) {
        return fail(Message::tr("it holds from tick %1, where the run or a change of it begins, so no decision comes "
                                "before it")
                        .arg(tick.value));
    }
    Tick earliest = std::max({tick - longestLookBack, sceneStart, recording.firstTick()});
    if (match != matches->all.begin()) {
        earliest = std::max(earliest, std::prev(match)->ticks.to);
    }
    if (const auto gaps = recording.gapsIn({earliest, tick}); !gaps.empty()) {
        earliest = std::min(gaps.back().to + ticksBetweenKeyframes, tick - 1);
    }
    const auto condition = Condition::compile(query.condition, *(*frame)->scene);
    RETURN_IF_FAILED(condition);
    const std::vector<ObjectId> points = condition->pointsAsked();
    if (!points.empty()) {
        // From before that, the loss could be avoided by never taking the point.
        earliest = lastCapture(recording, points, {earliest, tick - 1}, stop);
    }
    // The death of a lone agent ends the run, which must not count as preventing anything.
    const bool isOfTeam = (query.isOfTeam || !points.empty()) && (*frame)->scene->plannedAgentCount() > 1;
    const std::string_view text = trimmed(query.condition);
    const bool isOnlyLoss = !points.empty() && text.starts_with("lost(") && text.find(')') == text.size() - 1;
    const Entity* body = (*frame)->bodyOf(query.agent);
    const bool endsRun = body != nullptr && !body->present && recording.lastTick() <= tick + 1;
    return Outcome{.agent = query.agent,
                   .condition = query.condition,
                   .tick = tick,
                   .until = tick + ticksIn(query.seconds.value_or(endsRun ? secondsAfterEnd : usualSeconds)),
                   .earliest = earliest,
                   .mustLive = !isOfTeam,
                   .deciders = isOfTeam ? alliesConcerned(query.agent, points, **frame) : std::vector{query.agent},
                   .scene = (*frame)->scene,
                   .lostPoint = isOnlyLoss ? points.front() : ObjectId()};
}

std::optional<OutcomeQuery> queryAbout(const Event& event, const Frame& frame) {
    const Entity* actor = frame.find(event.actor);
    if (const MapObject* point = pointTakenIn(event, *frame.scene); point != nullptr && actor != nullptr) {
        const std::vector<AgentId> losers =
            agentsNear(event.at, frame, [&](TeamId team) { return team != actor->team; });
        if (losers.empty()) {
            return std::nullopt;
        }
        return OutcomeQuery{.agent = losers.front(),
                            .condition = conditionText(Question::Lost, point->title().text()),
                            .tick = frame.tick};
    }
    const EventKind& kind = frame.scene->eventKind(event.kind);
    const auto isAgent = [&](EntityId id) { return id.valid() && frame.memberOf(AgentId(id.value)) != nullptr; };
    // Who is shot at or bitten is the one who wishes it away. Of a death, that is the actor.
    if (isAgent(event.target) && !(kind.effect == Effect::Dies && isAgent(event.actor))) {
        return OutcomeQuery{AgentId(event.target.value), conditionText(Question::TargetOf, kind.key), frame.tick};
    }
    if (isAgent(event.actor)) {
        return OutcomeQuery{AgentId(event.actor.value), conditionText(Question::ActorOf, kind.key), frame.tick};
    }
    return std::nullopt;
}

} // namespace botscope
