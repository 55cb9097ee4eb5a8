// The window's list of runs, and its questions before work on a run is lost.

#include "tests/support/window_driver.h"
#include "widgets/experiment/experiment_view.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMenu>

using namespace botscope;
using namespace botscope::test;

namespace {

class Collector : public WindowDriver {
public:
    Collector() { goTo(100); }

    Runs& runs() const { return session().runs(); }

    void bookmark() const {
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("bookmarkNote")->setText("odd");
            dialog.accept();
        });
        trigger("bookmark");
    }
    void branch() const {
        const int next = playback().cursor().value + 1;
        runs().branch({{.kind = Intervention::Kind::Rule, .name = "speed", .value = 3}});
        settle();
        goTo(next);
    }
    /// The next message box gets this answer, and its text goes to `asked`.
    void answer(QMessageBox::StandardButton button) {
        onNextDialog([this, button](QDialog& dialog) {
            auto& box = dynamic_cast<QMessageBox&>(dialog);
            asked = box.text();
            box.button(button)->click();
        });
    }

    QString asked;
};

} // namespace

class RunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void backToTheMapAfterAnExperimentsRunFindsTheBookmarkAndTheBranch() {
        const Collector user;
        user.bookmark();
        user.branch();
        const RunId branch = user.runs().shown()->id;
        user.trigger("experimentWorkspace");
        user.type("seeds", "1..2");
        user.press("startExperiment");
        Experiment& experiment = user.find<ExperimentView>()->experiment();
        QTRY_VERIFY_WITH_TIMEOUT(!experiment.running(), 50'000);
        experiment.debug(experiment.batch()->trials.front());
        user.settle();
        VERIFY_CONTAINS(user.notice(), "the experiment's run");

        user.press("noticeAction");
        QVERIFY(user.runs().shown()->id == branch && user.playback().cursor() == Tick(101));
        QCOMPARE(user.runs().rival()->recording->bookmarks().at(Tick(100)).note, "odd");

        QCOMPARE(user.find<QAbstractButton>("runMenuButton")->text(), "Runs (3)");
        auto* menu = user.find<QMenu>("runMenu");
        Q_EMIT menu->aboutToShow();
        menu->actions().at(2)->trigger();
        VERIFY_CONTAINS(user.notice(), "the experiment's run");
    }

    void closingARunAsksAboutItsBookmarksAndItsBranches() {
        Collector user;
        const RunId original = user.runs().shown()->id;
        user.branch();
        user.runs().show(original);
        user.answer(QMessageBox::Cancel);
        user.trigger("dropRun");
        VERIFY_CONTAINS(user.asked, "has branches");
        user.bookmark();
        user.answer(QMessageBox::Cancel);
        user.key(Qt::Key_W, Qt::ControlModifier);
        VERIFY_CONTAINS(user.asked, "has bookmarks");
        QCOMPARE(user.runs().all().size(), 2U);

        user.answerWithFile(user.scratch.qtPath("kept.botrec"));
        user.answerNext(QMessageBox::Save);
        user.trigger("dropRun");
        QVERIFY(user.runs().find(original) == nullptr);
        Diagnostics warnings;
        QCOMPARE(must(Recording::open(user.scratch.path("kept.botrec"), warnings))->bookmarks().size(), 1U);
    }

    void aBranchThatIsChangedAgainIsNamedAfterAllItsChanges() {
        const WindowDriver user;
        for (const auto& [tick, health] : {std::pair{100, 5.0}, std::pair{200, 7.0}, std::pair{201, 8.0}}) {
            user.goTo(tick);
            user.session().runs().branch({{Intervention::Kind::Stat, AgentId(0), "health", health}});
            user.settle();
        }
        const Run& branch = *user.session().runs().shown();
        QCOMPARE(branch.title, "From tick 100: Agent 0 has health 5. From tick 200: Agent 0 has health 8");
        QVERIFY(branch.baseName().endsWith("branch at 200"));
    }

    void closingTheOtherRunsAsksAboutABranch() {
        Collector user;
        const RunId original = user.runs().shown()->id;
        user.branch();
        user.runs().show(original);
        user.answer(QMessageBox::Cancel);
        user.trigger("closeOtherRuns");
        VERIFY_CONTAINS(user.asked, "The branch");
        QCOMPARE(user.runs().all().size(), 2U);
        user.answer(QMessageBox::Discard);
        user.trigger("closeOtherRuns");
        QVERIFY(user.runs().all().size() == 1 && user.runs().shown()->id == original);
    }

    void quittingAsksAboutRunsThatAreNotOnShow() {
        Collector user;
        user.bookmark();
        user.branch();
        user.trigger("sample-canyon");
        user.settle();
        user.answer(QMessageBox::Cancel);
        QVERIFY(!user.window->close());
        VERIFY_CONTAINS(user.asked, "has bookmarks");
        user.answer(QMessageBox::NoToAll);
        QVERIFY(user.window->close());
    }

    void aRunThatWasSavedWithItsBookmarksIsNotAskedAbout() {
        const Collector user;
        user.bookmark();
        user.triggerWithFile("saveRecording", user.scratch.qtPath("kept.botrec"));
        QTRY_VERIFY(user.runs().shown()->isSaved());
        QVERIFY(user.window->close());
    }
};

BOTSCOPE_SUITE(runs, RunsTest)
#include "runs_test.moc"
