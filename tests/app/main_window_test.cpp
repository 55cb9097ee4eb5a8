#include "core/map_io/map_file.h"
#include "tests/support/window_driver.h"
#include "widgets/tree/tree_view.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>

using namespace botscope;
using namespace botscope::test;

namespace {

QString fixture(const std::string& name) {
    return QString::fromStdString(toUtf8(sourceFile("tests/fixtures/" + name)));
}

bool happened(const Recording& recording, std::string_view kind) {
    for (Tick tick; tick <= recording.lastTick(); tick = tick + 1) {
        if (!eventsOf(*recording.frame(tick), kind).empty()) {
            return true;
        }
    }
    return false;
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWalkThrough() {
        const WindowDriver user;
        QVERIFY(!user.map().houses().empty() && user.playback().frame());
        user.triggerWithFile("open", fixture("walkthrough.botmap"));

        user.trigger("editWorkspace");
        user.trigger("houseTool");
        user.drag({20, 76}, {50, 94});
        user.key(Qt::Key_R);
        user.drag({60, 8}, {72, 16});
        user.key(Qt::Key_D);
        user.click({120, 85});
        QCOMPARE(user.map().objects.size(), 10U);
        QVERIFY(user.map().objects[7].bounds() == Rect({20, 76}, {50, 94}));
        QVERIFY(user.window->isWindowModified());
        const MapPtr drawn = user.session().document().map();
        for (int i = 0; i < 3; ++i) {
            user.key(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(user.map().objects.size(), 7U);
        for (int i = 0; i < 3; ++i) {
            user.trigger("redo");
        }
        user.triggerWithFile("saveAs", user.scratch.qtPath("mine"));
        Diagnostics warnings;
        QVERIFY(must(loadMap(user.scratch.path("mine.botmap"), warnings)) == *drawn);
        QVERIFY(!user.window->isWindowModified());

        QVERIFY(user.playUntil([&] { return user.playback().cursor() > Tick(3600); }));
        const Recording& recording = *user.playback().recording();
        QVERIFY(user.playback().scene()->map == *drawn);
        QVERIFY(happened(recording, "pickup") && happened(recording, "shot"));

        user.find<QSlider>("slider")->setValue(400);
        while (user.playback().cursor() > Tick() && !user.why().contains("it interrupted Go to checkpoint")) {
            user.key(Qt::Key_Comma);
        }
        const Tick turned = user.playback().frame()->minds[0].decision.since;
        while (user.playback().cursor() > turned) {
            user.trigger("stepBack");
        }
        VERIFY_CONTAINS(user.why(),
                        QString("Evade: heavy 3, since tick %1 (it interrupted Go to checkpoint)").arg(turned.value));
        VERIFY_CONTAINS(user.why(), "Enemy in view\nenemy_distance is 1");
        VERIFY_CONTAINS(user.why(), "Shoot\nammo is 0, needs to be above 0");
        const TreeView& tree = *user.find<TreeView>();
        QCOMPARE(tree.tree()->label(tree.picture().action).name, "Evade");
        QCOMPARE(tree.picture().looks[tree.tree()->findNodes("Go to checkpoint").at(0).index()].status, Status::Halted);
        VERIFY_CONTAINS(user.find<QWidget>("agentCard")->accessibleDescription(), "Health 10");

        QTRY_VERIFY(user.find<Chart>()->chartData().rows.at(0).lines.at(0).buckets.back().first > Tick(3500));
        user.triggerWithFile("exportCharts", user.scratch.qtPath("health.svg"));
        VERIFY_CONTAINS(user.scratch.read("health.svg"), ">Health<");
        user.triggerWithFile("exportWorld", user.scratch.qtPath("shot.png"));
        const QImage shot(user.scratch.qtPath("shot.png"));
        const QPointF wall = user.canvas()->viewport().toScreen(Vec2{35, 77}) * 2;
        QCOMPARE(shot.pixelColor(wall.toPoint()), Colours::of(user.window->palette()).house);
    }

    void movingAndDeletingAreOneStepEach() {
        const WindowDriver user;
        user.triggerWithFile("open", fixture("walkthrough.botmap"));
        const MapPtr original = user.session().document().map();
        user.trigger("editWorkspace");
        user.drag({80, 60}, {60, 80});
        QVERIFY(user.map().houses().at(0).centre == Vec2(65, 78));
        user.key(Qt::Key_Delete);
        QVERIFY(user.map().houses().empty());
        user.key(Qt::Key_P);
        for (const Vec2 corner : {Vec2{10, 10}, Vec2{30, 10}, Vec2{90, 90}}) {
            user.click(corner);
        }
        user.key(Qt::Key_Backspace);
        user.click({20, 25});
        user.key(Qt::Key_Return);
        QVERIFY(std::get<Polygon>(user.map().objects.back().shape).outline == Ring({{10, 10}, {30, 10}, {20, 25}}));
        for (int i = 0; i < 3; ++i) {
            user.trigger("undo");
        }
        QVERIFY(user.map() == *original);
    }

    void badFilesLeaveTheDocumentAsItWas() {
        const WindowDriver user;
        user.trigger("editWorkspace");
        user.key(Qt::Key_D);
        user.click({100, 100});
        user.settle();
        const MapPtr before = user.session().document().map();
        const auto run = user.playback().recording();
        const std::string map = must(readText(sourceFile("tests/fixtures/version1.botmap"), mebibyte));
        const std::string recording = must(readBytes(sourceFile("tests/fixtures/version1.botrec"), mebibyte));
        const std::vector<std::array<std::string, 3>> cases{
            {"gone.botmap", "", "no such file"},
            {"gone.botrec", "", "no such file"},
            {"a.botmap", "", "is empty"},
            {"a.botrec", "", "is empty"},
            {"b.botmap", map.substr(0, 300), "cut off"},
            {"b.botrec", recording.substr(0, 300), "cut off"},
            {"b.gppl", "12345", "cut off"},
            {"c.botmap", "hello", "line 1, column 1: this is not valid JSON"},
            {"c.botrec", "hello, this is no recording", "not a Botscope recording"}};
        for (const auto& [name, content, cause] : cases) {
            if (!name.starts_with("gone")) {
                user.scratch.write(name, content);
            }
            if (!name.ends_with("botrec")) {
                user.answerNext(QMessageBox::Discard);
            }
            user.find<FileCommands>()->open(user.scratch.path(name));
            user.settle();
            const QString error = user.takeError();
            VERIFY_CONTAINS(error, name);
            VERIFY_CONTAINS(error, cause);
            QVERIFY(user.session().document().map() == before && user.playback().recording() == run &&
                    user.window->isWindowModified());
        }
    }

    void unsavedWorkIsNotDroppedUnasked() {
        const WindowDriver user;
        user.trigger("editWorkspace");
        user.key(Qt::Key_H);
        user.click({100, 100});
        user.answerNext(QMessageBox::Cancel);
        QVERIFY(!user.window->close());
        user.answerNext(QMessageBox::Discard);
        QVERIFY(user.window->close());
    }

    void anEditLeavesTheRunAloneAndOffersARestart() {
        const WindowDriver user;
        QVERIFY(user.playUntil([&] { return user.playback().cursor() > Tick(30); }));
        const Map ran = user.playback().scene()->map;
        user.trigger("editWorkspace");
        user.key(Qt::Key_D);
        user.click({100, 100});
        user.trigger("debugWorkspace");
        QVERIFY(user.playback().scene()->map == ran && user.playback().lastTick() > Tick(30));
        auto* notice = user.find<QWidget>("notice");
        QVERIFY(notice->isVisible());
        user.press("noticeAction");
        user.settle();
        QVERIFY(user.playback().scene()->map == user.map() && user.playback().lastTick() == Tick() &&
                !notice->isVisible());
    }

    void aNewWorldComesFromItsSeed() {
        const WindowDriver user;
        QTimer::singleShot(0, [&] {
            user.find<QSpinBox>("worldSeed")->setValue(42);
            QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        });
        user.trigger("newWorld");
        user.settle();
        QVERIFY(user.map() == must(generateMap(game("survival"), {42})));
    }

    void aSavedRecordingShowsAsTheLiveRunDid() {
        const WindowDriver user;
        QVERIFY(user.playUntil([&] { return user.playback().cursor() > Tick(700); }));
        user.find<QSlider>("slider")->setValue(650);
        const QString live = user.why();
        user.triggerWithFile("saveRecording", user.scratch.qtPath("run"));
        QTRY_VERIFY(std::filesystem::exists(user.scratch.path("run.botrec")));
        user.triggerWithFile("open", user.scratch.qtPath("run.botrec"));
        QVERIFY(!user.playback().source()->canGoOn());
        user.find<QSlider>("slider")->setValue(650);
        QCOMPARE(user.why(), live);
    }

    void theChartAndTheTreeAnswerClicks() {
        const WindowDriver user;
        QVERIFY(user.playUntil([&] { return user.playback().cursor() > Tick(900); }));
        auto* chart = user.find<Chart>();
        QTRY_VERIFY(!chart->chartData().rows.empty() &&
                    chart->chartData().rows[0].lines[0].buckets.back().first > Tick(850));
        QTest::qWait(20);
        QTest::mouseClick(chart->findChild<QWidget*>(), Qt::LeftButton, {}, {qRound(chart->pixelOf(Tick(600))), 40});
        VERIFY_NEAR(user.playback().cursor().value, 600, 10);

        auto* view = user.find<TreeView>();
        const Rect box = view->picture().layout.boxOf(view->tree()->findNodes("Emergency search").at(0))->rect;
        QTest::mouseClick(view, Qt::LeftButton, {}, view->viewport().toScreen(box.centre()).toPoint());
        VERIFY_CONTAINS(user.why(), "Why not Emergency search?");
    }

    void rulesAreEditedInTheWindow() {
        const WindowDriver user;
        for (QTableView* table : user.window->findChildren<QTableView*>()) {
            new QAbstractItemModelTester(table->model(), table);
        }
        QAbstractItemModel* rules = user.find<QTableView>("rules")->model();
        QVERIFY(!rules->setData(rules->index(0, 1), "-3"));
        VERIFY_CONTAINS(user.find<QDockWidget>("runDock")->findChild<QLabel*>("ruleNote")->text(),
                        "survival.max_health must be from 1");
        QVERIFY(rules->setData(rules->index(0, 1), "25"));
        user.settle();
        QCOMPARE(user.find<QTableView>("blackboard")->model()->index(0, 1).data().toString(), "25");
    }

    void aMatchIsSetUpWatchedAndInspected() {
        const WindowDriver user;
        user.trigger("sample-crossroads");
        user.settle();
        QCOMPARE(user.find<QComboBox>("game")->currentText(), "Domination");
        user.find<QSpinBox>("size1")->setValue(7);
        user.find<QSpinBox>("seed")->setValue(9);
        QTest::keyClick(user.find<QComboBox>("tree1"), Qt::Key_Up);
        user.find<QCheckBox>("unbudgeted")->click();
        user.settle();
        const Scene& scene = *user.playback().scene();
        QVERIFY(scene.plannedAgentCount() == 12 && scene.seed == Seed{9} &&
                scene.squads[1].tree->source->origin == "classic");
        QVERIFY(std::ranges::count(scene.rules, RuleSetting{"domination.path_budget", 0}) == 1);

        QVERIFY(user.playUntil([&] { return user.playback().cursor() > Tick(200); }));
        user.find<QSlider>("slider")->setValue(200);
        user.click(user.playback().frame()->entities[8].position);
        QCOMPARE(user.playback().frame()->squadOf(user.session().selection().agent())->team, scene.findTeam("blue"));
        VERIFY_CONTAINS(user.why(), "Reload\nammo is 8, needs to be 0");

        user.find<QDockWidget>("agentsDock")->raise();
        auto* list = user.find<QTableView>("agents");
        QTRY_COMPARE(list->model()->rowCount(), 12);
        QTest::keyClicks(user.find<QLineEdit>("agentSearch"), "red 3");
        QCOMPARE(list->model()->rowCount(), 1);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {10, 5});
        QCOMPARE(user.session().selection().agent().value, 3U);
        user.trigger("follow");
        user.find<QSlider>("slider")->setValue(0);
        QVERIFY(user.canvas()->viewport().visible().contains(user.playback().frame()->entities[3].position));

        for (QAction* series : user.find<QMenu>("seriesMenu")->actions()) {
            series->setChecked(true);
        }
        QTRY_COMPARE(user.find<Chart>()->chartData().rows.size(), 6U);
        QCOMPARE(user.find<Chart>()->chartData().rows.back().lines.size(), 1 + enginePhaseCount);
    }

    void overlaysChangeThePicture() {
        const WindowDriver user;
        user.triggerWithFile("open", fixture("walkthrough.botmap"));
        QVERIFY(user.playUntil([&] { return user.playback().cursor() > Tick(1500); }));
        const auto showsAll = [&] {
            const Mind& mind = user.playback().frame()->minds[0];
            const Frame& frame = *user.playback().frame();
            return mind.path.count > 0 && distance(frame.path[mind.path].back(), frame.entities[0].position) > 15 &&
                   !shapesOf(frame, AgentId(0), forcesLayer).empty() &&
                   !shapesOf(frame, AgentId(0), memoryLayer).empty();
        };
        user.find<QSlider>("slider")->setValue(1500);
        while (!showsAll() && user.playback().cursor() > Tick()) {
            user.playback().step(-1);
        }
        QVERIFY(showsAll());
        for (const char* overlay : {"showQuadtree", "showPath", "showForces", "showMemory"}) {
            const QImage before = user.canvas()->grab().toImage();
            user.trigger(overlay);
            QTRY_VERIFY2(user.canvas()->grab().toImage() != before, overlay);
        }
    }
};

BOTSCOPE_SUITE(main_window, MainWindowTest)
#include "main_window_test.moc"
