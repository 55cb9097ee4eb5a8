#include "core/experiment/batch.h"

#include "core/base/thread_pool.h"
#include "core/experiment/own_game.h"
#include "core/experiment/summary.h"
#include "core/sim/simulation.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <mutex>

namespace botscope {

namespace {

constexpr auto keyOf = &Trial::key;

std::size_t cellOf(Vec2 point, const Rect& bounds) {
    const auto index = [](double share) {
        return static_cast<std::size_t>(std::clamp(share * Heat::side, 0.0, Heat::side - 1.0));
    };
    return index((point.y - bounds.min.y) / bounds.height()) * Heat::side +
           index((point.x - bounds.min.x) / bounds.width());
}

/// The agents of the team under test.
struct Subjects {
    std::size_t first = 0;
    std::size_t count = 0;

    bool contains(std::size_t agent) const { return agent - first < count; }
};

void trace(const Frame& frame, std::array<Heat, 2>& bySquad) {
    const Rect& bounds = frame.scene->map.bounds;
    const auto count = [&](std::size_t place, std::vector<std::uint64_t> Heat::* counts) {
        if (const SquadId squad = frame.members()[place].squad; squad.valid() && squad.index() < bySquad.size()) {
            ++(bySquad[squad.index()].*counts)[cellOf(frame.entities[place].position, bounds)];
        }
    };
    if (frame.tick.value % (ticksPerSecond / 4) == 0) {
        for (const std::uint32_t place : frame.agents()) {
            if (frame.entities[place].present) {
                count(place, &Heat::visits);
            }
        }
    }
    for (const Event& event : frame.events) {
        const auto actor = frame.placeOf(event.actor);
        if (actor && frame.scene->eventKind(event.kind).effect == Effect::Dies) {
            count(*actor, &Heat::deaths);
        }
    }
}

/// A frame has the points in the order of the map.
void countOwners(const Frame& frame, KindId pointKind, SideTally& tally) {
    constexpr auto nobody = static_cast<std::size_t>(Team::None);
    std::size_t point = 0;
    for (const Entity& entity : frame.entities) {
        if (entity.kind != pointKind) {
            continue;
        }
        const std::size_t owner = entity.team.valid() ? std::min(entity.team.index(), nobody) : nobody;
        ++tally.allPoints[owner];
        if (point < tally.points.size()) {
            ++tally.points[point][owner];
        }
        ++point;
    }
}

void addHeld(HeldTicks& sum, const HeldTicks& more) {
    std::ranges::transform(sum, more, sum.begin(), std::plus());
}

std::optional<Trial> play(const Scenario& scenario, const TrialKey& key, Tick last, SideTally& tally,
                          const std::stop_token& stop) {
    const Scene& scene = *scenario.scene;
    const Subjects subjects{key.swapped ? scene.squads.front().size : 0, scene.squads[key.swapped ? 1 : 0].size};
    Simulation simulation(scenario);
    simulation.runUnwatched();
    Detector detector;
    const KindId pointKind = scene.findKind(objectKindNames[ObjectKind::DominationPoint]);
    while (simulation.tick() < last && !simulation.finished()) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        simulation.step();
        const Frame frame = simulation.frame();
        detector.see(frame);
        trace(frame, tally.heat);
        countOwners(frame, pointKind, tally);
    }
    tally.runs = 1;
    tally.ticks = static_cast<std::uint64_t>(simulation.tick().value);
    Trial trial{key, simulation.tick(), simulation.hash(), scoresOf(scene, simulation.totals())};
    countFindings(detector.findings(), [&](AgentId agent) { return subjects.contains(agent.index()); }, trial);
    return trial;
}

} // namespace

void countFindings(std::span<const Finding> findings, const std::function<bool(AgentId)>& isUnderTest, Trial& trial) {
    for (const Finding& finding : findings) {
        if (!isUnderTest(finding.agent)) {
            continue;
        }
        ++trial.findings[static_cast<std::size_t>(finding.kind)];
        if (!trial.findingAgent.valid() && finding.kind != FindingKind::NeverRuns) {
            trial.findingTick = finding.ticks.from;
            trial.findingAgent = finding.agent;
        }
    }
}

std::array<double, 2> scoresOf(const Scene& scene, std::span<const double> totals) {
    std::array<double, 2> scores{};
    for (std::size_t i = 0; i < totals.size(); ++i) {
        const std::size_t squad =
            std::ranges::find(scene.squads, scene.totals[i].team, &Squad::team) - scene.squads.begin();
        if (scene.totals[i].key == "score" && squad < scores.size()) {
            scores[squad] = totals[i];
        }
    }
    return scores;
}

Heat& Heat::operator+=(const Heat& more) {
    assert(visits.size() == more.visits.size() && deaths.size() == more.deaths.size());
    std::ranges::transform(visits, more.visits, visits.begin(), std::plus());
    std::ranges::transform(deaths, more.deaths, deaths.begin(), std::plus());
    return *this;
}

SideTally& SideTally::operator+=(const SideTally& more) {
    runs += more.runs;
    ticks += more.ticks;
    heat[0] += more.heat[0];
    heat[1] += more.heat[1];
    addHeld(allPoints, more.allPoints);
    points.resize(std::max(points.size(), more.points.size()));
    for (std::size_t i = 0; i < more.points.size(); ++i) {
        addHeld(points[i], more.points[i]);
    }
    return *this;
}

bool Batch::isSure() const {
    const std::size_t runsOfSeed = plan.variants.size() * (plan.swapSides ? 2 : 1);
    return plan.untilSure && trials.size() % runsOfSeed == 0 &&
           Summary::of(*this).comparisons.front().difference.significant();
}

std::vector<TrialKey> Batch::missing() const {
    if (isSure()) {
        return {};
    }
    std::vector<TrialKey> keys = plan.trials(shard);
    std::erase_if(keys, [&](const TrialKey& key) { return std::ranges::binary_search(trials, key, {}, keyOf); });
    return keys;
}

std::optional<Trial> runTrial(const ExperimentPlan& plan, const TrialKey& key, SideTally& tally,
                              const std::stop_token& stop) {
    try {
        if (plan.ownGame) {
            return runOwnGame(plan, key, stop);
        }
        const auto scenario = plan.scenarioOf(key);
        if (!scenario) {
            return Trial{.key = key, .failure = scenario.error().front().message()};
        }
        tally.points.resize(plan.fixedPoints().size());
        return play(*scenario, key, plan.lastTick, tally, stop);
    } catch (const std::exception& problem) {
        tally = {};
        return Trial{.key = key, .failure = Message::tr("the run broke off: %1").arg(problem.what())};
    }
}

void runBatch(Batch& batch, int jobs, const std::stop_token& stop, const std::function<void()>& progress) {
    assert(jobs >= 1);
    const std::vector<TrialKey> keys = batch.missing();
    std::mutex mutex;
    std::stop_source enough;
    const std::stop_callback passOn(stop, [&] { enough.request_stop(); });
    const auto take = [&](Trial trial, const SideTally& tally) {
        batch.heat[trial.key.variant] += tally.heat[trial.key.swapped ? 1 : 0];
        if (batch.plan.hasOpponent()) {
            batch.sides += tally;
        }
        batch.trials.insert(std::ranges::upper_bound(batch.trials, trial.key, {}, keyOf), std::move(trial));
        progress();
    };
    // Those of a sequential test that wait for earlier ones, by their places among the keys.
    std::map<std::size_t, std::pair<Trial, SideTally>> waiting;
    std::size_t next = 0;
    const auto runOne = [&](std::size_t index) {
        SideTally tally;
        auto trial =
            enough.stop_requested() ? std::nullopt : runTrial(batch.plan, keys[index], tally, enough.get_token());
        if (!trial) {
            return;
        }
        const std::scoped_lock lock(mutex);
        if (!batch.plan.untilSure) {
            take(std::move(*trial), tally);
            return;
        }
        waiting.try_emplace(index, std::move(*trial), std::move(tally));
        for (; waiting.contains(next) && !enough.stop_requested(); ++next) {
            auto due = waiting.extract(next);
            take(std::move(due.mapped().first), due.mapped().second);
            if (batch.isSure()) {
                enough.request_stop();
            }
        }
    };
    ThreadPool pool(std::min<std::size_t>(jobs - 1, keys.size())); // This thread is one of the jobs.
    pool.forEach(keys.size(), runOne, 1);
}

bool reproduces(const Batch& batch, const ExperimentPlan& plan) {
    if (batch.trials.empty()) {
        return true;
    }
    SideTally unused;
    return runTrial(plan, batch.trials.front().key, unused, {})->hash == batch.trials.front().hash;
}

Result<Batch> mergeShards(std::span<const Batch> shards, std::span<const std::string> names) {
    assert(!shards.empty() && shards.size() == names.size());
    Batch whole{shards.front().plan};
    const std::uint32_t count = shards.front().shard.count;
    const Hash fingerprint = whole.plan.fingerprint();
    std::map<std::uint32_t, std::size_t> seen;
    for (std::size_t i = 0; i < shards.size(); ++i) {
        const Batch& part = shards[i];
        Message fault;
        if (part.plan.fingerprint() != fingerprint || part.shard.count != count) {
            fault =
                Message::tr(
                    "it belongs to another experiment than %1: the map, trees, rules, seeds or number of shards differ")
                    .arg(names.front());
        } else if (const auto [earlier, isNew] = seen.emplace(part.shard.index, i); !isNew) {
            fault = Message::tr("it is shard %1, and so is %2").arg(part.shard.text()).arg(names[earlier->second]);
        } else if (const std::size_t missing = part.missing().size(); missing > 0) {
            fault = Message::tr("it is incomplete; run its command again to finish it. Runs missing: %1").arg(missing);
        }
        if (!fault.empty()) {
            return Errors(inFile({error(fault)}, names[i]));
        }
        whole.trials.insert(whole.trials.end(), part.trials.begin(), part.trials.end());
        for (std::size_t variant = 0; variant < whole.heat.size(); ++variant) {
            whole.heat[variant] += part.heat[variant];
        }
        whole.sides += part.sides;
    }
    for (std::uint32_t index = 1; index <= count; ++index) {
        if (!seen.contains(index)) {
            return fail(Message::tr("shard %1 is missing").arg(Shard{index, count}.text()));
        }
    }
    std::ranges::sort(whole.trials, {}, keyOf);
    return whole;
}

} // namespace botscope
