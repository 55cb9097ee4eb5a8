// A running BehaviorTree.CPP program, in the window and for `attach`.
#include "tests/support/attached.h"
#include "tests/support/program.h"

#include <QDockWidget>
#include <QJsonArray>
#include <QLabel>
#include <QTcpServer>

using namespace botscope;
using namespace botscope::test;

class AttachTest : public QObject {
    Q_OBJECT

    static QString addressOf(const Robot& robot) { return QString::fromStdString(robot.port().address()); }
    static QString statusOf(const WindowDriver& user) { return user.find<QLabel>("programStatus")->text(); }

private Q_SLOTS:
    void aUserStopsTheProgramAtANodeLooksBackAndLeaves() {
        Robot robot;
        const WindowDriver user;
        QVERIFY(stopBeforeCharging(user, robot));
        VERIFY_CONTAINS(statusOf(user), "stopped before Charge");
        for (const char* dock : {"programDock", "whyDock", "treeDock"}) {
            QVERIFY2(!user.find<QDockWidget>(dock)->visibleRegion().isEmpty(), dock);
        }
        QTRY_VERIFY(user.why().contains("the program has stopped in this tick, after Low", Qt::CaseInsensitive));
        user.press("failOnce");
        QTRY_COMPARE(robot.battery(), 18);
        QTRY_VERIFY(user.playback().cursor() == Tick(14) && user.find<QWidget>("failOnce")->isEnabled());

        user.goTo(5);
        QTRY_VERIFY(user.why().contains("Deliver"));
        VERIFY_CONTAINS(user.why(), "sampled");
        user.press("detach");
        QTRY_COMPARE(robot.ticks(), 20);
        QCOMPARE(robot.hookCount(), 0U);
        QTRY_VERIFY(user.playback().complete());
        user.answerNext(QMessageBox::Cancel);
        QVERIFY(!user.window->close());
    }

    void closingTheWindowFreesAStoppedProgram() {
        Robot robot;
        WindowDriver user;
        QVERIFY(attach(user, robot));
        user.press("pauseProgram");
        QTRY_COMPARE(robot.hookCount(), 1U);
        robot.run(2);
        QTRY_COMPARE(robot.blockedAt(), Robot::Top);
        user.window.reset();
        QTRY_COMPARE(robot.ticks(), 2);
    }

    void aSilentPeerLeavesTheWindowWorking() {
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        const WindowDriver user;
        user.trigger("attach");
        user.type("programAddress", "no address");
        VERIFY_CONTAINS(statusOf(user), "is no address");
        user.type("programAddress", QString("127.0.0.1:%1").arg(mute.serverPort()));
        QTRY_VERIFY(statusOf(user).contains("stays silent"));
        user.press("detach");
        QTRY_VERIFY(user.find<QWidget>("programAddress")->isVisible());
    }

    void theCommandRecordsForcesAndRemovesItsHooksWhenInterrupted() {
        REQUIRE_POSIX();
        const Scratch folder;
        Robot robot;
        QProcess attached;
        startProgram(attached, folder, "attach " + addressOf(robot) + " --record a.botrec --force Low=failure --json");
        QTRY_COMPARE_WITH_TIMEOUT(robot.hookCount(), 1U, 30'000);
        robot.run(25);
        QTRY_VERIFY(robot.isHeardOut());
        attached.terminate();
        const ProgramRun outcome = outcomeOf(attached);
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json()["ticks"].toInt(), 25);
        QCOMPARE(outcome.json()["transitions"].toInteger(), robot.transitions());
        QCOMPARE(robot.hookCount(), 0U);
        VERIFY_CONTAINS(runProgram(folder, "why a.botrec --agent 0 --tick 25 --not Charge").out,
                        "Low was forced to fail");
    }

    void theCommandSaysThatNobodyListensAndWritesNothing() {
        const Scratch folder;
        const QString address = addressOf(Robot());
        const ProgramRun outcome = runProgram(folder, "attach " + address + " --record a.botrec --seconds 1");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, "nothing listens at " + address);
        QVERIFY(!std::filesystem::exists(folder.path("a.botrec")));
    }
};

BOTSCOPE_SUITE(attach, AttachTest)
#include "attach_test.moc"
