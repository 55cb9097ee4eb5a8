#include "core/experiment/batch_file.h"
#include "core/experiment/resuming.h"
#include "core/experiment/summary.h"
#include "tests/support/batches.h"
#include "tests/support/recorded.h"

#include <numeric>

using namespace botscope;
using namespace botscope::test;

namespace {

ExperimentPlan matches(std::uint64_t lastSeed = 5) {
    return planOf({.size = 120,
                   .options = {&game("domination")},
                   .lastSeed = lastSeed,
                   .lastTick = Tick(1200),
                   .swapSides = true});
}

} // namespace

class ExperimentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void intervalsAreThoseOfTheTables() {
        // Student's own example: the extra sleep of ten patients under one drug, less that under another.
        const Estimate sleep = estimateMean(std::array{1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4});
        VERIFY_NEAR(sleep.low, 0.7001, 1e-4);
        VERIFY_NEAR(sleep.high, 2.4599, 1e-4);
        VERIFY_NEAR(sleep.p, 0.002833, 1e-6);
        const Estimate share = estimateShare(std::vector(10, 1.0));
        VERIFY_NEAR(share.low, 0.7225, 1e-4);
        VERIFY_NEAR(share.high, 1.0, 1e-9);
        QVERIFY(!estimateMean(std::array{5.0}).significant() && !estimateMean(std::array{0.0, 0.0}).significant());
    }

    void aMapAgainstItselfTellsWhichSideItFavours() {
        Map map{.bounds = {{0, 0}, {200, 60}}};
        map.add(Marker{ObjectKind::Spawn, {10, 30}, Team::Red});
        map.add(Marker{ObjectKind::Spawn, {190, 30}, Team::Blue});
        map.add(Marker{ObjectKind::DominationPoint, {180, 30}}, "Blue's door");
        map.add(Marker{ObjectKind::DominationPoint, {100, 30}}, "Walled in");
        map.add(House{{100, 30}, {16, 16}});
        const ExperimentPlan plan = planOf({.map = std::make_shared<const Map>(map),
                                            .options = {&game("domination")},
                                            .lastSeed = 8,
                                            .lastTick = Tick(900),
                                            .selfPlay = true});
        const Batch batch = done(plan);
        const Summary summary = Summary::of(batch);
        QCOMPARE(batch.trials.size(), 8U);
        VERIFY_CONTAINS(
            summary.headline(),
            "The map favours blue. Red wins 0% of the matches (95% interval 0 to 32.4), and blue 100% (8 seeds).");

        // A point scores one a second, so the time that blue held it is blue's score.
        const Sides& sides = *summary.sides;
        QCOMPARE(plain(sides.points[0].name), "Blue's door");
        VERIFY_NEAR(sides.points[0].seconds[1], sides.scores[1].mean + 0.5, 0.5);
        QVERIFY((sides.points[1].shares == std::array{0.0, 0.0, 1.0}));
        VERIFY_NEAR(sides.points[2].shares[1], sides.points[0].shares[1] / 2, 1e-9);
        const auto visitsOfLeftEdge = [&](Team team) {
            const Heat& heat = batch.sides.heat[static_cast<std::size_t>(team)];
            std::uint64_t visits = 0;
            for (std::size_t cell = 0; cell < heat.visits.size(); ++cell) {
                visits += cell % Heat::side < Heat::side / 8 ? heat.visits[cell] : 0;
            }
            return visits;
        };
        QVERIFY(visitsOfLeftEdge(Team::Red) > 0 && visitsOfLeftEdge(Team::Blue) == 0);
        QCOMPARE(formatBatch(must(parseBatch(formatBatch(batch, true))), true), formatBatch(batch, true));
    }

    void teamsThatDifferSayNothingOfTheMapAndALeadIsCalledOne() {
        ExperimentRequest request{.size = 120, .options = {&game("domination")}, .lastSeed = 3, .lastTick = Tick(1200)};
        VERIFY_CONTAINS(Summary::of(done(planOf(request))).sides->verdict(), "does not tell whether the map is fair");
        request.versus = {"veteran"};
        VERIFY_CONTAINS(Summary::of(done(planOf(request))).headline(), "What is compared is the lead");
    }

    void anIntervalMissesTheTruthOnceInTwenty() {
        Random random({1}, "coverage");
        int misses = 0;
        for (int i = 0; i < 2000; ++i) {
            std::array<double, 8> values{};
            std::ranges::generate(values, [&] { return random.unit() + random.unit() + random.unit() - 1.5; });
            misses += estimateMean(values).significant() ? 1 : 0;
        }
        VERIFY_NEAR(misses, 100, 30);
    }

    void aRunIsTheOneThatItsSeedGivesAlone() {
        const Batch batch = done(matches());
        QCOMPARE(batch.trials.size(), 10U);
        const Map map = must(generateMap(game("domination"), {3}, 120));
        const Trial& swapped = batch.trials[5];
        QVERIFY((swapped.key == TrialKey{3, 0, true}));
        Recorded alone(scenario(map, {&game("domination"), {3}, {{"rookie"}, {"classic"}}}), 1200);
        QCOMPARE(swapped.hash.hex(), alone.hash.hex());
        QCOMPARE(swapped.ownScore(), alone.at(1200).totals[1]);
        const auto visits = std::accumulate(batch.heat[0].visits.begin(), batch.heat[0].visits.end(), 0ULL);
        QVERIFY(visits > 2000 && visits <= 4000);
    }

    void shardsMergeIntoTheSingleRunOrSayWhyNot() {
        const ExperimentPlan plan = matches();
        std::vector<Batch> shards;
        for (const std::uint32_t index : {3, 1, 2}) {
            shards.push_back(must(parseBatch(formatBatch(done(plan, {index, 3}), true))));
        }
        const std::vector<std::string> names{"c", "a", "b"};
        QCOMPARE(formatBatch(must(mergeShards(shards, names)), true), formatBatch(done(plan, {}, 1), true));
        VERIFY_CONTAINS(mergeShards(std::span(shards).first(2), names), "shard 2/3 is missing");
        shards[2].trials.pop_back();
        VERIFY_CONTAINS(mergeShards(shards, names), "b: it is incomplete");
        shards[2] = shards[1];
        VERIFY_CONTAINS(mergeShards(shards, names), "it is shard 1/3, and so is a");
        shards[2] = done(matches(4), {2, 3});
        VERIFY_CONTAINS(mergeShards(shards, names), "another experiment");
    }

    void anInterruptedBatchResumes() {
        const Scratch scratch;
        const Path file = scratch.path("results.json");
        const ExperimentPlan plan = matches();
        Diagnostics warnings;
        Batch first{plan};
        const std::stop_source stop;
        must(runKeeping(first, 1, file, stop.get_token(),
                        [&] { std::ignore = first.trials.size() == 3 && stop.request_stop(); }));
        VERIFY_CONTAINS(resumeOrBegin(matches(4), {}, file, warnings), "another batch that is unfinished");
        Batch second = must(resumeOrBegin(plan, {}, file, warnings));
        int runs = 0;
        must(runKeeping(second, 2, file, {}, [&] { ++runs; }));
        QCOMPARE(runs, 7);
        QCOMPARE(scratch.read("results.json"), formatBatch(done(plan), true));

        second.trials.front().hash = {1};
        must(saveBatch(second, file));
        QVERIFY(must(resumeOrBegin(plan, {}, file, warnings)).trials.empty());
        VERIFY_CONTAINS(warnings, "simulate differently");
    }

    void aRunThatFailsLeavesTheOthers() {
        Map map{.bounds = {{0, 0}, {15, 15}}};
        ExperimentRequest request{
            .map = std::make_shared<const Map>(map), .lastSeed = 2, .lastTick = Tick(60), .sweptRule = "radius"};
        must(request.setSweptValues("0.5..1:0.5, 10"));
        const Batch batch = done(planOf(request));
        const Summary summary = Summary::of(batch);
        QCOMPARE(summary.variants[1].name, "radius=1");
        QVERIFY(summary.variants[1].failed == 0 && summary.variants[2].failed == 2);
        VERIFY_CONTAINS(summary.comparisons[1].verdict(), "Too few seeds");
        QCOMPARE(formatBatch(must(parseBatch(formatBatch(batch, true))), true), formatBatch(batch, true));
    }

    void theVerdictIsPlainAndRequirementsFollowIt() {
        const auto against = [](const char* tree) {
            return Summary::of(
                done(planOf({.options = {.squads = {{"wanderer"}}}, .lastSeed = 10, .versus = SquadChoice{tree}})));
        };
        VERIFY_CONTAINS(against("wanderer").comparisons[0].verdict(),
                        "No significant difference between wanderer (A) and wanderer (B): 0 points");
        const Summary summary = against("classic");
        VERIFY_CONTAINS(summary.comparisons[0].verdict(), "classic is better than wanderer, by ");
        QVERIFY(must(Requirement::parse("Ratio < 0.5")).check(summary));
        VERIFY_CONTAINS(must(Requirement::parse("difference_high>=0")).check(summary),
                        "is not met: difference_high is -");
        VERIFY_CONTAINS(must(Requirement::parse("win_rate>0")).check(summary), "has no win_rate");
        VERIFY_CONTAINS(Requirement::parse("luck>1"), "there is no figure");
    }

    void badRequestsAreRefused() {
        ExperimentRequest request;
        Diagnostics warnings;
        for (const char* seeds : {"", "5..1", "-1..3", "1..x", "1...3"}) {
            VERIFY_CONTAINS(request.setSeeds(seeds), "not a range of seeds");
        }
        VERIFY_CONTAINS(request.setSweptValues("0..1000"), "32 values at most");
        VERIFY_CONTAINS(Shard::parse("0/3"), "counted from 1");
        VERIFY_CONTAINS(ExperimentPlan::of({.lastSeed = ~0ULL}, warnings), "runs at most");
        VERIFY_CONTAINS(ExperimentPlan::of({.swapSides = true}, warnings), "no sides");
        VERIFY_CONTAINS(ExperimentPlan::of({.versus = SquadChoice{"clasic"}}, warnings), "classic");
    }

    void theVeteransBeatTheClassics() {
        const Summary survival = Summary::of(
            done(planOf({.options = {.squads = {{"veteran"}}}, .lastSeed = 6, .versus = SquadChoice{"classic"}})));
        QVERIFY(survival.comparisons[0].ratio > 1.5);
        const Summary domination = Summary::of(done(planOf(
            {.options = {&game("domination"), {}, {{"veteran"}, {"classic"}}}, .lastSeed = 8, .swapSides = true})));
        QVERIFY(domination.variants[0].winRate.mean >= 0.7);
    }

    void equalValuesProveNothingUntilThereAreSix() {
        for (const double value : {10.0, -0.1}) {
            const Estimate two = estimateMean(std::vector(2, value));
            QVERIFY(!two.significant() && std::isnan(two.low) && two.p == 0.5);
            QVERIFY(!estimateMean(std::vector(5, value)).significant());
            const Estimate six = estimateMean(std::vector(6, value));
            QVERIFY(six.significant() && six.p == 0.03125);
        }
        QVERIFY(!estimateMean(std::array{0.3, 0.1 + 0.2, 0.3}).significant());
        const Comparison comparison{"classic", "idle", {}, estimateMean(std::vector(2, 10.0))};
        QCOMPARE(comparison.verdict().text(),
                 "Too few seeds to compare classic with idle: the difference is 10 points with each of the 2. "
                 "Points above 0 speak for classic.");
    }

    void theIntervalOfAShareStaysWithinZeroAndOne() {
        for (std::size_t count = 1; count < 200; ++count) {
            QVERIFY(estimateShare(std::vector(count, 0.0)).low == 0);
            QVERIFY(estimateShare(std::vector(count, 1.0)).high == 1);
        }
    }
};

BOTSCOPE_SUITE(experiment, ExperimentTest)
#include "experiment_test.moc"
