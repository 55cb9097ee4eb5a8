// The program without Qt does all that needs no drawing, and refuses the rest before it starts.

#include "tests/support/program.h"

#include <QDir>

using namespace botscope;
using namespace botscope::test;

class HeadlessTest : public QObject {
    Q_OBJECT

    ProgramRun headless(const QString& arguments) const {
        return runProgram(scratch_, arguments, programPath("botscope_headless"));
    }
    ProgramRun full(const QString& arguments) const { return runProgram(scratch_, arguments); }

    Scratch scratch_;

private Q_SLOTS:
    void initTestCase() {
        QCOMPARE(headless("generate --game domination --seed 7 --size 100 -o m.botmap").status, 0);
        QCOMPARE(headless("run m.botmap --game domination --ticks 300 --record run.botrec").status, 0);
        QCOMPARE(headless("batch m.botmap --game domination --seeds 1..2 --ticks 60 -o batch.json").status, 0);
    }

    void itLinksNoQt() {
        REQUIRE_LINUX();
        const auto namesQt = [](const QString& program) {
            QProcess ldd;
            ldd.start("ldd", {programPath(program)});
            const ProgramRun libraries = outcomeOf(ldd);
            return libraries.status != 0 || libraries.out.contains("libQt");
        };
        QVERIFY(namesQt("botscope"));
        QVERIFY(!namesQt("botscope_headless"));
    }

    void itWritesTheSameFilesAsTheFullProgram_data() {
        QTest::addColumn<QString>("extension");
        QTest::newRow("export run.botrec data -o") << ".csv";
        QTest::newRow("export run.botrec data --to 20 -o") << ".jsonl";
        QTest::newRow("export run.botrec chart --series health -o") << ".csv";
        QTest::newRow("batch m.botmap --game domination --seeds 1..3 --ticks 60 -o") << ".json";
        QTest::newRow("merge batch.json --csv") << ".csv";
    }

    void itWritesTheSameFilesAsTheFullProgram() {
        QFETCH(QString, extension);
        const QString command = QTest::currentDataTag();
        QCOMPARE(headless(command + " headless" + extension).status, 0);
        QCOMPARE(full(command + " full" + extension).status, 0);
        const std::string written = scratch_.read("headless" + extension.toStdString());
        QVERIFY(!written.empty());
        QVERIFY(written == scratch_.read("full" + extension.toStdString()));
    }

    void itExplainsAsTheFullProgramDoes() {
        for (const char* command : {"why run.botrec --agent 0 --tick 200", "findings run.botrec",
                                    "find run.botrec health>0", "check run.botrec"}) {
            const ProgramRun outcome = headless(command);
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.out, full(command).out);
        }
    }

    void aPictureOrTheWindowIsRefusedBeforeTheWork() {
        // Were the work begun, the batches would not end, and the missing files would be the error.
        const QString batch = "batch m.botmap --game domination --seeds 1..999999 -o endless.json ";
        const QStringList before = QDir(scratch_.qtPath("")).entryList();
        for (const QString& command :
             QStringList{"", "m.botmap", "--plugin missing.plugin", batch + "--plot p.png", batch + "--heat h.svg",
                         "merge missing.json --csv t.csv --plot p.pdf", "export missing.botrec chart -o c.svg",
                         "export run.botrec tree -o t.png", "export run.botrec world --to 5 -o w.png"}) {
            const ProgramRun outcome = headless(command);
            QCOMPARE(outcome.status, 1);
            VERIFY_CONTAINS(outcome.err, "was built without Qt");
        }
        QCOMPARE(QDir(scratch_.qtPath("")).entryList(), before);
    }

    void theFullProgramDrawsWhatTheHeadlessOneComputed() {
        QCOMPARE(full("merge batch.json --plot plot.svg").status, 0);
        VERIFY_CONTAINS(scratch_.read("plot.svg"), "<svg");
    }
};

BOTSCOPE_SUITE(headless, HeadlessTest)
#include "headless_test.moc"
