#include "core/analysis/series_statistics.h"
#include "tests/support/window_driver.h"
#include "widgets/common/qt_text.h"
#include "widgets/session/run_files.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QStatusBar>
#include <QTableView>
#include <QTextBrowser>

using namespace botscope;
using namespace botscope::test;

namespace {

struct Traveller : WindowDriver {
    Chart& chart() const { return *find<Chart>(); }
    int cursor() const { return playback().cursor().value; }
    QString text(const char* label) const { return find<QLabel>(label)->text(); }
    double number(const char* key) const { return playback().frame()->valueOf(session().selection().agent(), key).x; }

    void openMatch() const {
        session().openMap(must(generateMap(game("domination"), {2})), {});
        settle();
    }
    std::vector<Match> matches(const std::string& text) const {
        return must(findMatches(*playback().recording(), {text})).all;
    }
    int runFiles() const { return static_cast<int>(QDir(runFolder()).entryList({"*.botrec"}).size()); }
};

} // namespace

class TimeTravelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBreakpointStopsOnItsTickAtAnySpeedAndInBothDirections() {
        const Traveller user;
        user.openMatch();
        user.key(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(user.find<QLineEdit>("condition"), "event(death)");
        user.trigger("addBreakpoint");
        std::vector<int> stops;
        for (int i = 0; i < 2; ++i) {
            user.playUntil([] { return false; });
            stops.push_back(user.cursor());
        }
        const auto deaths = user.matches("event(death)");
        QCOMPARE(stops[0], deaths.at(0).ticks.from.value);
        QCOMPARE(stops[1], std::ranges::upper_bound(deaths, Tick(stops[0]), {}, [](const Match& one) {
                               return one.ticks.from;
                           })->ticks.from.value);
        VERIFY_CONTAINS(user.window->statusBar()->currentMessage(), "event(death)");
        user.key(Qt::Key_J);
        QTRY_VERIFY(!user.playback().playing());
        QCOMPARE(user.cursor(), stops[0]);
        QVERIFY(user.session().selection().agent() == deaths[0].agent);

        user.find<QListWidget>("breakpoints")->item(0)->setCheckState(Qt::Unchecked);
        QVERIFY(user.playUntil([&] { return user.cursor() > stops[1]; }));
    }

    void matchesDecisionsAndEventsAreAKeyAway() {
        const Traveller user;
        user.openMatch();
        user.goTo(2000);
        user.goTo(0);
        user.key(Qt::Key_F, Qt::ControlModifier);
        user.type("condition", "helth < 3");
        VERIFY_CONTAINS(user.text("matches"), "\"health\"");
        user.type("condition", "event(capture)");
        const auto captures = user.matches("event(capture)");
        QTRY_COMPARE(user.cursor(), captures.at(0).ticks.from.value);
        QVERIFY(user.chart().picture().lanes.matches->all == captures);
        user.key(Qt::Key_F3);
        QCOMPARE(user.cursor(), captures.at(1).ticks.from.value);
        user.key(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(user.cursor(), captures[0].ticks.from.value);

        const AgentId agent = user.session().selection().agent();
        user.key(Qt::Key_PageDown);
        QTRY_VERIFY(user.cursor() > captures[0].ticks.from.value);
        QCOMPARE(user.playback().frame()->minds[agent.index()].decision.since.value, user.cursor());
        user.goTo(0);
        user.key(Qt::Key_PageDown, Qt::ControlModifier);
        QTRY_VERIFY(!user.playback().frame()->events.empty());

        auto* log = user.find<QTableView>("events");
        new QAbstractItemModelTester(log->model(), log);
        user.choose("eventKind", "Capture");
        QCOMPARE(log->model()->rowCount(), static_cast<int>(captures.size()));
        Q_EMIT log->clicked(log->model()->index(1, 0));
        QCOMPARE(user.cursor(), captures[1].ticks.from.value);
        user.type("eventFilter", "nobody");
        QCOMPARE(log->model()->rowCount(), 0);
    }

    void aDraggedRangeShowsItsStatisticsAndSeriesCanBeChosen() {
        const Traveller user;
        user.goTo(1200);
        QTRY_VERIFY(!user.chart().chartData().rows.empty() &&
                    !user.chart().chartData().rows[0].lines[0].buckets.empty() &&
                    user.chart().chartData().rows[0].lines[0].buckets.back().first > Tick(1100));
        user.chart().redraw();
        auto* plot = user.chart().findChild<QWidget*>();
        const auto at = [&](int tick) { return QPoint(qRound(user.chart().pixelOf(Tick(tick))), 70); };
        QTest::mousePress(plot, Qt::LeftButton, {}, at(300));
        QMouseEvent move(QEvent::MouseMove, at(900), at(900), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(plot, &move);
        QTest::mouseRelease(plot, Qt::LeftButton, {}, at(900));
        const TickRange range = user.session().selection().range().value_or(TickRange());
        VERIFY_NEAR(range.from.value, 300, 5);
        VERIFY_NEAR(range.to.value, 900, 5);
        const QAbstractItemModel* table = user.find<QTableView>("rangeStatistics")->model();
        QTRY_VERIFY(table->rowCount() >= 2);
        QCOMPARE(table->index(1, 4).data().toString(),
                 shortNumber(user.playback().recording()->frame(range.from)->valueOf(AgentId(0), "energy").x));

        user.trigger("series-checkpoint_distance");
        QTRY_VERIFY(std::ranges::count(user.chart().chartData().rows, "checkpoint_distance", &ChartRow::title) == 1);
        user.openMatch();
        user.trigger("chartTeam");
        QTRY_VERIFY(!user.chart().chartData().rows.empty() && user.chart().chartData().rows[0].lines.size() == 5);
    }

    void aBookmarkIsSavedWithTheRecording() {
        const Traveller user;
        user.goTo(90);
        user.onNextDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "<b>odd");
            dialog.accept();
        });
        user.key(Qt::Key_B, Qt::ControlModifier);
        user.goTo(200);
        user.triggerWithFile("saveRecording", user.scratch.qtPath("run.botrec"));
        QTRY_VERIFY(QFile::exists(user.scratch.qtPath("run.botrec")));
        QVERIFY(!user.text("recordingSize").isEmpty());
        QCOMPARE(user.runFiles(), 1);
        user.triggerWithFile("open", user.scratch.qtPath("run.botrec"));
        user.key(Qt::Key_PageDown, Qt::AltModifier);
        QTRY_COMPARE(user.cursor(), 90);
        QCOMPARE(user.window->statusBar()->currentMessage(), "<b>odd");
        QCOMPARE(user.runFiles(), 1); // The live run stays until it is closed.
        user.trigger("closeOtherRuns");
        QTRY_COMPARE(user.runFiles(), 0);
    }

    void aRunThatAKilledProgramLeftIsOfferedAndOldOnesGo() {
        const Traveller user;
        user.goTo(600);
        const QString own = runFolder() + "/" + QDir(runFolder()).entryList({"*.botrec"}).at(0);
        QTRY_VERIFY(QFileInfo(own).size() > 1000);
        QVERIFY(interruptedRuns().empty());
        for (int i = 0; i < 5; ++i) {
            QFile::copy(own, runFolder() + QString("/left%1.botrec").arg(i));
        }
        auto* menu = user.find<QMenu>("interruptedRuns");
        Q_EMIT qobject_cast<QMenu*>(menu->parent())->aboutToShow();
        QCOMPARE(user.runFiles(), 4);
        menu->actions().at(2)->trigger();
        user.settle();
        VERIFY_CONTAINS(user.session().problems(), "cut short");
    }

    void aChangeMakesABranchThatIsComparedWithTheOriginal() {
        const Traveller user;
        user.goTo(500);
        user.goTo(200);
        user.key(Qt::Key_5, Qt::ControlModifier);
        user.find<QDoubleSpinBox>("whatIfStatValue")->setValue(2);
        user.press("changeStat");
        QTRY_COMPARE(user.cursor(), 201);
        QCOMPARE(user.number("health"), 2.0);

        // A second change joins the first, after the same tick.
        const Vec2 place = user.playback().frame()->entities[1].position + Vec2{10, 0};
        user.press("moveAgent");
        user.click(place);
        QTRY_VERIFY(user.cursor() == 201 && user.playback().scene()->interventions.size() == 2);
        QVERIFY(distance(user.playback().frame()->entities[0].position, place) < 4);
        auto* runs = user.find<QListWidget>("runs");
        QCOMPARE(runs->count(), 2);
        VERIFY_CONTAINS(runs->item(1)->text(), "From tick 200: Agent 0 has health 2, Agent 0 is moved");

        user.goTo(700); // Past the original's end, which is simulated along.
        QTRY_VERIFY(user.canvas()->picture().rival && user.canvas()->picture().rival->tick == Tick(700));
        QTRY_VERIFY(user.chart().chartData().rows.at(0).lines.size() == 2 &&
                    user.chart().chartData().rows[0].lines[1].ofRival);
        QTRY_VERIFY(user.text("difference").contains("tick 201"));
        user.press("goToDifference");
        QCOMPARE(user.cursor(), 201);
        VERIFY_CONTAINS(user.find<QTextBrowser>("whyShown")->toPlainText(), "health is 2");
        VERIFY_CONTAINS(user.find<QTextBrowser>("whyRival")->toPlainText(), "health is 10");

        user.choose("whatIfStat", "Ammunition");
        user.find<QDoubleSpinBox>("whatIfStatValue")->setValue(5);
        user.press("changeStat");
        user.settle();
        VERIFY_CONTAINS(user.session().remark(), "carries no pistol");
        runs->setCurrentRow(0);
        QCOMPARE(user.number("health"), 10.0);
        runs->setCurrentRow(1);
        user.answerNext(QMessageBox::Cancel);
        user.trigger("dropRun");
        QCOMPARE(runs->count(), 2);
        user.answerNext(QMessageBox::Discard);
        user.trigger("dropRun");
        QCOMPARE(runs->count(), 1);
        QVERIFY(!user.canvas()->picture().rival);
    }

    void everyPictureExportsAtAnySizeAndToTheClipboard() {
        const Traveller user;
        user.goTo(100);
        const auto exportAs = [&](const QString& what, const char* button, const QString& file) {
            user.onNextDialog([&](QDialog& dialog) {
                user.choose("exportWhat", what);
                dialog.findChild<QSpinBox*>("exportWidth")->setValue(777);
                dialog.findChild<QSpinBox*>("exportHeight")->setValue(555);
                dialog.findChild<QSpinBox*>("exportEvery")->setValue(50);
                if (!file.isEmpty()) {
                    user.answerWithFile(user.scratch.qtPath(file.toStdString()));
                }
                user.press(button);
            });
            user.trigger("exportImage");
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        };
        for (const auto& [what, word] : {std::pair{"whole world", "Village, tick 100"},
                                         {"charts", "Energy"},
                                         {"tree", "Go to checkpoint"},
                                         {"window", "Timeline"}}) {
            exportAs(what, "saveImage", QString(what) + ".svg");
            VERIFY_CONTAINS(user.scratch.read(std::string(what) + ".svg"), word);
            QApplication::clipboard()->clear();
            exportAs(what, "copyImage", {});
            QCOMPARE(QApplication::clipboard()->image().size(), QSize(777, 555));
        }
        exportAs("window", "saveImage", "window.pdf");
        QVERIFY(user.scratch.read("window.pdf").starts_with("%PDF"));
        exportAs("as it is shown", "saveFrames", "film.png");
        QTRY_COMPARE(QImage(user.scratch.qtPath("film-00002.png")).size(), QSize(777, 555));
    }
};

BOTSCOPE_SUITE(time_travel, TimeTravelTest)
#include "time_travel_test.moc"
