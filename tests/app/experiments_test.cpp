#include "core/experiment/batch_file.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "widgets/inspector/findings_panel.h"

#include <QDockWidget>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QListWidget>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

class ExperimentsTest : public QObject {
    Q_OBJECT

    const QString batch_ = "batch generated --game domination --size 120 --ticks 900 --swap-sides ";

private Q_SLOTS:
    void shardsUnderGnuParallelMergeIntoTheSingleRun() {
        const Scratch folder;
        const ProgramRun single =
            runProgram(folder, batch_ + "--seeds 1..7 -o single.json --json --csv runs.csv --plot p.svg --heat h.png");
        QCOMPARE(single.status, 0);
        QProcess parallel;
        parallel.setWorkingDirectory(folder.qtPath(""));
        parallel.start("parallel", QStringList{"--will-cite", "--quote", programPath()} +
                                       QProcess::splitCommand(
                                           batch_ + "--seeds 1..7 --jobs 1 --shard {}/3 -o shard-{}.json ::: 1 2 3"));
        QCOMPARE(outcomeOf(parallel).status, 0);
        QCOMPARE(runProgram(folder, "merge shard-3.json shard-1.json shard-2.json -o merged.json --json").out,
                 single.out);
        QCOMPARE(folder.read("merged.json"), folder.read("single.json"));
        VERIFY_CONTAINS(runProgram(folder, "merge shard-1.json shard-2.json").err, "shard 3/3 is missing");

        const QJsonArray runs = single.json()["runs"].toArray();
        QCOMPARE(runs.size(), 14);
        runProgram(folder, "generate --game domination --size 120 --seed 2 -o m.botmap");
        const ProgramRun alone = runProgram(folder, "run m.botmap --game domination --seed 2 --ticks 900 --json");
        QVERIFY(runs[2]["hash"] == alone.json()["hash"] && runs[2]["score"] == alone.json()["score"]);
        QCOMPARE(std::ranges::count(folder.read("runs.csv"), '\n'), 15);
        VERIFY_CONTAINS(folder.read("p.svg"), "Lead over the opponent");
        QCOMPARE(QImage(folder.qtPath("h.png")).width(), 1000);
    }

    void aRequirementSetsTheExitStatus() {
        const Scratch folder;
        QCOMPARE(runProgram(folder, batch_ + "--seeds 1..2 --require score>0").status, 0);
        const ProgramRun missed = runProgram(folder, batch_ + "--seeds 1..2 --require score>1000");
        QCOMPARE(missed.status, 1);
        VERIFY_CONTAINS(missed.err, "score>1000 is not met");
        VERIFY_CONTAINS(missed.out, "Wins");
    }

    void aKilledBatchGoesOnFromItsFile() {
        const Scratch folder;
        const QString command = "batch generated --game domination --seeds 1..24 --jobs 1 -o results.json";
        QProcess process;
        startProgram(process, folder, command);
        const auto kept = [&] { return loadBatch(folder.path("results.json")).value_or(Batch()).trials.size(); };
        QTRY_VERIFY_WITH_TIMEOUT(kept() > 0, 30'000);
        process.kill();
        process.waitForFinished();
        const std::size_t before = kept();
        VERIFY_CONTAINS(runProgram(folder, command).err, QString("%1 of 24 runs are done").arg(before));
        QCOMPARE(kept(), 24U);
    }

    void theWindowComparesTwoTreesAndOpensARun() {
        const WindowDriver user;
        user.trigger("experimentWorkspace");
        Experiment& experiment = user.find<ExperimentView>()->experiment();
        user.choose("treeB", "wanderer");
        user.type("seeds", "1..8");
        user.press("startExperiment");
        QTRY_VERIFY_WITH_TIMEOUT(!experiment.running(), 50'000);
        VERIFY_CONTAINS(user.find<QLabel>("verdict")->text(), "classic is better than wanderer");
        user.triggerWithFile("saveResults", user.scratch.qtPath("kept.json"));
        user.triggerWithFile("exportDistributions", user.scratch.qtPath("plot.svg"));
        VERIFY_CONTAINS(user.scratch.read("plot.svg"), "seed by seed");

        auto* table = user.find<QTableView>("trials");
        QCOMPARE(table->model()->rowCount(), 16);
        const Trial trial = experiment.batch()->trials[3];
        const QPoint row = table->visualRect(table->model()->index(3, 0)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, row);
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, row);
        QTRY_VERIFY(user.notice().contains("the experiment's run of wanderer, seed 2"));
        QVERIFY(user.canvas()->isVisible() && user.playback().lastTick() == trial.ticks);
        QCOMPARE(user.playback().recording()->frame(trial.ticks)->totals[0], trial.ownScore());

        const auto before = experiment.batch();
        QTRY_VERIFY(QFile::exists(user.scratch.qtPath("kept.json")));
        user.triggerWithFile("open", user.scratch.qtPath("kept.json"));
        QTRY_VERIFY(experiment.batch() != before && table->isVisible());
        QCOMPARE(formatBatch(*experiment.batch(), true), formatBatch(*before, true));
    }

    void aStoppedExperimentKeepsItsRuns() {
        const WindowDriver user;
        user.trigger("experimentWorkspace");
        const Experiment& experiment = user.find<ExperimentView>()->experiment();
        user.choose("experimentKind", "The values of a rule");
        user.choose("sweptRule", "hunger_rate");
        user.type("seeds", "1..5000");
        std::size_t finished = 0;
        for (int attempt = 0; attempt < 2; ++attempt) {
            const auto before = experiment.batch();
            user.press("startExperiment");
            QTRY_VERIFY(experiment.batch() != before);
            QVERIFY(experiment.batch()->trials.size() >= finished);
            QTRY_VERIFY_WITH_TIMEOUT(experiment.batch()->trials.size() > finished + 5, 30'000);
            user.press("startExperiment");
            QTRY_VERIFY(!experiment.running());
            finished = experiment.batch()->trials.size();
        }
        VERIFY_CONTAINS(user.find<QLabel>("verdict")->text(), "stopped early");
    }

    void aFindingLeadsToItsTickAndAgent() {
        const WindowDriver user;
        user.session().openMap(must(generateMap(game("domination"), {2})), {});
        RunOptions options = user.session().options();
        options.squads = {{}, {toUtf8(user.scratch.write("idle.xml", treeXml("<AlwaysFailure/>")))}};
        user.session().setOptions(options);
        user.settle();
        user.find<QDockWidget>("findingsDock")->raise();
        user.goTo(300);
        auto* list = user.find<QListWidget>("findings");
        QTRY_VERIFY(user.find<QLabel>("findingsNote")->text().contains("300"));
        VERIFY_CONTAINS(list->item(0)->text(), "Stuck (5)");
        VERIFY_CONTAINS(list->item(2)->text(), "its tree finds no action");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(2)).center());
        QVERIFY(user.playback().cursor() == Tick(1) && user.session().selection().agent() == AgentId(6));

        must(user.playback().recording()->saveCopy(user.scratch.path("run.botrec")));
        const QJsonValue finding = runProgram(user.scratch, "findings run.botrec --json").json()["findings"][1];
        QVERIFY(finding["kind"] == "stuck" && finding["agent"] == 6 && finding["from"] == 1 && finding["to"] == 300);
    }
};

BOTSCOPE_SUITE(experiments, ExperimentsTest)
#include "experiments_test.moc"
