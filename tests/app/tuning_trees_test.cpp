#include "core/map_io/botmap.h"
#include "tests/support/planted.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "widgets/experiment/tuning_view.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QLabel>
#include <QTableWidget>

using namespace botscope;
using namespace botscope::test;

namespace {

const QString tuneStroll = "tune stroll.botmap --game survival --tree stroll.xml --seeds 1..12 --ticks 1800 ";

void writeStroll(const Scratch& folder) {
    folder.write("stroll.botmap", formatBotmap(strollMap()));
    folder.write("stroll.xml", tunableTree());
}

} // namespace

class TuningTreesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCommandWritesTheTunedTreeAndItsGain() {
        const Scratch folder;
        writeStroll(folder);
        const auto tuned =
            runProgram(folder, tuneStroll + "--vary gear=1..5 --set tree.aim=7 --runs 60 -o t.xml --plot p.svg --json");
        QCOMPARE(tuned.status, 0);
        QCOMPARE(tuned.json()["parameters"]["gear"], 3);
        const QJsonValue gain = tuned.json()["difference"];
        QVERIFY(0 < gain["low"].toDouble() && gain["low"].toDouble() < gain["mean"].toDouble() &&
                gain["mean"].toDouble() < gain["high"].toDouble());
        VERIFY_CONTAINS(folder.read("t.xml"), "name='gear' type='int' default='3'");
        VERIFY_CONTAINS(folder.read("p.svg"), "Runs");
        QVERIFY(!QFile::exists(folder.qtPath("t.xml.tuning.json")));
    }

    void aTreeIsNotReplacedByOneThatDidWorse() {
        const Scratch folder;
        folder.write("stroll.botmap", formatBotmap(strollMap()));
        // A fussy one stands still unless it starts near a corner. A search on one such seed takes it for the better.
        const std::string tree = treeXml(
            "<ReactiveSequence><Script _skipIf='home' code='home := position'/>"
            "<ScriptCondition code='fussy ? distance(home, point(0, 0)) &lt; 15 : time > 3'/>"
            "<MoveTo target='{checkpoint}'/></ReactiveSequence>",
            "<TreeNodesModel><SubTree ID='Main'><input_port name='fussy' type='bool' default='false'/></SubTree>"
            "</TreeNodesModel>");
        for (int seed = 1; seed < 40; ++seed) {
            folder.write("t.xml", tree);
            const auto tuned =
                runProgram(folder, QString("tune stroll.botmap --game survival --tree t.xml --ticks 1800 "
                                           "--vary fussy=0..1 --seeds %1..%1 -o t.xml --json")
                                       .arg(seed));
            if (tuned.json()["parameters"]["fussy"] == 1) {
                VERIFY_CONTAINS(tuned.json()["text"].toString(), "The tuned tree is worse");
                QVERIFY(tuned.json()["written"] == false && folder.read("t.xml") == tree);
                return;
            }
        }
        QFAIL("No seed has misled the search.");
    }

    void theCommandRefusesBeforeItRuns() {
        const Scratch folder;
        writeStroll(folder);
        for (const auto& [arguments, cause] :
             std::map<QString, QString>{{"--vary speed=1..5 -o t.xml", "speed"},
                                        {"--vary aim=4..4 -o t.xml", "the range of aim is empty"},
                                        {"--vary aim=0..9 -o stroll.botmap", "input"},
                                        {"--vary aim=0..9 -o t.xml --plot p.doc", ".png, .svg or .pdf"}}) {
            const auto refused = runProgram(folder, tuneStroll + arguments);
            QCOMPARE(refused.status, 1);
            VERIFY_CONTAINS(refused.err, cause);
        }
        QCOMPARE(QDir(folder.qtPath("")).entryList(QDir::Files).size(), 2);
    }

    void aKilledSearchGoesOnToTheSameResult() {
        const Scratch folder;
        writeStroll(folder);
        const QString command = tuneStroll + "--vary aim=0..10 --vary gear=1..5 --runs 2000 --json -o ";
        QProcess process;
        startProgram(process, folder, command + "t.xml --jobs 1");
        QTRY_VERIFY_WITH_TIMEOUT(folder.read("t.xml.tuning.json").contains("merit"), 30'000);
        process.kill();
        process.waitForFinished();
        QVERIFY(!QFile::exists(folder.qtPath("t.xml")));
        const auto resumed = runProgram(folder, command + "t.xml");
        VERIFY_CONTAINS(resumed.err, "resuming t.xml.tuning.json");
        QCOMPARE(resumed.out, runProgram(folder, command + "whole.xml").out);
        QCOMPARE(folder.read("t.xml"), folder.read("whole.xml"));
    }

    void aSearchOfTheFirstVersionResumes() {
        const Scratch folder;
        std::filesystem::copy(sourceFile("tests/fixtures/version1-tuning"), folder.path(""));
        const auto resumed = runProgram(folder, tuneStroll + "--vary aim=0..10 --runs 8 -o tuned.xml");
        QCOMPARE(resumed.status, 0);
        VERIFY_CONTAINS(resumed.err, "runs are done");
    }

    void theWindowTunesStopsGoesOnAndSaves() {
        const WindowDriver user;
        writeStroll(user.scratch);
        user.session().openMap(strollMap(), {});
        user.session().setOptions({.squads = {{toUtf8(user.scratch.path("stroll.xml"))}}});
        user.settle();
        user.trigger("experimentWorkspace");
        user.type("seeds", "1..1");
        user.choose("experimentKind", "One tree");
        user.press("startExperiment");
        QTRY_VERIFY_WITH_TIMEOUT(!user.find<ExperimentView>()->experiment().running(), 60'000);
        user.choose("experimentKind", "The best parameters");
        user.choose("treeA", "stroll");
        user.choose("experimentMaps", "open map");
        user.type("seeds", "1..12");
        user.type("tuningRuns", "600");
        user.press("startExperiment");
        VERIFY_CONTAINS(user.takeError(), "tick the parameters");
        auto* parameters = user.find<QTableWidget>("tunedParameters");
        QCOMPARE(parameters->item(0, 0)->text(), "aim");
        parameters->item(0, 1)->setText("0..10");

        const auto* view = user.find<TuningView>();
        user.press("startExperiment");
        QTRY_VERIFY(view->report() && view->report()->runsDone > 0);
        user.press("startExperiment");
        QTRY_VERIFY(!view->running());
        VERIFY_CONTAINS(user.find<QLabel>("tuningVerdict")->text(), "stopped early");
        user.press("startExperiment");
        QTRY_VERIFY_WITH_TIMEOUT(!view->running(), 60'000);
        VERIFY_CONTAINS(user.find<QLabel>("tuningVerdict")->text(), "The tuned tree gains");
        VERIFY_NEAR(view->report()->best[0], 7, 0.5);
        user.find<QAction>("darkTheme")->trigger();
        QCoreApplication::processEvents();
        QVERIFY(view->isVisible());

        user.answerWithFile(user.scratch.qtPath("tuned.xml"));
        user.press("saveTunedTree");
        VERIFY_CONTAINS(user.scratch.read("tuned.xml"), "default='" + formatNumber(view->report()->best[0]) + "'");
    }

    void aComparisonStopsAsSoonAsItIsSure() {
        const WindowDriver user;
        user.trigger("experimentWorkspace");
        user.choose("treeB", "wanderer");
        user.type("seeds", "1..5000");
        user.find<QCheckBox>("untilSure")->click();
        user.press("startExperiment");
        const Experiment& experiment = user.find<ExperimentView>()->experiment();
        QTRY_VERIFY_WITH_TIMEOUT(!experiment.running(), 100'000);
        QVERIFY(experiment.batch()->trials.size() < 100);
        const QString verdict = user.find<QLabel>("verdict")->text();
        VERIFY_CONTAINS(verdict, "classic is better than wanderer");
        QVERIFY(!verdict.contains("stopped early"));

        const auto batch = runProgram(user.scratch, "batch generated --game domination --size 120 --ticks 1800 "
                                                    "--red veteran --swap-sides --seeds 1..5000 --until-sure --json");
        QVERIFY(batch.status == 0 && batch.json()["complete"] == true && batch.json()["runs"].toArray().size() < 400);
        const QJsonValue summary = batch.json()["summary"];
        QCOMPARE(summary["comparisons"][0]["sequential"], true);
        QCOMPARE(summary["variants"][0]["lead"], summary["comparisons"][0]["difference"]);
    }
};

BOTSCOPE_SUITE(tuning_trees, TuningTreesTest)
#include "tuning_trees_test.moc"
