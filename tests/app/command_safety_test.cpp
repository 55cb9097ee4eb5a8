// No subcommand destroys a file, or gives a wrong answer without a word.

#include "tests/support/damage.h"
#include "tests/support/program.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QXmlStreamReader>

#include <csignal>

using namespace botscope;
using namespace botscope::test;

class CommandSafetyTest : public QObject {
    Q_OBJECT

    ProgramRun botscope(const QString& arguments) const { return runProgram(scratch_, arguments); }

    /// Runs a script in which $0 is the program. It takes bash and GNU's timeout.
    ProgramRun shell(const QString& script) const {
        QProcess process;
        process.setWorkingDirectory(scratch_.qtPath(""));
        process.start("timeout", {"60", "bash", "-o", "pipefail", "-c", script, programPath()});
        return outcomeOf(process);
    }

    /// The name and the bytes of each file.
    std::map<QString, std::string> contents() const {
        std::map<QString, std::string> all;
        for (const QString& name : QDir(scratch_.qtPath("")).entryList(QDir::Files | QDir::Hidden)) {
            all[name] = peek(scratch_.path(name.toStdString()), mebibyte);
        }
        return all;
    }

    Scratch scratch_;

private Q_SLOTS:
    void initTestCase() {
        scratch_.write("main.xml", "<root BTCPP_format='4' main_tree_to_execute='Main'><include path='middle.xml'/>"
                                   "<BehaviorTree ID='Main'><SubTree ID='Rest'/></BehaviorTree></root>");
        scratch_.write("middle.xml", "<root BTCPP_format='4'><include path='part.xml'/></root>");
        scratch_.write("part.xml",
                       "<root BTCPP_format='4'><BehaviorTree ID='Rest'><Sleep msec='900'/></BehaviorTree></root>");
        scratch_.write("tiles.tsx", "<tileset name='t' tilewidth='10' tileheight='10' tilecount='1'/>");
        scratch_.write("box.tx", "<template><object width='10' height='10'/></template>");
        scratch_.write("level.tmx",
                       "<map orientation='orthogonal' width='20' height='20' tilewidth='10' tileheight='10'>"
                       "<tileset firstgid='1' source='tiles.tsx'/><objectgroup name='Walls'>"
                       "<object template='box.tx' x='50' y='50'/></objectgroup></map>");
        scratch_.write("game.jsonl",
                       "{\"format\":\"botscope-log\",\"version\":1,\"tree_file\":\"main.xml\"}\n"
                       "{\"tick\":1,\"values\":{\"mood\":\"=calm, \\\"very\\\"\",\"goal\":3,\"HP\":1,\"hp\":2}}\n"
                       "{\"tick\":2,\"values\":{\"mood\":null,\"goal\":[1.5,-2]}}\n");
        scratch_.write("a.scen", "version 1\n0\tm\t9\t9\t1\t1\t2\t2\t1\n");
        scratch_.write("my.plugin", "not loaded before the guard has spoken");
        for (const char* command : {"generate --game domination --seed 7 --size 100 -o m.botmap",
                                    "run m.botmap --game domination --bots 6 --ticks 1000 --record run.botrec",
                                    "batch m.botmap --game domination --seeds 1..2 --ticks 9 --shard 1/2 -o a.json",
                                    "batch m.botmap --game domination --seeds 1..2 --ticks 9 --shard 2/2 -o b.json",
                                    "import game.jsonl -o game.botrec"}) {
            const ProgramRun outcome = botscope(command);
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        }
        std::filesystem::create_hard_link(scratch_.path("m.botmap"), scratch_.path("hard"));
#ifdef Q_OS_UNIX
        std::filesystem::create_symlink("m.botmap", scratch_.path("soft"));
        std::filesystem::create_symlink("level.tmx", scratch_.path("link.botmap"));
        std::filesystem::create_symlink("run.botrec", scratch_.path("link.csv"));
#endif
        scratch_.write("f-00002.png", scratch_.read("run.botrec"));
        scratch_.write("bad.botrec", damaged(scratch_.path("run.botrec"), ChunkType::Frames, 300));
    }

    void anOutputThatWouldDestroySomethingIsRefusedBeforeTheWork_data() {
        QTest::addColumn<QString>("cause");
        // Were the work begun, these would not end.
        const QString run = "run m.botmap --game domination --ticks 1000000000 ";
        const QString batch = "batch m.botmap --game domination --seeds 1..999999 ";
        const auto rows = [](const char* cause, const QStringList& commands) {
            for (const QString& command : commands) {
                QTest::newRow(qPrintable(command)) << cause;
            }
        };
        rows("which is an input",
             {batch + "--csv m.botmap", batch + "-o ./m.botmap", batch + "--versus main.xml --csv part.xml",
              run + "--record hard", run + "--blue main.xml --record part.xml",
              run + "--plugin my.plugin --record my.plugin", "run level.tmx --game survival --record tiles.tsx",
              "import level.tmx -o box.tx", "import game.jsonl -o game.jsonl", "import game.jsonl -o part.xml",
              "paths m.botmap --from 1,1 --to 5,5 --trace m.botmap", "merge a.json b.json --csv a.json",
              "branch run.botrec --tick 5 --record run.botrec",
              "branch run.botrec --tick 5 --red main.xml --record middle.xml",
              "export f-00002.png world --to 5 -o f.png", "tree format main.xml -o part.xml",
              "tree model --game survival --plugin my.plugin -o my.plugin"});
#ifdef Q_OS_UNIX
        rows("which is an input", {run + "--record soft", "host m.botmap --game domination --port 0 --record soft",
                                   "import level.tmx -o link.botmap", "export run.botrec data -o link.csv",
                                   "export game.botrec chart --compare run.botrec -o link.csv"});
#endif
        rows("another output",
             {batch + "-o r.json --csv r.json", batch + "--plot p.png --heat ./p.png",
              batch + "-o r.csv --csv r.csv.partial.json", "merge a.json b.json -o r.json --csv r.json"});
        rows("its folder does not exist", {batch + "--csv no/r.csv", batch + "-o r.json --heat no/h.png",
                                           "spectate 127.0.0.1:9 --record no/seen.botrec"});
    }

    void anOutputThatWouldDestroySomethingIsRefusedBeforeTheWork() {
        QFETCH(QString, cause);
        const auto before = contents();
        const ProgramRun outcome = botscope(QTest::currentDataTag());
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, cause);
        QVERIFY(contents() == before);
    }

    void aFileMayStillBeWrittenAsItsOwnNewVersion() {
        scratch_.write("c.json", scratch_.read("a.json"));
        scratch_.write("n.botmap", scratch_.read("m.botmap"));
        for (const char* command :
             {"tree format main.xml -o main.xml", "import n.botmap -o n.botmap", "merge c.json b.json -o c.json"}) {
            QCOMPARE(botscope(command).status, 0);
        }
        QCOMPARE(botscope("merge c.json --json").json()["runs"].toArray().size(), 2);
    }

    void ofRunsThatRecordAtOnceOneLeavesAWholeFile() {
        REQUIRE_LINUX();
        const ProgramRun race =
            shell("for seed in 1 2 3 4; do $0 run m.botmap --game domination --seed $seed --ticks 6000 "
                  "--record race.botrec & done; wait");
        QCOMPARE(race.out.count("Hash") + race.err.count("still recording"), 4);
        QCOMPARE(botscope("check race.botrec").out,
                 "race.botrec: no problems; ticks: 6000; seconds: 100; agents: 10\n");
    }

    void aRecordingGoesThroughAPipeWholeAndEndsWhenItsReaderLeaves() {
        REQUIRE_LINUX();
        const QString run = "$0 run m.botmap --game domination --bots 6 --record /dev/stdout ";
        const ProgramRun whole = shell(run + "--ticks 1000 | cat > piped.botrec");
        QCOMPARE(whole.status, 0);
        VERIFY_CONTAINS(whole.err, "Hash");
        QCOMPARE(botscope("check piped.botrec").out,
                 "piped.botrec: no problems; ticks: 1000; seconds: 16.667; agents: 12\n");
        const ProgramRun left = shell(run + "--ticks 1000000000 | head -c 100 > /dev/null");
        QCOMPARE(left.status, 1);
        VERIFY_CONTAINS(left.err, "cannot be written: Broken pipe");
    }

    void aFileThatTheShellOpenedIsAddedToAndNotReplaced() {
        REQUIRE_LINUX();
        QCOMPARE(shell("echo old > log.txt; $0 merge a.json b.json --csv /dev/stdout >> log.txt").status, 0);
        QVERIFY(scratch_.read("log.txt").starts_with("old\n"));
        QCOMPARE(std::ranges::count(scratch_.read("log.txt"), '\n'), 4);
        QCOMPARE(shell("$0 run m.botmap --game domination --ticks 300 --record /dev/stdout > out.botrec").status, 0);
        QCOMPARE(botscope("check out.botrec").out, "out.botrec: no problems; ticks: 300; seconds: 5; agents: 10\n");
    }

    void nothingThatIsPrintedLandsInARecording() {
        REQUIRE_LINUX();
        for (const char* closing : {">&-", ">&- 2>&-", "<&- >&-"}) {
            QCOMPARE(
                shell(QString("$0 run level.tmx --game survival --ticks 300 --record closed.botrec ") + closing).status,
                1);
            QVERIFY(!scratch_.read("closed.botrec").contains("Hash  "));
            QCOMPARE(botscope("check closed.botrec").out,
                     "closed.botrec: no problems; ticks: 300; seconds: 5; agents: 1\n");
        }
    }

    void anInterruptedExportLeavesNothingBehind() {
        REQUIRE_LINUX();
#ifdef Q_OS_LINUX
        QCOMPARE(botscope("run m.botmap --game domination --bots 30 --ticks 9000 --record long.botrec").status, 0);
        scratch_.write("long.jsonl", "old");
        const auto before = contents();
        for (const int signal : {SIGINT, SIGKILL}) {
            QProcess process;
            startProgram(process, scratch_, "export long.botrec data -o long.jsonl");
            QVERIFY(process.waitForStarted());
            const auto written = [&] {
                const QString counts =
                    QString::fromStdString(peek("/proc/" + std::to_string(process.processId()) + "/io", 999));
                return counts.section("wchar: ", 1).section('\n', 0, 0).toLongLong();
            };
            QTRY_VERIFY_WITH_TIMEOUT(written() > 100'000, 60'000);
            kill(static_cast<pid_t>(process.processId()), signal);
            QCOMPARE(outcomeOf(process).status, -1);
            QVERIFY(contents() == before);
        }
#endif
    }

    void everyAnswerThatSpansMissingTicksSaysSo_data() {
        QTest::addColumn<bool>("spans");
        for (const char* command :
             {"diff run.botrec bad.botrec", "diff bad.botrec run.botrec", "find bad.botrec health<0",
              "findings bad.botrec", "why bad.botrec --agent 0 --tick 600", "export bad.botrec data -o d.csv",
              "export bad.botrec data -o d.jsonl", "export bad.botrec tree --heat -o t.svg",
              "export run.botrec chart --compare bad.botrec -o c.svg"}) {
            QTest::newRow(command) << true;
        }
        for (const char* command : {"why bad.botrec --agent 0 --tick 200", "export bad.botrec data --from 480 -o d.csv",
                                    "diff run.botrec run.botrec"}) {
            QTest::newRow(command) << false;
        }
    }

    void everyAnswerThatSpansMissingTicksSaysSo() {
        QFETCH(bool, spans);
        const ProgramRun text = botscope(QTest::currentDataTag());
        QCOMPARE(text.status, 0);
        QCOMPARE(text.out.contains("bad.botrec: Ticks 240 to 479 are missing"), spans);
        QVERIFY(!spans || !text.out.contains("No difference"));
        const QJsonArray missing{QJsonObject{{"file", "bad.botrec"}, {"from", 240}, {"to", 479}}};
        QCOMPARE(botscope(QString(QTest::currentDataTag()) + " --json").json()["missing"],
                 spans ? missing : QJsonArray());
    }

    void anAnswerFromACutShortRecordingSaysWhereItEnds() {
        const std::string whole = scratch_.read("run.botrec");
        scratch_.write("cut.botrec", whole.substr(0, whole.size() / 2));
        const int last = botscope("check cut.botrec --json").json()["ticks"].toInt();
        const QJsonArray missing{QJsonObject{{"file", "cut.botrec"}, {"from", last + 1}, {"to", QJsonValue::Null}}};
        QCOMPARE(botscope("find cut.botrec tick>990 --json").json()["missing"], missing);
        VERIFY_CONTAINS(botscope("findings cut.botrec").out, "cut short");
        QCOMPARE(botscope("why cut.botrec --agent 0 --tick 5 --json").json()["missing"], QJsonArray());
    }

    void anExportMayEndInAGapAndNamesTheOptionsThatItIgnores() {
        const ProgramRun outcome = botscope("export bad.botrec data --to 300 --every 5 -o d.csv");
        QCOMPARE(std::ranges::count(scratch_.read("d.csv"), '\n'), 241);
        VERIFY_CONTAINS(outcome.out, "Ticks 240 to 300 are missing");
        VERIFY_CONTAINS(outcome.err, "--every has no effect");
    }

    void aTableHasPointsAndTexts() {
        QCOMPARE(botscope("export game.botrec data --series mood,goal,hp -o t.csv").status, 0);
        QCOMPARE(scratch_.read("t.csv"), "tick,seconds,mood,goal,goal_x,goal_y,hp\n"
                                         "1,0.0167,\"'=calm, \"\"very\"\"\",3,,,2\n"
                                         "2,0.0333,,,1.5,-2,2\n");
        QCOMPARE(botscope("export run.botrec data --series position --agents 010,1 --tick 9 -o t.csv").status, 0);
        const QStringList lines = QString::fromStdString(scratch_.read("t.csv")).split('\n');
        QCOMPARE(lines[0], "tick,seconds,position_x_10,position_y_10,position_x_1,position_y_1");
        QCOMPARE(lines[1].split(',', Qt::SkipEmptyParts).size(), 6);
        VERIFY_CONTAINS(botscope("export run.botrec chart --series position -o c.svg").err, "its chart is empty");
    }

    void wordsAreReadAsTheyWereMeant() {
        const QString expected = botscope("find run.botrec \"health > 3\" --agent 1 --json").out;
        VERIFY_CONTAINS(expected, "\"from\":0");
        for (const char* words :
             {"\"-health < -3\" --agent 1 --json", "--agent 1 --json -health<-3", "--json --agent 1 -- -health<-3"}) {
            QCOMPARE(botscope(QString("find run.botrec ") + words).out, expected);
        }
        VERIFY_CONTAINS(botscope("export run.botrec data --agents 0x1 -o t.csv").err, "there is no agent \"0x1\"");
        VERIFY_CONTAINS(botscope("find run.botrec -h").out, "Usage");
        for (const char* command :
             {"check -hidden.botmap", "export run.botrec data --tick 0x1 -o t.csv",
              "import level.tmx --cell-size 0x2 -o t.botmap", "paths m.botmap --scen a.scen --radius nan"}) {
            QCOMPARE(botscope(command).status, 2);
        }
    }

    void anInputMayComeThroughAPipe() {
        REQUIRE_LINUX();
        const QString objects = botscope("check m.botmap").out.section(';', -1);
        QCOMPARE(shell("cat m.botmap | $0 check /dev/stdin").out.section(';', -1), objects);
        QCOMPARE(shell("$0 import <(cat m.botmap) -o piped.botmap && cmp m.botmap piped.botmap").status, 0);
        for (const char* name : {"level.tmx", "game.jsonl", "main.xml"}) {
            const ProgramRun outcome =
                shell(QString("mkfifo fifo-%1; cat %1 > fifo-%1 & $0 check fifo-%1 && rm fifo-%1").arg(name));
            QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        }
        VERIFY_CONTAINS(shell("$0 findings <(cat run.botrec)").err, "cannot be read from a pipe");
    }

    void aControlCharacterInANameIsSpelledOutEverywhere() {
        const QChar mirror(0x202E);
        scratch_.write("odd.xml", treeXml("<Sleep name='a&#27;[2J&#1;&#10;&#x202E;b' msec='9000'/>"));
        scratch_.write("odd.botmap",
                       "{\"format\":\"botscope-map\",\"version\":1,\"name\":\"m\\u0001\",\"bounds\":[0,0,50,50],"
                       "\"objects\":[{\"kind\":\"checkpoint\",\"at\":[9,9],\"name\":\"c\\u001b\\uffff\"},"
                       "{\"kind\":\"item\",\"at\":[99,9],\"name\":\"i\\u001b\\u0000\"}]}");
        const ProgramRun run = botscope("run odd.botmap --game survival --tree odd.xml --ticks 9 --record odd.botrec");
        VERIFY_CONTAINS(run.err, "i\\u001B\\u0000");
        const QString why = botscope("why odd.botrec --agent 0 --tick 5").out;
        VERIFY_CONTAINS(why, "a\\u001B[2J\\u0001\\u000A\\u202Eb");
        const ProgramRun json = botscope("why odd.botrec --agent 0 --tick 5 --json");
        QCOMPARE(json.json()["action"].toString(), QString("a\x1B[2J\x01\n") + mirror + "b");
        for (const QString& text :
             {run.err, why, json.out, botscope("tree trace odd.xml").out, botscope("check odd.botmap").out}) {
            QVERIFY2(!text.contains('\x1B') && !text.contains(mirror), qPrintable(text));
        }
        for (const char* what : {"world", "tree", "chart"}) {
            QCOMPARE(botscope(QString("export odd.botrec %1 -o odd.svg").arg(what)).status, 0);
            QXmlStreamReader svg(QByteArray::fromStdString(scratch_.read("odd.svg")));
            while (!svg.atEnd()) {
                svg.readNext();
                QVERIFY(!svg.text().contains(mirror));
            }
            QVERIFY2(!svg.hasError(), what);
        }
    }

    void aDisplayThatDoesNotAnswerIsAnErrorAndNoAbort() {
        REQUIRE_LINUX();
        const ProgramRun outcome =
            shell("env -u DISPLAY -u QT_QPA_PLATFORM XDG_RUNTIME_DIR=$PWD WAYLAND_DISPLAY=none $0");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "the window cannot be opened on this display");
        VERIFY_CONTAINS(outcome.err, "wayland");
    }
};

BOTSCOPE_SUITE(command_safety, CommandSafetyTest)
#include "command_safety_test.moc"
