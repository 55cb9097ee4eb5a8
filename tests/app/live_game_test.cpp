// The user's own game as a program of its own: in the window, for `listen`, and for `batch --exec`.

#include "core/logs/json_log_writer.h"
#include "tests/support/live_game.h"
#include "tests/support/program.h"

#include <QDockWidget>
#include <QJsonArray>
#include <QJsonObject>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

namespace {

QString stealth(const QString& flags) {
    return QString("\"'%1' %2\"").arg(programPath("botscope-stealth"), flags);
}

} // namespace

class LiveGameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTutorialFindsItsBug() {
        const WindowDriver user;
        QVERIFY(playExampleUntil(user, "event(caught)", firstCatch));
        QTest::qWait(200);
        QCOMPARE(user.playback().lastTick().value, firstCatch);
        user.find<QDockWidget>("whyDock")->raise();
        QTRY_VERIFY(user.why().contains("it chose Statue among 6"));
        VERIFY_CONTAINS(user.why(), "far from guards: -1");

        user.find<QDockWidget>("gameDock")->raise();
        user.type("offer-guard_weight", "1");
        QCOMPARE(user.find<QLineEdit>("offer-guard_weight")->text(), "1");
        user.trigger("stepForward");
        QTRY_COMPARE(user.playback().cursor().value, firstCatch + 1);
        QTest::qWait(200);
        QCOMPARE(user.playback().lastTick().value, firstCatch + 1);

        user.press("followGame");
        QTRY_VERIFY_WITH_TIMEOUT(user.playback().cursor().value > firstCatch + 30, 20'000);
        must(writeJsonLog(*user.playback().recording(), {Tick(firstCatch + 1), Tick(firstCatch + 2)},
                          user.scratch.path("a.jsonl")));
        VERIFY_CONTAINS(user.scratch.read("a.jsonl"), R"("label":"set guard_weight")");
        QCOMPARE(user.session().runs().all().size(), 2U);

        user.press("stopListening");
        QTRY_VERIFY(user.playback().complete());
        QCOMPARE(plain(user.playback().recording()->verify()), "");
    }

    void listenKeepsEachStartOfTheGame() {
        REQUIRE_POSIX();
        const Scratch folder;
        QProcess listener;
        startProgram(listener, folder, "listen --port 0 --record run.botrec --json");
        QVERIFY(listener.waitForStarted());
        listener.setReadChannel(QProcess::StandardError);
        QTRY_VERIFY(listener.canReadLine());
        const QString address = QRegularExpression(R"(127\.0\.0\.1:\d+)").match(listener.readLine()).captured();
        for (const char* seconds : {"0.5", "0.25"}) {
            const QString flags = QString("--address %1 --seconds %2").arg(address, seconds);
            QCOMPARE(runProgram(folder, flags, programPath("botscope-stealth")).status, 0);
        }
        QTRY_VERIFY(runProgram(folder, "check run-2.botrec").out.contains("no problems; ticks: 15"));
        listener.terminate();
        const ProgramRun heard = outcomeOf(listener);
        QCOMPARE(heard.status, 0);
        QCOMPARE(heard.json()["runs"][0]["ticks"].toInt(), 30);
        QCOMPARE(heard.json()["runs"][1]["file"].toString(), "run-2.botrec");
        VERIFY_CONTAINS(runProgram(folder, "why run.botrec --agent \"guard 1\" --tick 9").out, "Patrol, since tick 1");
    }

    void anExperimentOnTheGameOpensItsWorstRun() {
        const WindowDriver user;
        const QString flags = "--seed {seed} --seconds 30 --log {log}";
        const QString batch = QString("batch --exec %1 --versus %2 --seeds 1..8 --score score --json -o r.json")
                                  .arg(stealth(flags + " --fixed"), stealth(flags));
        const ProgramRun outcome = runProgram(user.scratch, batch);
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
        QVERIFY(outcome.json()["summary"]["comparisons"][0]["difference"]["mean"].toDouble() > 0);
        QCOMPARE(runProgram(user.scratch, batch).json()["runs"], outcome.json()["runs"]);

        user.triggerWithFile("open", user.scratch.qtPath("r.json"));
        auto* table = user.find<QTableView>("trials");
        QTRY_COMPARE(table->model()->rowCount(), 16);
        const QPoint row = table->visualRect(table->model()->index(3, 0)).center();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, row);
        QTest::mouseDClick(table->viewport(), Qt::LeftButton, {}, row);
        QTRY_COMPARE(user.playback().lastTick().value, 1800);
        QVERIFY(user.canvas()->isVisible());
        QCOMPARE(user.playback().recording()->frame(Tick(1800))->totals.back(),
                 outcome.json()["runs"][3]["score"].toDouble());
    }

    void aCommandMeetsNoShellAndIsNeverRunFromAFile() {
        REQUIRE_POSIX();
        const Scratch folder;
        const ProgramRun odd = runProgram(folder, "batch --exec \"echo {seed} ; touch shell\" --seeds 1..1 --score s");
        VERIFY_CONTAINS(odd.err, "no shell reads the command");
        QVERIFY(odd.status == 1 && !QFile::exists(folder.qtPath("shell")));

        runProgram(folder, "batch --exec \"touch ran{seed}\" --seeds 1..2 --shard 1/2 --score s -o r.json");
        QVERIFY(QFile::remove(folder.qtPath("ran1")));
        runProgram(folder, "merge r.json");
        const WindowDriver user;
        user.triggerWithFile("open", folder.qtPath("r.json"));
        auto* table = user.find<QTableView>("trials");
        QTRY_COMPARE(table->model()->rowCount(), 1);
        Q_EMIT table->activated(table->model()->index(0, 0));
        QTRY_VERIFY(user.window->findChild<QMessageBox*>() != nullptr);
        VERIFY_CONTAINS(user.takeError(), "no recording of this run was kept");
        QVERIFY(QDir::current().entryList({"ran?"}).empty() && QDir(folder.qtPath("")).entryList({"ran?"}).empty());
    }

    void aRunThatFailsSaysWhy() {
        REQUIRE_POSIX();
        const Scratch folder;
        const auto complaint = [&](const QString& options) {
            const ProgramRun outcome = runProgram(folder, "batch --seeds 1..1 --json " + options);
            return outcome.json()["runs"][0]["error"].toString();
        };
        VERIFY_CONTAINS(complaint("--score s --exec no-such-game"), "no-such-game");
        VERIFY_CONTAINS(complaint("--score s --exec true"), "has written no log");
        VERIFY_CONTAINS(complaint("--score s --exec \"sleep 60\" --timeout 0.2"), "0.2 s");
        VERIFY_CONTAINS(complaint("--score s --exec " + stealth("--wrong")), "usage: botscope-stealth");
        VERIFY_CONTAINS(complaint("--score scor --exec " + stealth("--seconds 1 --log {log}")),
                        "did you mean \"score\"");
    }
};

BOTSCOPE_SUITE(live_game, LiveGameTest)
#include "live_game_test.moc"
