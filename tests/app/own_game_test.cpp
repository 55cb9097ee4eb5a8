#include "core/analysis/difference.h"
#include "core/map_io/botmap.h"
#include "tests/support/arena.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>

#include <fstream>

using namespace botscope;
using namespace botscope::test;

namespace {

QString built(const QString& name) {
    return '"' + QCoreApplication::applicationDirPath() + "/" + name + '"';
}

ProgramRun cmake(const Scratch& folder, const QStringList& arguments) {
    QProcess process;
    process.setWorkingDirectory(folder.qtPath(""));
    process.start(CMAKE_PROGRAM, arguments);
    return outcomeOf(process);
}

std::string guardLog() {
    QProcess game;
    game.start(QCoreApplication::applicationDirPath() + "/example_guard", {});
    return outcomeOf(game).out.toStdString();
}

} // namespace

class OwnGameTest : public QObject {
    Q_OBJECT

    Scratch folder_;

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(cmake(folder_, {"--install", BUILD_ROOT, "--prefix", folder_.qtPath("prefix")}).status, 0);
        const ProgramRun configured = cmake(folder_, {"-S", QString(SOURCE_ROOT) + "/examples/plugin", "-B", ".", "-G",
                                                      "Ninja", "-DCMAKE_PREFIX_PATH=" + folder_.qtPath("prefix")});
        QVERIFY2(configured.status == 0, qPrintable(configured.err));
        QCOMPARE(cmake(folder_, {"--build", "."}).status, 0);
        QVERIFY(QFile::copy(SOURCE_ROOT "/examples/plugin/kiting.xml", folder_.qtPath("kiting.xml")));
        runProgram(folder_, "generate --game survival --seed 1 -o m.botmap");
    }

    void theExamplePluginRunsRewindsAndIsExplained() {
        const QString run = "run m.botmap --game survival --tree kiting.xml --json --record r.botrec";
        VERIFY_CONTAINS(runProgram(folder_, run).err, "the node \"Kite\" is not known");
        const ProgramRun first = runProgram(folder_, run + " --plugin kiting" PLUGIN_SUFFIX);
        QVERIFY2(first.status == 0, qPrintable(first.err));
        QCOMPARE(runProgram(folder_, "check kiting.xml --plugin kiting" PLUGIN_SUFFIX).out,
                 "kiting.xml: no problems; nodes: 13\n");

        // All of these do without the plugin.
        const QJsonArray fired = runProgram(folder_, "find r.botrec --json \"shots >= 2\"").json()["matches"].toArray();
        QVERIFY(!fired.empty());
        VERIFY_CONTAINS(runProgram(folder_, "why r.botrec --agent 0 --tick 200").out, "20 s have not passed yet");
        const QString branch =
            QString("branch r.botrec --json --record b.botrec --tick %1").arg(fired[0]["from"].toInt() + 1);
        VERIFY_CONTAINS(runProgram(folder_, branch).err, "uses Kite from the plugin \"kiting\"");

        QCOMPARE(runProgram(folder_, branch + " --plugin kiting" PLUGIN_SUFFIX).json()["hash"], first.json()["hash"]);
        QCOMPARE(runProgram(folder_, branch + " --plugin kiting" PLUGIN_SUFFIX " --set speed=4").status, 0);
    }

    void aPluginHasTheBlackboardAndDominationsIntents() {
        folder_.write("odd.xml",
                      treeXml(R"(<ReactiveFallback><Script code="mood := 'none'; false" _skipIf="true"/><Throw/>
            <Charge luck="{luck}" goal="130;140"/></ReactiveFallback>)"));
        runProgram(folder_, "generate --game domination --seed 1 -o d.botmap");
        const QString run = "run d.botmap --game domination --red odd.xml --blue classic --ticks 2400 --json --record "
                            "d.botrec --plugin " +
                            built("odd_plugin" PLUGIN_SUFFIX);
        QCOMPARE(runProgram(folder_, run + " --threads 0").json()["hash"],
                 runProgram(folder_, run + " --threads 2").json()["hash"]);
        VERIFY_CONTAINS(runProgram(folder_, "why d.botrec --agent 0 --tick 9").out, "the plugin threw an exception");
        QVERIFY(!runProgram(folder_, "find d.botrec --json \"event(shot) && mood == 'bold' && luck > 0\"")
                     .json()["matches"]
                     .toArray()
                     .empty());
    }

    void aPluginAsksTheWorldAndShowsWhatItWeighed() {
        folder_.write("arena.botmap", formatBotmap(Arena({{95, 40}, {99, 40}}, {{195, 5}}).map));
        folder_.write("scout.xml", treeXml("<ReactiveFallback><Misread/><Scout wall='{wall}'/></ReactiveFallback>"));
        const ProgramRun run =
            runProgram(folder_, "run arena.botmap --game domination --red scout.xml --red-bots 2 --ticks 5 "
                                "--record s.botrec --plugin " +
                                    built("odd_plugin" PLUGIN_SUFFIX));
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, R"(Misread uses "helth", which is no sense, rule or key of the tree)");

        const QString why = runProgram(folder_, "why s.botrec --agent 0 --tick 1").out;
        VERIFY_CONTAINS(why, "scouting with 1 <b>ally</b>");
        VERIFY_CONTAINS(why, "Scout (Next point): it chose Town hall among 3");
        VERIFY_CONTAINS(why, "walk: -40.311, worth: 100");
        VERIFY_CONTAINS(why, "the plugin threw an exception: out of ideas");

        Diagnostics warnings;
        const FramePtr frame = must(Recording::open(folder_.path("s.botrec"), warnings))->frame(Tick(1));
        QCOMPARE(frame->valueOf(AgentId(0), "wall"), Value::point({95, 70}));
        const auto isDrawn = [&](const DebugShape& shape) { return shape.layer == frame->scene->findLayer("plugins"); };
        QCOMPARE(std::ranges::count_if(frame->shapes[frame->mindOf(AgentId(0))->shapes], isDrawn), 1);
    }

    void aPluginOfTheFirstReleaseStillRunsAndKeepsItsNames() {
        folder_.write("arena.botmap", formatBotmap(Arena({{95, 40}}, {{195, 5}}).map));
        folder_.write("old.xml", treeXml("<Choose result='{answer}'/>"));
        const ProgramRun run = runProgram(folder_, "run arena.botmap --game domination --red old.xml --ticks 5 "
                                                   "--record o.botrec --plugin " +
                                                       built("version1_plugin" PLUGIN_SUFFIX));
        QVERIFY2(run.status == 0, qPrintable(run.err));
        VERIFY_CONTAINS(runProgram(folder_, "why o.botrec --agent 0 --tick 3").out, "as ever");
        QVERIFY(!runProgram(folder_, "find o.botrec --json \"answer == 101\"").json()["matches"].toArray().empty());
    }

    void aWrongPluginIsAClearError() {
        const auto complaint = [&](const QString& plugin) {
            return runProgram(folder_, "check kiting.xml --plugin " + plugin).err;
        };
        VERIFY_CONTAINS(complaint(built("future_plugin" PLUGIN_SUFFIX)), "built for version 3 of the plugin interface");
        VERIFY_CONTAINS(complaint(built("entryless_plugin" PLUGIN_SUFFIX)), "lacks the symbol botscopePlugin");
        VERIFY_CONTAINS(complaint("m.botmap"), "m.botmap: it cannot be loaded");
        VERIFY_CONTAINS(complaint("kiting" PLUGIN_SUFFIX " --plugin kiting" PLUGIN_SUFFIX),
                        "a node called Kite already");
    }

    void theWindowLoadsAPluginOnlyWhenTold() {
        const WindowDriver user;
        RunOptions options = user.session().options();
        options.squads = {{toUtf8(folder_.path("kiting.xml"))}};
        user.session().setOptions(options);
        user.settle();
        VERIFY_CONTAINS(user.session().problems(), "\"Kite\" is not known");
        user.triggerWithFile("loadPlugin", folder_.qtPath("kiting" PLUGIN_SUFFIX));
        user.settle();
        user.goTo(200);
        VERIFY_CONTAINS(user.why(), "it sees no enemy");
        user.session().runs().branch({{.kind = Intervention::Kind::Rule, .name = "speed", .value = 3}});
        QTRY_COMPARE(user.session().runs().all().size(), 2U);
        user.trigger("treesWorkspace");
        const TreeEditing& editing = user.window->treeEditor().editing();
        QTRY_VERIFY(!editing.busy());
        QVERIFY(editing.game() != nullptr && editing.problems().empty());
    }

    void theExampleGamesLogIsAnOrdinaryRecording() {
        folder_.write("guard.jsonl", guardLog());
        QCOMPARE(runProgram(folder_, "check guard.jsonl").out,
                 "guard.jsonl: no problems; ticks: 900; seconds: 30; agents: 2\n");
        const ProgramRun imported = runProgram(folder_, "import guard.jsonl -o g.botrec --json");
        QCOMPARE(imported.err, "");
        QVERIFY(imported.json()["ticks"] == 900 && imported.json()["seconds"] == 30);
        const ProgramRun why = runProgram(folder_, "why g.botrec --agent 0 --tick 322");
        VERIFY_CONTAINS(why.out, "Charge, since tick 322 (it interrupted Patrol)");
        VERIFY_CONTAINS(why.out, "battery is 19.75, below 20");
        QCOMPARE(
            runProgram(folder_, "find g.botrec event(docked) --agent 0 --json").json()["matches"][0]["from"].toInt(),
            322);
        QCOMPARE(runProgram(folder_, "findings g.botrec").out, "Nothing stands out.\n");
        QVERIFY(runProgram(folder_, "diff g.botrec g.botrec --json").json()["first_tick"].isNull());
        VERIFY_CONTAINS(runProgram(folder_, "branch g.botrec --tick 5 --record x.botrec").err, "comes from a log");
        for (const char* what : {"chart", "world", "tree"}) {
            QCOMPARE(runProgram(folder_, QString("export g.botrec %1 -o g.svg").arg(what)).status, 0);
        }
        runProgram(folder_, "export g.botrec data --tick 60 -o g.csv");
        VERIFY_CONTAINS(folder_.read("g.csv"), "\n60,2,85.25");
    }

    void theWindowFollowsALogThatGrows() {
        const std::string log = guardLog();
        const std::size_t cut = log.find(R"({"tick": 301,)") + 20;
        const WindowDriver user;
        const Path file = user.scratch.write("growing.jsonl", log.substr(0, cut));
        user.triggerWithFile("open", user.scratch.qtPath("growing.jsonl"));
        QTRY_COMPARE(user.playback().lastTick().value, 300);
        user.playback().seek(Tick(100));
        VERIFY_CONTAINS(user.why(), "battery is 75.25");
        VERIFY_CONTAINS(user.find<QLabel>("whatIfHeading")->text(), "comes from a log");
        user.playback().followEdge();
        std::ofstream(file, std::ios::app | std::ios::binary) << log.substr(cut);
        QTRY_COMPARE_WITH_TIMEOUT(user.playback().cursor().value, 900, 20'000);
        std::ofstream(file, std::ios::app | std::ios::binary) << "{\"tick\": 3}\n";
        QTRY_VERIFY(user.notice().contains("line 1802: time runs backward"));
    }
};

BOTSCOPE_SUITE(own_game, OwnGameTest)
#include "own_game_test.moc"
