#include "core/experiment/summary.h"
#include "core/tuning/tuned_tree.h"
#include "core/tuning/tuning.h"
#include "tests/support/batches.h"
#include "tests/support/planted.h"

using namespace botscope;
using namespace botscope::test;

namespace {

struct Tunable {
    Result<TuningPlan> planFor(const std::vector<std::string>& ranges, std::size_t runs = 200) const {
        TuningRequest request{.experiment = {.map = std::make_shared<const Map>(strollMap()),
                                             .options = {.squads = {{toUtf8(file)}}},
                                             .lastSeed = 12,
                                             .lastTick = Tick(1800)},
                              .runs = runs};
        for (const std::string& text : ranges) {
            const auto range = ParameterRange::parse(text);
            RETURN_IF_FAILED(range);
            request.ranges.push_back(*range);
        }
        Diagnostics warnings;
        return TuningPlan::of(request, warnings);
    }

    Scratch folder;
    Path file = folder.write("tree.xml", tunableTree());
};

TuningReport tuned(const TuningPlan& plan, int jobs = 2) {
    RunBook book(plan, {}, jobs);
    return must(tune(plan, book));
}

bool areAlike(const TuningReport& one, const TuningReport& other) {
    return one.best == other.best && one.difference.mean == other.difference.mean &&
           one.searchRuns == other.searchRuns &&
           std::ranges::equal(one.contenders, other.contenders, {}, &Contender::gain, &Contender::gain);
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFindsTheKnownBestAndProvesItOnOtherSeeds() {
        const Tunable tree;
        const TuningPlan plan = must(tree.planFor({"aim=0..10", "tree.gear=1..5", "lazy=0..1"}, 600));
        const TuningReport report = tuned(plan);
        VERIFY_NEAR(report.best[0], 7, 0.5);
        QVERIFY(report.best[1] == 3 && report.best[2] == 0);
        VERIFY_CONTAINS(report.verdict(), "The tuned tree gains");
        VERIFY_CONTAINS(report.verdict(), "on seeds 13 to 32, which the search never saw");

        // An experiment of the written tree against the old one, on those seeds, gives the same figures.
        Diagnostics warnings;
        must(saveTunedTree(plan, report.best, tree.folder.path("tuned.xml"), warnings));
        const Batch batch = done(planOf({.map = plan.experiment.map,
                                         .options = {.squads = {{toUtf8(tree.folder.path("tuned.xml"))}}},
                                         .firstSeed = 13,
                                         .lastSeed = 32,
                                         .lastTick = Tick(1800),
                                         .versus = SquadChoice{toUtf8(tree.file)}}));
        const Estimate checked = Summary::of(batch).comparisons[0].difference;
        QCOMPARE(report.difference.mean, checked.mean);
        QCOMPARE(report.difference.low, checked.low);
    }

    void poorSettingsAreDroppedAfterFewSeeds() {
        const TuningReport report = tuned(must(Tunable().planFor({"aim=0..10"}, 300)));
        const auto winner = std::ranges::find_if(report.contenders, &Contender::hasWon);
        QVERIFY(3 * report.contenders.front().seeds <= winner->seeds);
    }

    void aParameterWithoutEffectGivesNoGain() {
        const Tunable tree;
        const TuningPlan plan = must(tree.planFor({"idle=0..1"}, 60));
        const TuningReport report = tuned(plan);
        QVERIFY(report.difference.mean == 0 && report.difference.low == 0 && report.difference.high == 0);
        VERIFY_CONTAINS(report.verdict(), "No gain");
        QCOMPARE(must(tunedTreeText(plan, report.best)), tunableTree());
    }

    void onlyTheDefaultsOfTheFileChange() {
        const TuningPlan plan = must(Tunable().planFor({"aim=0..10", "lazy=0..1"}));
        QString expected = QString::fromStdString(tunableTree());
        expected.replace("default='2'", "default='6.25'").replace("default='true'", "default='false'");
        QCOMPARE(must(tunedTreeText(plan, {6.25, 0})), expected.toStdString());
    }

    void itKeepsToItsRunsAndItsRanges() {
        const Tunable tree;
        for (const std::size_t runs : {8, 9, 13, 30, 75, 140}) {
            const TuningReport report = tuned(must(tree.planFor({"aim=3.5..4", "gear=1.5..4.5"}, runs)));
            QVERIFY(report.searchRuns <= runs && !report.contenders.empty());
            for (const Contender& one : report.contenders) {
                const Setting& values = one.setting;
                const bool isWithin = values[0] >= 3.5 && values[0] <= 4 && std::set{2., 3., 4.}.contains(values[1]);
                QVERIFY(isWithin || values == report.plan.start());
            }
        }
    }

    void neitherThreadsNorAnInterruptionChangeTheResult() {
        const Tunable tree;
        const TuningPlan plan = must(tree.planFor({"aim=0..10", "gear=1..5"}));
        const TuningReport whole = tuned(plan, 1);
        QVERIFY(areAlike(tuned(plan, 4), whole));

        const Path file = tree.folder.path("runs.json");
        RunBook first(plan, file, 2);
        std::stop_source stop;
        QVERIFY(!tune(plan, first, stop.get_token(), [&](const TuningReport& soFar) {
            if (soFar.runsDone >= 70) {
                stop.request_stop();
            }
        }));
        RunBook second(plan, file, 2);
        Diagnostics warnings;
        must(second.resume(warnings));
        QVERIFY(second.size() >= 70 && warnings.empty());
        QVERIFY(areAlike(must(tune(plan, second)), whole));
    }

    void aFileOfRunsThatDoesNotFitIsNotUsed() {
        const Tunable tree;
        const TuningPlan plan = must(tree.planFor({"aim=0..10"}, 8));
        const Path file = tree.folder.path("runs.json");
        RunBook book(plan, file, 1);
        must(tune(plan, book));
        must(book.save());
        const QString text = QString::fromStdString(tree.folder.read("runs.json"));
        Diagnostics warnings;
        const auto resumeFrom = [&](const QString& changed, const TuningPlan& wanted) -> Result<std::size_t> {
            tree.folder.write("runs.json", changed.toStdString());
            RunBook later(wanted, file, 1);
            RETURN_IF_FAILED(later.resume(warnings));
            return later.size();
        };
        QCOMPARE(must(resumeFrom("\uFEFF" + QString(text).replace("\n", "\r\n"), plan)), book.size());
        VERIFY_CONTAINS(resumeFrom(text, must(tree.planFor({"gear=1..5"}))),
                        "runs.json: it holds an unfinished search");
        VERIFY_CONTAINS(resumeFrom(text.left(text.size() / 2), plan), "runs.json:");
        VERIFY_CONTAINS(resumeFrom(QString(text).replace("\"seed\"", "\"sead\""), plan), "it is damaged");
        VERIFY_CONTAINS(resumeFrom(QString(text).replace("\"version\":1", "\"version\":2"), plan), "version 2");
        VERIFY_CONTAINS(resumeFrom("[]", plan), "does not hold the runs of a search");
        QVERIFY(warnings.empty());
        QCOMPARE(must(resumeFrom(QString(text).replace("\"merit\":", "\"merit\":7"), plan)), 0U);
        VERIFY_CONTAINS(warnings, "simulate differently");
    }

    void badRangesGetAClearMessage() {
        const Tunable tree;
        VERIFY_CONTAINS(tree.planFor({"aimm=0..10"}), "has no parameter \"aimm\"; it has aim, gear, lazy, idle");
        VERIFY_CONTAINS(tree.planFor({"aim=5..5"}), "the range of aim is empty");
        VERIFY_CONTAINS(tree.planFor({"aim=5..1"}), "the range of aim is empty");
        VERIFY_CONTAINS(tree.planFor({"gear=1.2..1.8"}), "gear");
        VERIFY_CONTAINS(tree.planFor({"aim=0..1", "aim=2..3"}), "more than one range");
        VERIFY_CONTAINS(tree.planFor({"aim=0..1"}, 2), "from 8 to");
        for (const char* text : {"aim", "aim=3", "=1..2", "aim=a..b", "aim=0..nan", "aim=0,5..1,5"}) {
            VERIFY_CONTAINS(tree.planFor({text}), "is not a parameter with its range");
        }
    }
};

BOTSCOPE_SUITE(tuning, TuningTest)
#include "tuning_test.moc"
