#include "core/experiment/batch_file.h"
#include "core/experiment/summary.h"
#include "tests/support/batches.h"
#include "tests/support/sequential_trials.h"

using namespace botscope;
using namespace botscope::test;

namespace {

Result<ExperimentPlan> untilSure(const char* first, std::optional<SquadChoice> second, std::uint64_t lastSeed) {
    Diagnostics warnings;
    return ExperimentPlan::of({.options = {.squads = {{first}}},
                               .lastSeed = lastSeed,
                               .lastTick = Tick(15000),
                               .versus = std::move(second),
                               .untilSure = true},
                              warnings);
}

} // namespace

class SequentialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void equalTreesAreCalledDifferentInUnderOneComparisonOfTwenty() {
        for (const Noise noise : {normalNoise, longTailedNoise, skewedNoise, rareNoise}) {
            const double wrong = SequentialTrials::of(noise, 0, 300, 2000).decided();
            QVERIFY2(wrong < 0.05, qPrintable(QString::number(wrong)));
        }
        // The usual interval, if it is looked at as often, does not keep that promise.
        QVERIFY(SequentialTrials::of(normalNoise, 0, 300, 200, estimateMean).decided() > 0.25);
    }

    void aRealDifferenceIsFoundAndALargeOneSoon() {
        const SequentialTrials large = SequentialTrials::of(normalNoise, 1, 300, 500);
        QVERIFY(large.forFirst > 0.999 && large.meanSeeds < 30);
        const SequentialTrials small = SequentialTrials::of(normalNoise, -0.3, 300, 500);
        QVERIFY(small.forSecond > 0.95 && small.forFirst == 0);
    }

    void theIntervalAndThePValueAgree() {
        Random random({2}, "agreement");
        std::vector<double> values(fewestSequentialValues - 1, 0);
        for (int more = 0; more < 400; ++more) {
            values.push_back(0.2 + normalNoise(random));
            const Estimate estimate = estimateMeanSequentially(values);
            QCOMPARE(estimate.significant(), estimate.p < 0.05);
            QVERIFY(estimate.low < estimateMean(values).low);
        }
    }

    void aBatchStopsAtTheSameSeedWithAnyNumberOfJobs() {
        const ExperimentPlan plan = must(untilSure("classic", SquadChoice{"tutorial"}, 500));
        const Batch batch = done(plan, {}, 1);
        QVERIFY(batch.isSure() && batch.missing().empty() && batch.trials.size() < 100);
        QCOMPARE(formatBatch(done(plan, {}, 4), true), formatBatch(batch, true));
        VERIFY_CONTAINS(Summary::of(batch).headline(), "classic is better than tutorial");
        VERIFY_CONTAINS(Summary::of(batch).headline(), "stopped as soon as it was sure");

        const Scratch folder;
        const Batch loaded = must(loadBatch(folder.write("results.json", formatBatch(batch, true))));
        QVERIFY(loaded.isSure());
        QCOMPARE(Summary::of(loaded).headline().text(), Summary::of(batch).headline().text());
    }

    void withoutADifferenceItPlaysAllSeeds() {
        const Batch batch = done(must(untilSure("wanderer", SquadChoice{"wanderer"}, 25)));
        QVERIFY(!batch.isSure() && batch.trials.size() == 50);
        VERIFY_CONTAINS(untilSure("wanderer", std::nullopt, 25), "two things");
        VERIFY_CONTAINS(untilSure("wanderer", SquadChoice{"classic"}, 19), "needs 20 seeds or more");
    }
};

BOTSCOPE_SUITE(sequential, SequentialTest)
#include "sequential_test.moc"
