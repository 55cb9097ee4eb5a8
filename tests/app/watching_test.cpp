// Debugging without surprises, in the real window.

#include "core/recording/recorder.h"
#include "tests/support/window_driver.h"
#include "widgets/common/qt_text.h"
#include "widgets/inspector/findings_panel.h"
#include "widgets/timeline/chart.h"
#include "widgets/tree_editor/type_names.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

namespace {

struct Spectator : WindowDriver {
    explicit Spectator(const QString& language = "en") : WindowDriver(language) {
        trigger("sample-canyon");
        settle();
        goTo(600);
    }

    Vec2 placeOf(int agent) const { return playback().frame()->entities[agent].position; }
    bool hasNotice() const { return find<QWidget>("notice")->isVisible(); }
};

QStringList rowsOf(const QListWidget& list) {
    QStringList rows;
    for (int row = 0; row < list.count(); ++row) {
        rows << list.item(row)->text();
    }
    return rows;
}

} // namespace

class WatchingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragInDebugMovesTheViewAndNeverTheMap() {
        const Spectator user;
        const Vec2 centre = user.canvas()->viewport().centre;
        const Vec2 wall = user.map().objects.front().bounds().centre();
        user.drag(wall, wall + Vec2{20, 0});
        user.key(Qt::Key_H);
        user.click({10, 10});
        user.key(Qt::Key_Delete);
        QVERIFY(!user.session().document().modified() && user.canvas()->picture().frame);
        QVERIFY(user.canvas()->viewport().centre.x < centre.x - 10);
        QVERIFY(!user.find<QWidget>("toolPalette")->isVisible() && !user.find<QAction>("snap")->isVisible());
        user.click(user.placeOf(7));
        QVERIFY(user.session().selection().agent() == AgentId(7));
    }

    void theNoticeGoesWhenTheChangeIsUndone() {
        const Spectator user;
        user.trigger("editWorkspace");
        user.window->editor().add(Polygon::of({{1, 1}, {3, 3}}));
        user.trigger("debugWorkspace");
        user.settle();
        VERIFY_CONTAINS(user.notice(), "have changed");
        QVERIFY(user.hasNotice() && user.canvas()->picture().frame);
        QTRY_VERIFY(user.find<QWidget>("notice")->y() >= user.canvas()->geometry().bottom());
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!user.hasNotice());

        user.type("size0", "6");
        QVERIFY(user.hasNotice());
        user.trigger("closeNotice");
        user.goTo(610);
        QVERIFY(!user.hasNotice() && user.session().outdated());
        user.type("size0", "5");
        QVERIFY(!user.session().outdated());
        user.type("seed", "2");
        QVERIFY(user.hasNotice());
    }

    void trailsFollowTheCursorAndBotsHaveTooltips() {
        const Spectator user;
        const auto trailAt = [&](int tick) {
            const Vec2 place = user.playback().recording()->frame(Tick(tick))->entities[0].position;
            return user.canvas()->grab().toImage().pixelColor(user.canvas()->viewport().toScreen(place).toPoint());
        };
        user.trigger("showPath"); // It would cover the trail ahead.
        user.trigger("trailShort");
        QTRY_VERIFY(!user.canvas()->trails().busy());
        // A line's edges are smoothed.
        const auto hasTrailAt = [&](int tick) {
            const FramePtr frame = user.playback().recording()->frame(Tick(tick));
            const std::string& action = frame->treeOf(AgentId(0))->label(frame->minds[0].decision.action).name;
            const QColor colour = user.find<Chart>()->picture().lanes.actionColours.of(action);
            const QColor seen = trailAt(tick);
            return std::hypot(seen.red() - colour.red(), seen.green() - colour.green(), seen.blue() - colour.blue()) <
                   20;
        };
        QVERIFY(hasTrailAt(400) && !hasTrailAt(200));
        user.playback().seek(Tick(450));
        QTRY_VERIFY(hasTrailAt(200));
        user.session().selection().setRange(TickRange{Tick(500), Tick(600)});
        user.trigger("trailRange");
        QTRY_VERIFY(hasTrailAt(580));
        QVERIFY(!hasTrailAt(200));

        VERIFY_CONTAINS(user.canvas()->describe(user.placeOf(0), 0.1), "Red 0\nGo to point\nHealth: 100");
    }

    void findListsItsMatches() {
        const Spectator user;
        user.goTo(3000);
        user.trigger("find");
        auto* table = user.find<QTableView>("matchList");
        const QAbstractItemModelTester tester(table->model());
        user.type("condition", "event(death)");
        const Matches expected = must(findMatches(*user.playback().recording(), {"event(death)"}));
        QVERIFY(expected.all.size() > 1);
        QTRY_COMPARE(table->model()->rowCount(), std::ssize(expected.all));
        QTRY_VERIFY(table->isVisible());
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(1, 0)).center());
        QVERIFY(user.playback().cursor() == expected.all[1].ticks.from &&
                user.session().selection().agent() == expected.all[1].agent);
    }

    void frameSpikesNeverBuryAFinding() {
        const WindowDriver user;
        Play play(scenario(user.map(), {.squads = {{"tutorial"}}}));
        play.until([](const Frame& frame) { return !frame.entities[0].present; }, 600);
        Recorder recorder(must(Recording::create(user.scratch.path("slow.botrec"))), false);
        for (Frame& frame : play.frames) {
            std::ranges::fill(frame.timings, frame.tick.value % 70 == 9 ? 50'000 : 1);
            must(recorder.add(std::make_shared<const Frame>(frame), [] { return Bytes(); }));
        }
        must(recorder.finish());
        user.triggerWithFile("open", user.scratch.qtPath("slow.botrec"));
        user.find<QDockWidget>("findingsDock")->raise();
        auto* list = user.find<QListWidget>("findings");
        QTRY_VERIFY_WITH_TIMEOUT(list->count() > 0, 30'000);
        QCOMPARE_GT(user.find<FindingsPanel>()->findings().size(), 100U);
        QCOMPARE_LT(list->count(), 30);
        VERIFY_CONTAINS(rowsOf(*list)[1], "could have helped: food");
        VERIFY_CONTAINS(rowsOf(*list).back(), "▸ Frame spike");
        list->scrollToBottom();
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(list->count() - 1)).center());
        QVERIFY(list->count() > 100);
        user.type("findingFilter", "EAT FOOD");
        QCOMPARE(list->count(), 2);
    }

    void treesOpensTheSelectedAgentsTreeUntilThatIsEdited() {
        const Spectator user;
        const auto treeOf = [&](int agent) {
            user.trigger("debugWorkspace");
            user.session().selection().setAgent(AgentId(agent));
            user.trigger("treesWorkspace");
            return user.window->treeEditor().document().copyOf();
        };
        QCOMPARE(treeOf(7), "rookie");
        QCOMPARE(treeOf(1), "classic");
        QVERIFY(user.find<QWidget>("transport")->isVisible());
        user.window->treeEditor().editing().select({{}, {0, 0}});
        user.window->treeEditor().editing().setAttribute("name", "Mine");
        QCOMPARE(treeOf(7), "classic");
    }

    void aMatchStopsAtItsEndAndCanBePlayedOn() {
        const Spectator user;
        user.goTo(17'900);
        QVERIFY(!user.playUntil([&] { return user.playback().cursor() > Tick(18'000); }));
        QVERIFY(user.playback().cursor() == Tick(18'000) && user.playback().lastTick() == Tick(18'000));
        const std::vector<double>& totals = user.playback().frame()->totals;
        QCOMPARE(user.notice(),
                 QString("The match is over. Red wins, %1 to %2. Red plays classic, and Blue plays rookie.")
                     .arg(totals[0])
                     .arg(totals[1]));
        user.press("noticeAction");
        QTRY_VERIFY(user.playback().cursor() > Tick(18'100));
    }

    void theWorldHasRoomAndNoTabIsCut_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "de", "es"}) {
            QTest::newRow(language) << language;
        }
    }

    void theWorldHasRoomAndNoTabIsCut() {
        QFETCH(QString, language);
        const Spectator user(language);
        const QSize world = user.canvas()->size();
        QVERIFY2(world.width() * world.height() >= 0.4 * 1366 * 768,
                 qPrintable(QString("%1 by %2").arg(world.width()).arg(world.height())));
        QCOMPARE(shortNumber(1.5), language == "en" ? "1.5" : "1,5");
        for (const char* workspace : {"editWorkspace", "navigateWorkspace", "compareWorkspace", "debugWorkspace"}) {
            user.trigger(workspace);
            QCoreApplication::processEvents();
            for (const QTabBar* tabs : user.window->findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
                QVERIFY(tabs->visibleRegion().isEmpty() || tabs->width() >= tabs->sizeHint().width());
            }
        }
    }

    void aPassingMessageHidesTheStandingOnes() {
        const Spectator user;
        user.window->statusBar()->showMessage("Saved");
        user.trigger("treesWorkspace");
        QVERIFY(!user.find<QLabel>("reloadState")->isVisible());
        user.window->statusBar()->clearMessage();
        QVERIFY(user.find<QLabel>("reloadState")->isVisible());
    }

    void aCheckBoxHasAnOutlineInTheDark() {
        const WindowDriver user;
        user.find<QAction>("darkTheme")->setChecked(true);
        QTRY_VERIFY(user.window->palette().window().color().lightness() < 100);
        for (QWidget* control :
             std::initializer_list<QWidget*>{new QCheckBox(user.window.get()), new QLineEdit(user.window.get())}) {
            const QImage image = control->grab().toImage();
            int brightest = 0;
            for (int y = 0; y < image.height(); ++y) {
                brightest = std::max(brightest, image.pixelColor(7, y).lightness());
            }
            QCOMPARE_GT(brightest, control->palette().window().color().lightness() + 50);
        }
        user.find<QAction>("darkTheme")->setChecked(false);
    }

    void typesOfPortsAreWordsAndNotCode() {
        QCOMPARE(plainTypeName("std::string"), "text");
        QCOMPARE(plainTypeName("std::vector<std::string>"), "vector<text>");
        QCOMPARE(writtenTypeName("text"), "std::string");
        QCOMPARE(writtenTypeName("geometry_msgs::Pose"), "geometry_msgs::Pose");
    }
};

BOTSCOPE_SUITE(watching, WatchingTest)
#include "watching_test.moc"
