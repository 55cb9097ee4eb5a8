#include "tests/support/program.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QXmlStreamReader>

using namespace botscope;
using namespace botscope::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    ProgramRun botscope(const QString& arguments) const { return runProgram(scratch_, arguments); }

    Scratch scratch_;

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(botscope("generate --game survival --seed 7 -o wörld.botmap").status, 0);
        QCOMPARE(botscope("run wörld.botmap --game survival --ticks 900 --record run.botrec").status, 0);
    }

    void everyCommandHasHelpWithAnExample() {
        for (const QString command :
             {"generate", "import", "check", "rules", "run", "paths", "why", "export", "find", "branch", "diff"}) {
            const ProgramRun help = botscope(command + " --help");
            QCOMPARE(help.status, 0);
            VERIFY_CONTAINS(help.out, "Example:\n  botscope " + command);
        }
    }

    void runReportsTheContractsKeys() {
        const ProgramRun run = botscope("run wörld.botmap --game survival --seed 010 --ticks 600 --json");
        QCOMPARE(run.err, "");
        const QJsonDocument json = run.json();
        QCOMPARE(json["ticks"].toInt(), 600);
        QCOMPARE(json["seed"].toInt(), 10);
        QCOMPARE(json["hash"].toString().size(), 16);
        QVERIFY(json["score"].isDouble());
        QVERIFY(json["tick_us"]["max"].toDouble() >= json["tick_us"]["p99"].toDouble() &&
                json["tick_us"]["median"].isDouble());
        QCOMPARE(botscope("run wörld.botmap --game survival --seed 10 --ticks 600 --threads 0 --record b.botrec --json")
                     .json()["hash"],
                 json["hash"]);
    }

    void survivalRunsUntilTheAgentDies() {
        const QJsonDocument json = botscope("run wörld.botmap --game survival --set survival.hunger_rate=10 --set "
                                            "survival.starvation_rate=10 --json")
                                       .json();
        VERIFY_NEAR(json["ticks"].toInt(), 121, 2);
    }

    void dominationRunsAMatchWithAnyTeams() {
        QCOMPARE(botscope("generate --game domination --seed 2 -o arena.botmap").status, 0);
        const QJsonDocument match = botscope("run arena.botmap --game domination --json").json();
        QCOMPARE(match["ticks"].toInt(), 18'000);
        QVERIFY(match["score"]["red"].toInt() > 0 && match["score"]["blue"].isDouble());
        QCOMPARE(botscope("run arena.botmap --game domination --red classic --blue rookie --bots 5 --threads 4 --json")
                     .json()["hash"],
                 match["hash"]);

        QCOMPARE(botscope("run arena.botmap --game domination --red rookie --blue classic --bots 2 --blue-bots 3 "
                          "--ticks 60 --record m.botrec")
                     .status,
                 0);
        QCOMPARE(botscope("why m.botrec --agent 1 --tick 50 --json").json()["action"].toString(), "Walk to point");
        QCOMPARE(botscope("why m.botrec --agent 4 --tick 50 --json").json()["path"][1].toString(), "Capture");
        QCOMPARE(botscope("export m.botrec data --series score,points,ammo -o m.csv").status, 0);
        VERIFY_CONTAINS(scratch_.read("m.csv"),
                        "tick,seconds,red_score,blue_score,red_points,blue_points,ammo\n0,0,0,0,0,0,8\n");
        VERIFY_CONTAINS(botscope("run arena.botmap --game domination --bots 20001").err,
                        "has from 1 to 20000 bots, not 20001");
        QCOMPARE(botscope("run wörld.botmap --game domination --ticks 100").status, 0);
    }

    void whatAMapLacksIsPlacedWithAWarning() {
        scratch_.write("bare.botmap",
                       R"({"format": "botscope-map", "version": 1, "bounds": [0, 0, 50, 50], "objects": []})");
        const ProgramRun run = botscope("run bare.botmap --game survival --ticks 0 --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.json()["ticks"].toInt(-1), 0);
        VERIFY_CONTAINS(run.err, "warning: bare.botmap: what the map lacks is placed from the seed");
    }

    void whyGivesChoicesAndStatesAsData() {
        botscope("run \"" SOURCE_ROOT
                 "/resources/maps/domination/township.botmap\" --game domination --red states --ticks 5 "
                 "--record states.botrec");
        const QJsonDocument json = botscope("why states.botrec --agent 0 --tick 5 --json").json();
        QCOMPARE(json["state"].toString(), "Capture");
        const QJsonValue choice = json["choices"][0];
        QCOMPARE(choice["node"].toString(), "Point to take");
        QCOMPARE(choice["chosen"].toString(), "Mill");
        QCOMPARE(choice["options"][1]["name"].toString(), "Town hall");
        QVERIFY(choice["options"][1]["score"].toDouble() < choice["options"][0]["score"].toDouble());
        QVERIFY(choice["options"][1]["rejected"].isNull());
    }

    void whyExplains() {
        const QJsonDocument json = botscope("why run.botrec --agent 0 --tick 2 --not shoot --json").json();
        QCOMPARE(json["path"][0].toString(), "Survive");
        QCOMPARE(json["path"].toArray().last(), json["action"]);
        QCOMPARE(json["rejected"][0]["node"].toString(), "Remove garbage");
        QCOMPARE(json["rejected"][0]["reason"].toString(), "garbage is 0, needs to be above 0");
        VERIFY_CONTAINS(json["text"].toString(),
                        "Why not Shoot?\n  enemy_distance is infinite, needs to be at most 15 (sight_range)");
        QCOMPARE(botscope("why run.botrec --agent 0 --tick 2 --not shoot").out, json["text"].toString());
        QCOMPARE(json["name"].toString(), "Agent 0");
        QVERIFY(json["state"].isNull());

        const QJsonValue about = botscope("why run.botrec --agent 0 --tick 2 --about 30 --json").json()["about"];
        QCOMPARE(about["seen"], false);
        VERIFY_CONTAINS(about["reason"].toString(), "too far");
        const QString byName = "why run.botrec --agent 0 --tick 2 --json --about \"" + about["name"].toString() + '"';
        QCOMPARE(botscope(byName).json()["about"], about);
        VERIFY_CONTAINS(botscope("why run.botrec --agent 0 --tick 2 --about nobody").err, "nothing called \"nobody\"");
    }

    void treeFormatKeepsTheBytesAndABrokenFileWritesNothing() {
        const std::string bytes = "\xEF\xBB\xBF<root>\r\n\t<BehaviorTree ><Theirs  a='x && y'/></BehaviorTree></root>";
        scratch_.write("theirs.xml", bytes);
        QCOMPARE(botscope("tree format theirs.xml -o copy.xml --json").json()["nodes"].toInt(), 1);
        QCOMPARE(scratch_.read("copy.xml"), bytes);
        scratch_.write("theirs.xml", "<root>\n <A></root>");
        const ProgramRun broken = botscope("tree format theirs.xml -o copy.xml");
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(broken.err, "theirs.xml: line 2, column 5");
        QCOMPARE(scratch_.read("copy.xml"), bytes);
    }

    void checkPassesAModelFileAndFindsFaultsInTreesThatNothingCalls() {
        QCOMPARE(botscope("tree model --game domination -o leaves.xml").status, 0);
        QCOMPARE(botscope("check leaves.xml").out, "leaves.xml: no problems; nodes: 0\n");
        scratch_.write("spare.xml",
                       treeXml("<AlwaysSuccess/>", "<BehaviorTree ID='S'><Script code='a := '/></BehaviorTree>"));
        QCOMPARE(botscope("check spare.xml").status, 1);
    }

    void treeTraceDryRunsAnyTree() {
        scratch_.write("door.xml",
                       treeXml("<ReactiveSequence><ScriptCondition code='open'/><Enter/></ReactiveSequence>"));
        scratch_.write("door.json", R"({"leaves": {"Enter": "R"}, "blackboard": {"open": [true, false]}})");
        const ProgramRun trace = botscope("tree trace door.xml --mocks door.json --ticks 2 --json");
        QCOMPARE(trace.err, "");
        QCOMPARE(trace.out,
                 R"({"ticks":[{"status":"RUNNING","leaves":["Enter"]},{"status":"FAILURE","leaves":["!Enter"]}]})"
                 "\n");
        const QJsonValue answer =
            botscope("tree trace door.xml --mocks door.json --ticks 2 --not enter --json").json()["why"]["not"][0];
        QCOMPARE(answer["kind"].toString(), "halted");
        QCOMPARE(answer["halted_by"].toString(), "ReactiveSequence");
        QCOMPARE(answer["last_ran"].toInt(), 1);
        VERIFY_CONTAINS(botscope("tree trace door.xml").err, "have no mock, so they succeed: Enter");
        QCOMPARE(botscope("tree trace door.xml --mocks door.xml").status, 1);
        VERIFY_CONTAINS(botscope("tree trace --help").out, "Example:\n  botscope tree trace");
    }

    void checkTellsWarningsFromErrors() {
        QCOMPARE(botscope("check run.botrec --json").json()["ticks"].toInt(), 900);
        const std::string recording = scratch_.read("run.botrec");
        scratch_.write("renamed.bin", recording);
        QCOMPARE(botscope("check renamed.bin --json").json()["ticks"].toInt(), 900);
        scratch_.write("cut.botrec", recording.substr(0, recording.size() - 200));
        scratch_.write("robot.xml", treeXml("<Sequence><Wave/><Sleep msec='5'/></Sequence>"));
        scratch_.write("broken.botmap", "{");
        for (const auto& [file, severity] : {std::pair{"cut.botrec", "warning"},
                                             {"robot.xml", "warning"},
                                             {"broken.botmap", "error"},
                                             {"gone.botmap", "error"}}) {
            const ProgramRun check = botscope(QString("check %1 --json").arg(file));
            QCOMPARE(check.json()["problems"][0]["severity"].toString(), severity);
            VERIFY_CONTAINS(check.json()["problems"][0]["message"].toString(), file);
            QCOMPARE(check.status, QString(severity) == "error" ? 1 : 0);
        }
        QCOMPARE(botscope("check robot.xml --json").json()["nodes"].toInt(), 3);
    }

    void rulesAreListedWithUnitsAndRanges() {
        QVERIFY(botscope("rules --game survival")
                    .out.contains(QRegularExpression(R"(survival\.hunger_rate +0\.1 1/s +0 to 100)")));
        QCOMPARE(botscope("rules --game survival --json").json()["rules"][0]["name"].toString(), "survival.max_health");
    }

    void importConvertsTheOriginalLevel() {
        const Path level = sharedData("gppl/GameLevel.gppl");
        if (level.empty()) {
            QSKIP("The outside test data is absent; set BOTSCOPE_TEST_DATA.");
        }
        const QString quoted = "\"" + QString::fromStdString(toUtf8(level)) + "\"";
        QCOMPARE(botscope("import " + quoted + " -o level.botmap --json").json()["houses"].toInt(), 16);
        const QString run = " --game survival --ticks 900 --json";
        QCOMPARE(botscope("run level.botmap" + run).json()["hash"].toString("none"),
                 botscope("run " + quoted + run).json()["hash"].toString());
    }

    void importReadsAndWritesTiled() {
        scratch_.write("t.tmx", "<map width='3' height='1' tilewidth='8' tileheight='8'>"
                                "<layer name='Walls'><data encoding='csv'>0,1,0</data></layer>"
                                "<layer name='Art'><data encoding='csv'>1,0,1</data></layer></map>");
        const ProgramRun guessed = botscope("import t.tmx -o t.botmap --json");
        QCOMPARE(guessed.json()["objects"].toInt(), 1);
        VERIFY_CONTAINS(guessed.err, "layer \"Walls\": guessed to be solid");
        QCOMPARE(botscope("import --solid Art t.tmx --no-markers -o t.botmap --json").json()["objects"].toInt(), 2);
        QCOMPARE(botscope("import t.tmx --solid Roof -o t.botmap").status, 1);

        QCOMPARE(botscope("import wörld.botmap -o w.tmj").status, 0);
        QCOMPARE(botscope("import w.tmj -o w.botmap").err, "");
        QCOMPARE(scratch_.read("w.botmap"), scratch_.read("wörld.botmap"));
    }

    void pathsKeepsABlockedRowInItsPlace() {
        scratch_.write("g.map", "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n");
        scratch_.write("g.scen", "version 1\n0 g 4 3 0 0 3 0 3\n0 g 4 3 0 0 1 1 1\n0 g 4 3 0 1 3 1 3.8\n");
        const ProgramRun outcome = botscope("paths g.map --scen g.scen --json");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.err, "g.scen: line 3: the goal is inside a wall");
        const QJsonDocument json = outcome.json();
        QVERIFY(json["build_ms"].isDouble() && json["query_us"].isDouble());
        QCOMPARE(json["paths"][0]["length"].toDouble(), 6);
        QCOMPARE(json["paths"][1]["found"], QJsonValue(false));
        VERIFY_NEAR(json["paths"][2]["length"].toDouble(), 4 + 2 * std::sqrt(2), 1e-9);

        QCOMPARE(botscope("import g.map --cell-size 10 -o g.botmap").status, 0);
        VERIFY_CONTAINS(botscope("paths g.botmap --from 5,5 --to 35,5 --radius 1").out, "complete 30.000 m 5,5 35,5\n");
        VERIFY_CONTAINS(botscope("paths g.botmap --from=-5,5 --to 35,5").out, "partial");
        for (const char* usage : {"paths g.map", "paths g.map --from 1,1", "paths g.map --from 1 --to 2,2",
                                  "paths g.map --scen g.scen --from 1,1 --to 2,2"}) {
            QVERIFY2(botscope(usage).status == 2, usage);
        }
    }

    void pathsRunsEitherGraphAndWritesATrace() {
        scratch_.write("g.map", "type octile\nheight 3\nwidth 4\nmap\n....\n.@@.\n....\n");
        const ProgramRun outcome =
            botscope("paths g.map --from 1,3 --to 7,3 --graph Classic --search dijkstra --trace g.trace.json");
        VERIFY_CONTAINS(outcome.out, "complete 6.828 m");
        VERIFY_CONTAINS(scratch_.read("g.trace.json"), R"("type":"expanding")");
        QCOMPARE(botscope("paths g.map --from 1,3 --to 7,3 --weight 0.5").status, 2);
        QCOMPARE(botscope("paths g.map --from 1,3 --to 7,3 --weight nan").status, 2);
        VERIFY_CONTAINS(botscope("paths g.map --from 1,3 --to 7,3 --smallest-cell 0.00001").err, "the limit is");
    }

    void exportsNeedNoDisplay() {
        for (const QString what : {"chart", "world", "tree"}) {
            for (const QString extension : {"png", "SVG", "pdf"}) {
                const ProgramRun outcome =
                    botscope(QString("export run.botrec %1 --tick 500 --size 640x400 -o out.%2").arg(what, extension));
                QCOMPARE(outcome.err, "");
                QCOMPARE(outcome.status, 0);
            }
            const QImage image(scratch_.qtPath("out.png"));
            QCOMPARE(image.size(), QSize(640, 400));
            QVERIFY(image.convertToFormat(QImage::Format_Indexed8).colorCount() > 20);
            QVERIFY(scratch_.read("out.pdf").starts_with("%PDF"));
            VERIFY_CONTAINS(scratch_.read("out.SVG"), what == "chart" ? ">Health<" : "tick 500");
        }
        QCOMPARE(botscope("export run.botrec data --series energy,score -o out.csv").status, 0);
        const std::string table = scratch_.read("out.csv");
        QVERIFY(table.starts_with("tick,seconds,energy,score\n0,0,10,0\n1,0.0167,10,0\n2,0.0333,9.998,0\n"));
        QCOMPARE(std::ranges::count(table, '\n'), 902);
    }

    void aUsersTextStaysTextInSvg() {
        scratch_.write(
            "odd.botmap",
            R"({"format": "botscope-map", "version": 1, "name": "<b>&", "bounds": [0, 0, 50, 50], "objects": []})");
        botscope("run odd.botmap --game survival --ticks 5 --record odd.botrec");
        botscope("export odd.botrec world -o odd.svg");
        QXmlStreamReader svg(QByteArray::fromStdString(scratch_.read("odd.svg")));
        int named = 0;
        while (!svg.atEnd()) {
            named += svg.readNext() == QXmlStreamReader::Characters && svg.text().startsWith(u"<b>&, tick 5") ? 1 : 0;
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(named, 2);
    }

    void badInputExitsWith1AndLeavesTheOutput() {
        scratch_.write("short.gppl", "abc");
        const std::map<QString, std::string> cases{
            {"import short.gppl -o keep.botmap", "short.gppl: byte 0: the file is cut off"},
            {"generate --game survival --seed 1 --size 3 -o keep.botmap", "from 20 to 8000"},
            {"run gone.botmap --game survival --record keep.botmap", "gone.botmap: there is no such file"},
            {"run wörld.botmap --game survival --set survival.speed=fast --record keep.botmap", "needs a number"},
            {"run wörld.botmap --game survival --record wörld.botmap", "which is an input"},
            {"why run.botrec --agent 3 --tick 1", "there is no agent 3"},
            {"why run.botrec --agent 0 --tick 901", "the recording runs from 0 to 900"},
            {"why run.botrec --agent 0 --tick 1 --not Evaed", "did you mean \"Evade\"?"},
            {"export run.botrec chart --series helth -o keep.png", "did you mean \"health\"?"},
            {"export run.botrec world -o keep.botmap", "must end in .png, .svg or .pdf"},
            {"export run.botrec world --size 99999x99999 -o keep.png", "from 16 to 16384 pixels"},
            {"wörld.botmap", "there is no display"}};
        for (const auto& [command, expected] : cases) {
            scratch_.write("keep.botmap", "kept");
            scratch_.write("keep.png", "kept");
            const ProgramRun outcome = botscope(command);
            VERIFY_CONTAINS(outcome.err, expected);
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.out, "");
            QCOMPARE(scratch_.read("keep.botmap") + scratch_.read("keep.png"), "keptkept");
        }
    }

    void badUsageExitsWith2() {
        for (const char* command : {"rnu", "run", "run a.botmap --game chess", "run a.botmap --game survival --seed -1",
                                    "run a.botmap --game survival --ticks -5",
                                    "export run.botrec world --size big -o a.png", "check a --frobnicate"}) {
            QVERIFY2(botscope(command).status == 2, command);
        }
        VERIFY_CONTAINS(botscope("rnu").err, "did you mean \"run\"?");
    }
};

BOTSCOPE_SUITE(command_line, CommandLineTest)
#include "command_line_test.moc"
