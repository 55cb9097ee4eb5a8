#include "tests/support/program.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

using namespace botscope;
using namespace botscope::test;

class TimeCommandsTest : public QObject {
    Q_OBJECT

    ProgramRun botscope(const QString& arguments) const { return runProgram(scratch_, arguments); }

    Scratch scratch_;
    QString hash_;

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(botscope("generate --game survival --seed 7 -o w.botmap").status, 0);
        QCOMPARE(botscope("generate --game domination --seed 7 -o d.botmap").status, 0);
        hash_ = botscope("run w.botmap --game survival --ticks 900 --record a.botrec --json").json()["hash"].toString();
    }

    void branchAndDiffKeepTheContract() {
        const ProgramRun same = botscope("branch a.botrec --tick 333 --record same.botrec --json");
        QCOMPARE(same.err, "");
        QCOMPARE(same.json()["hash"].toString(), hash_);
        QCOMPARE(same.json()["ticks"].toInt(), 900);
        QVERIFY(botscope("diff a.botrec same.botrec --json").json()["first_tick"].isNull());

        const ProgramRun other =
            botscope("branch a.botrec --tick 333 --ticks 1000 --tree wanderer --set survival.speed=2 --stat 0:health=5 "
                     "--move 0:20,20 --place runner:250,20 --place Food:21,20 --record b.botrec --json");
        QCOMPARE(other.json()["ticks"].toInt(), 1000);
        const QJsonDocument diff = botscope("diff a.botrec b.botrec --json").json();
        QCOMPARE(diff["first_tick"].toInt(), 334);
        QCOMPARE(diff["agent"].toInt(-1), 0);
        VERIFY_CONTAINS(diff["cause"].toString(), "classic against wanderer");
        VERIFY_CONTAINS(botscope("diff a.botrec b.botrec").out, "b.botrec, tick 334:");
        QCOMPARE(botscope("export b.botrec chart --compare a.botrec -o c.svg").status, 0);
        VERIFY_CONTAINS(scratch_.read("c.svg"), "Agent 0 runs wanderer");
    }

    void aBranchThatFailsLeavesItsOutputAsItWas() {
        scratch_.write("kept.botrec", "old");
        for (const auto& [options, cause] : {std::pair{"--tick 901", "there is no tick 901"},
                                             {"--tick 9 --ticks 5", "lies before"},
                                             {"--tick 9 --set survival.sped=1", "speed"},
                                             {"--tick 9 --red classic", "no red and blue"},
                                             {"--tick 9 --stat health=3", "such as 0:health=5"},
                                             {"--tick 9 --place dragon:1,1", "runner"}}) {
            const ProgramRun failed = botscope(QString("branch a.botrec --record kept.botrec ") + options);
            QCOMPARE(failed.status, 1);
            VERIFY_CONTAINS(failed.err, cause);
            QCOMPARE(scratch_.read("kept.botrec"), "old");
        }
        VERIFY_CONTAINS(botscope("branch a.botrec --tick 9 --record ./a.botrec").err, "is an input");
    }

    void findGivesRangesThatIncludeBothEnds() {
        const QJsonArray found =
            botscope("find a.botrec \"tick >= 100 && tick < 500 && health > 0\" --json").json()["matches"].toArray();
        QCOMPARE(found, QJsonArray({QJsonObject{{"agent", 0}, {"name", "Agent 0"}, {"from", 100}, {"to", 499}}}));
        QCOMPARE(botscope("find a.botrec \"health > 99\"").out, "It holds at no tick.\n");
        QCOMPARE(botscope("find a.botrec \"health <\"").status, 1);
        QCOMPARE(botscope("find a.botrec health --agent 1").status, 1);
    }

    void rangesExportAsFramesTablesAndHeatMaps() {
        QCOMPARE(botscope("export a.botrec world --from 10 --to 30 --every 10 --size 320x200 -o wälk.png").status, 0);
        QCOMPARE(QDir(scratch_.qtPath("")).entryList({"wälk*"}),
                 QStringList({"wälk-00000.png", "wälk-00001.png", "wälk-00002.png"}));
        QCOMPARE(QImage(scratch_.qtPath("wälk-00002.png")).size(), QSize(320, 200));
        QCOMPARE(botscope("run d.botmap --game domination --ticks 9 --record d.botrec").status, 0);
        QCOMPARE(botscope("export d.botrec data --agents 0,6 --series index --from 8 -o t.csv").status, 0);
        QCOMPARE(scratch_.read("t.csv"), "tick,seconds,index_0,index_6\n8,0.1333,0,1\n9,0.15,0,1\n");
        QCOMPARE(botscope("export a.botrec tree --heat --top-down --from 1 --to 77 -o t.svg").status, 0);
        VERIFY_CONTAINS(scratch_.read("t.svg"), ">77<");
        VERIFY_CONTAINS(botscope("export a.botrec chart --from 50 --to 20 -o t.svg").err, "no ticks from 50 to 20");
    }

    void aKilledRunOpensUpToItsLastWholeChunk() {
        QProcess process;
        startProgram(process, scratch_, "run d.botmap --game domination --ticks 100000000 --record killed.botrec");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(scratch_.qtPath("killed.botrec")).size() > 200'000, 60'000);
        process.kill();
        process.waitForFinished();
        const ProgramRun checked = botscope("check killed.botrec --json");
        QCOMPARE(checked.status, 0);
        VERIFY_CONTAINS(checked.out, "cut short");
        const int last = checked.json()["ticks"].toInt();
        QCOMPARE(
            botscope(
                QString("branch killed.botrec --tick %1 --ticks %2 --record on.botrec --json").arg(last).arg(last + 50))
                .json()["hash"]
                .toString("none"),
            botscope(QString("run d.botmap --game domination --ticks %1 --json").arg(last + 50))
                .json()["hash"]
                .toString());
    }

    void aFullDiskKeepsWhatWasWritten() {
        REQUIRE_POSIX();
        QProcess process;
        process.setWorkingDirectory(scratch_.qtPath(""));
        process.start("sh", {"-c", "ulimit -f 200; exec \"$0\" run d.botmap --game domination --record full.botrec",
                             programPath()});
        const ProgramRun run = outcomeOf(process);
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, "full.botrec");
        QVERIFY(botscope("check full.botrec --json").json()["ticks"].toInt() > 240);
    }
};

BOTSCOPE_SUITE(time_commands, TimeCommandsTest)
#include "time_commands_test.moc"
