#include "tests/support/hosting.h"
#include "tests/support/relay.h"
#include "tests/support/sightings.h"
#include "tests/support/window_driver.h"
#include "widgets/network/network_panel.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

namespace {

std::shared_ptr<Recording> opened(const Scratch& folder, const char* name) {
    Diagnostics warnings;
    const auto recording = must(Recording::open(folder.path(name), warnings));
    return warnings.empty() ? recording : nullptr;
}

} // namespace

class SpectatingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoProcessesAgree_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<bool>("lossy");
        QTest::newRow("domination") << "domination" << false;
        QTest::newRow("survival") << "survival" << false;
        QTest::newRow("through a bad relay") << "domination" << true;
    }

    void twoProcessesAgree() {
        QFETCH(QString, game);
        QFETCH(bool, lossy);
        const Scratch folder;
        runProgram(folder, "generate --seed 3 --size 130 -o m.botmap --game " + game);
        const QString run = "--ticks 900 --game " + game;
        const ProgramRun alone = runProgram(folder, "run m.botmap --json --record truth.botrec " + run);
        Hosting host(folder, run + " --speed 3 --wait 1 --code abc");
        Relay relay(host.port);
        QProcess spectator;
        startProgram(spectator, folder,
                     QString("spectate 127.0.0.1:%1 --code abc --record seen.botrec --json")
                         .arg(lossy ? relay.port() : host.port));
        QTRY_VERIFY_WITH_TIMEOUT(spectator.state() == QProcess::NotRunning, 50'000);
        const ProgramRun seen = outcomeOf(spectator);
        QVERIFY2(seen.status == 0, qPrintable(seen.err));
        QCOMPARE(outcomeOf(host.process).json()["hash"], alone.json()["hash"]);
        QCOMPARE(seen.json()["last_tick"].toInt(), 900);
        QVERIFY(seen.json()["snapshots"].toInt() > 20 && seen.json()["payload_bytes"].toInt() > 1000);
        QVERIFY(!lossy || relay.dropped > 10);

        const auto recording = opened(folder, "seen.botrec");
        QCOMPARE(recording->firstTick().value, 0);
        QCOMPARE(faultOfSeen(*recording, *opened(folder, "truth.botrec"), 8), "");
        if (game == "survival") {
            const QString question = " --agent 0 --tick 700";
            QCOMPARE(runProgram(folder, "why seen.botrec" + question).out,
                     runProgram(folder, "why truth.botrec" + question).out);
        } else {
            VERIFY_CONTAINS(runProgram(folder, "find seen.botrec event(shot)").out, "Red");
            VERIFY_CONTAINS(runProgram(folder, "why seen.botrec --agent 1 --tick 9").err,
                            "does not hold this agent's decisions");
        }
    }

    void aSpectatorGetsChoicesStatesAndScores_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("tree");
        QTest::addColumn<QString>("words");
        QTest::newRow("states") << "domination" << "states" << "In ";
        QTest::newRow("tactician") << "domination" << "tactician" << "it chose";
        QTest::newRow("needs") << "survival" << "needs" << "score 0.1";
    }

    void aSpectatorGetsChoicesStatesAndScores() {
        QFETCH(QString, game);
        QFETCH(QString, tree);
        QFETCH(QString, words);
        const Scratch folder;
        runProgram(folder, "generate --seed 3 -o m.botmap --game " + game);
        const QString run = "--ticks 400 --game " + game + " --tree " + tree;
        runProgram(folder, "run m.botmap --record truth.botrec " + run);
        Hosting host(folder, run + " --speed 3 --wait 1");
        runProgram(folder, QString("spectate 127.0.0.1:%1 --agent 0 --record seen.botrec").arg(host.port));
        const auto answer = [&](const QString& file) {
            return runProgram(folder, "why " + file + " --agent 0 --tick 300 --json").json();
        };
        const QJsonDocument seen = answer("seen.botrec");
        VERIFY_CONTAINS(seen["text"].toString(), words);
        QCOMPARE(seen["state"], answer("truth.botrec")["state"]);
        QCOMPARE(seen["choices"][0]["options"], answer("truth.botrec")["choices"][0]["options"]);
    }

    void anAnswerNeverRestsOnDecisionsThatWereNotSent() {
        const Scratch folder;
        runProgram(folder, "generate --seed 3 --size 130 -o m.botmap --game domination");
        const Hosting host(folder, "--game domination --ticks 600 --speed 4 --wait 1");
        QCOMPARE(
            runProgram(folder, QString("spectate 127.0.0.1:%1 --agent 1 --record seen.botrec").arg(host.port)).status,
            0);
        const auto ask = [&](const QString& question) {
            return runProgram(folder, question + " --json").json().object();
        };
        const auto agentsIn = [](const QJsonObject& answer) {
            std::set<int> agents;
            for (const auto& match : answer["matches"].toArray()) {
                agents.insert(match.toObject()["agent"].toInt());
            }
            return agents;
        };
        const QJsonObject alive = ask("find seen.botrec health>0");
        QCOMPARE(agentsIn(alive).size(), 10U);
        QVERIFY(alive["caveats"].toArray().empty());
        const QJsonObject notAiming = ask("find seen.botrec !running(Aim)");
        QVERIFY(agentsIn(notAiming) == std::set{1});
        VERIFY_CONTAINS(notAiming["caveats"][0].toString(), "the agent that it follows");
        const QString findings = runProgram(folder, "findings seen.botrec").out;
        QVERIFY(!findings.contains("never runs"));
        VERIFY_CONTAINS(findings, "the agent that it follows");
    }

    void aKilledHostIsReportedAndWhatWasSeenIsKept() {
        const Scratch folder;
        runProgram(folder, "generate --seed 3 -o m.botmap --game domination");
        Hosting host(folder, "--game domination --ticks 6000");
        const QString address = QString("127.0.0.1:%1").arg(host.port);
        const ProgramRun late = runProgram(folder, "spectate --seconds 0.5 --json " + address);
        QVERIFY(late.status == 0 && late.json()["last_tick"].toInt() > 0);
        const ProgramRun busy =
            runProgram(folder, QString("host m.botmap --game domination --ticks 1 --port %1").arg(host.port));
        QCOMPARE(busy.status, 1);
        VERIFY_CONTAINS(busy.err, "is in use");

        QProcess spectator;
        startProgram(spectator, folder, "spectate --seconds 12 --record seen.botrec " + address);
        QTRY_VERIFY(QFile::exists(folder.qtPath("seen.botrec")));
        host.process.kill();
        const ProgramRun seen = outcomeOf(spectator);
        QCOMPARE(seen.status, 1);
        VERIFY_CONTAINS(seen.err, "was lost; trying again");
        QVERIFY(opened(folder, "seen.botrec")->firstTick() > Tick());
    }

    void oneWindowWatchesAnother() {
        const WindowDriver hosting;
        hosting.session().openMap(must(generateMap(game("domination"), {2})), {});
        hosting.settle();
        hosting.trigger("host");
        hosting.type("hostPort", "0");
        hosting.press("startHosting");
        const Host& host = *hosting.find<NetworkPanel>()->host();

        const WindowDriver watching;
        watching.trigger("connect");
        watching.type("hostAddress", QString::fromStdString(host.address().text()));
        QTRY_COMPARE(watching.playback().scene()->game, "domination");
        QTRY_VERIFY(watching.notice().contains("paused at tick 0"));
        watching.session().selection().setAgent(AgentId(6));
        QTRY_VERIFY(!host.report().spectators.empty() && host.report().spectators[0].subscription == AgentId(6));
        hosting.goTo(120);
        QTRY_COMPARE(watching.playback().cursor().value, 120);
        watching.playback().pause();
        VERIFY_CONTAINS(
            watching.why(),
            hosting.playback().treeOf(AgentId(6))->label(hosting.playback().frame()->minds[6].decision.action).name);
        watching.session().selection().setAgent(AgentId(2));
        VERIFY_CONTAINS(watching.why(), "not available");
        QTRY_COMPARE(hosting.find<QTableView>("linkTable")->model()->rowCount(), 1);
        VERIFY_CONTAINS(watching.find<QLabel>("whatIfHeading")->text(), "watched over the network");

        watching.press("goLive");
        hosting.playback().seek(Tick(60));
        QTRY_COMPARE(watching.playback().cursor().value, 60);
        hosting.trigger("sample-village");
        QTRY_COMPARE(watching.playback().scene()->game, "survival");
        QCOMPARE(watching.session().runs().all().size(), 2U);
        hosting.press("stopNetwork");
        QTRY_VERIFY(watching.notice().contains("has closed. Trying again"));
        watching.press("stopNetwork");
        VERIFY_CONTAINS(watching.notice(), "what was seen");
    }
};

BOTSCOPE_SUITE(spectating, SpectatingTest)
#include "spectating_test.moc"
