#include "tests/support/bare_run.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QDockWidget>
#include <QLabel>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

class BareRunTest : public QObject {
    Q_OBJECT

    Scratch folder_;

    ProgramRun ask(const QString& arguments) const { return runProgram(folder_, arguments); }

private Q_SLOTS:
    void initTestCase() { must(recordingOf(bareFrames(400))->saveCopy(folder_.path("a.botrec"))); }

    void eachSubcommandAnswersOrSaysWhatIsMissing() {
        for (const char* arguments :
             {"check a.botrec", "findings a.botrec", "diff a.botrec a.botrec", "export a.botrec world -o a.png",
              "export a.botrec chart --series tempo -o a.svg", "export a.botrec chart -o b.svg"}) {
            const ProgramRun outcome = ask(arguments);
            QVERIFY2(outcome.status == 0, qPrintable(arguments + outcome.err));
        }
        VERIFY_CONTAINS(ask("why a.botrec --agent 4711 --tick 9").out, "no tree, no state and no choice");
        VERIFY_CONTAINS(ask("export a.botrec tree -o a.png").err, "a.botrec: Rosie <b> has no tree");
        VERIFY_CONTAINS(ask("branch a.botrec --tick 9 --record b.botrec").err, "comes from a log");
        QCOMPARE(ask("find a.botrec \"event(beep) && tempo == 3\"").out, "Rosie <b>  tick 101\n");
        QCOMPARE(ask("find a.botrec \"mood == 'mood 1ooooooooooooo'\" --agent 4711").out, "Rosie <b>  tick 13\n");
    }

    void aTableHasEachFramesOwnTime() {
        QCOMPARE(ask("export a.botrec data --series mood --from 16 --to 17 -o a.csv").status, 0);
        VERIFY_CONTAINS(folder_.read("a.csv"), "16,1.62," + moodAt(16));
        VERIFY_CONTAINS(folder_.read("a.csv"), "17,1.74," + moodAt(17));
    }

    void theWindowShowsWhatThereIs() {
        const WindowDriver user;
        user.triggerWithFile("open", folder_.qtPath("a.botrec"));
        user.goTo(17);
        QCOMPARE(user.session().selection().agent(), steadyAgent);
        VERIFY_CONTAINS(user.why(), "no tree, no state and no choice");
        VERIFY_CONTAINS(user.find<QLabel>("time")->text(), "0:01.74");
        const QAbstractItemModel* blackboard = user.find<QTableView>("blackboard")->model();
        QCOMPARE(plain(blackboard->index(0, 1).data().toString()), "'" + moodAt(17) + "'");
        const QAbstractItemModel* events = user.find<QTableView>("events")->model();
        QTRY_COMPARE(events->rowCount(), 4);
        QCOMPARE(events->index(1, 0).data().toString(), "Rosie <b> beeps");
        QCOMPARE(events->index(1, 1).data().toString(), "0:10.14");
    }

    void theListOfAgentsFollowsThoseWhoComeAndGo() {
        const WindowDriver user;
        user.triggerWithFile("open", folder_.qtPath("a.botrec"));
        auto* list = user.find<QTableView>("agents");
        user.find<QDockWidget>("agentsDock")->raise();
        QTRY_VERIFY(list->isVisible());
        const QAbstractItemModelTester tester(list->model());
        for (int tick = 0; tick <= 400; tick += 9) {
            user.goTo(tick);
            const Frame& frame = *user.playback().frame();
            QCOMPARE(list->model()->rowCount(), static_cast<int>(frame.agents().size()));
            list->selectRow(list->model()->rowCount() - 1);
            QCOMPARE(user.session().selection().agent(), frame.members()[frame.agents().back()].agent());
        }
    }
};

BOTSCOPE_SUITE(bare_run, BareRunTest)
#include "bare_run_test.moc"
