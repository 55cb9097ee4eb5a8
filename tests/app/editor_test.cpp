// The editor's tools and panels, in the real window.

#include "core/geometry/random_point.h"
#include "core/map_io/botmap.h"
#include "core/map_io/map_file.h"
#include "tests/support/window_driver.h"
#include "widgets/editor/ruler_tool.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QSpinBox>
#include <QStatusBar>
#include <QTableView>
#include <QTreeWidget>

using namespace botscope;
using namespace botscope::test;

namespace {

/// On a map of 100 m with a house (id 1) and a block (id 2).
struct Editor : WindowDriver {
    explicit Editor(const QString& language = "en") : WindowDriver(language) {
        Map yard;
        yard.add(House{{30, 30}, {24, 18}, 0, 2, {{Side::South}}});
        yard.add(Polygon::of({{60, 60}, {80, 70}}));
        yard.add(Marker{ObjectKind::Spawn, {5, 95}});
        edit(yard);
    }

    const House& house() const { return std::get<House>(map().objects[0].shape); }
    const Polygon& block() const { return std::get<Polygon>(map().objects[1].shape); }
    const Marker& lastMarker() const { return std::get<Marker>(map().objects.back().shape); }
    int steps() const { return session().document().undoStack().index(); }
    const Selection::Objects& selected() const { return session().selection().objects(); }
    double pixels(double count) const { return count / canvas()->viewport().scale; }
    QString problems() const {
        settle();
        QStringList rows;
        for (const QListWidgetItem* row : find<QListWidget>("problems")->findItems("", Qt::MatchContains)) {
            rows << row->text();
        }
        return rows.join('\n');
    }
};

Selection::Objects ids(std::initializer_list<int> numbers) {
    Selection::Objects objects;
    for (const int number : numbers) {
        objects.emplace(number);
    }
    return objects;
}

void makeRandomEdit(const Editor& user, Random& random) {
    constexpr std::array tools{Qt::Key_S, Qt::Key_S, Qt::Key_O, Qt::Key_W, Qt::Key_H, Qt::Key_R, Qt::Key_X,
                               Qt::Key_A, Qt::Key_D, Qt::Key_U, Qt::Key_C, Qt::Key_I, Qt::Key_E};
    constexpr std::array actions{
        "cut",          "paste",          "duplicate",         "delete", "selectAll", "mirrorSelection",
        "symmetryNone", "symmetryCentre", "symmetryLeftRight", "undo",   "redo",      "snap"};
    const Vec2 anywhere = randomPointIn(random, user.map().bounds);
    const Rect some = user.map().objects.empty() ? user.map().bounds
                                                 : user.map().objects[random.below(user.map().objects.size())].bounds();
    if (random.chance(0.3)) {
        user.trigger(actions[random.below(user.map().objects.size() > 60 ? 1 : actions.size())]);
        return;
    }
    user.key(tools[random.below(tools.size())]);
    user.click(some.grown(-0.5).min);
    const std::array grips{some.centre(),
                           some.min,
                           some.grown(user.pixels(6)).max,
                           Vec2{some.centre().x, some.min.y - user.pixels(28)},
                           user.map().bounds.grown(user.pixels(6)).min,
                           anywhere};
    const Vec2 grip = grips[random.below(grips.size())];
    user.drag(grip, grip + randomPointIn(random, {{-15, -15}, {15, 15}}));
    user.key(random.chance(0.1) ? Qt::Key_Delete : Qt::Key_Right);
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMarkerIsPlacedTaggedAndSurvivesBothFormats() {
        const Editor user;
        user.trigger("markerTool");
        user.click({50, 10});
        QCOMPARE(user.lastMarker().kind, ObjectKind::Marker);
        user.type("tag", "<b>post");
        user.click({70, 10});
        QCOMPARE(user.lastMarker().tag, "<b>post");
        user.trigger("debugWorkspace");
        QVERIFY(user.find<QAction>("selectTool")->isChecked());
        must(saveMap(user.scratch.path("m.botmap"), user.map()));
        must(exportTmj(user.scratch.path("m.tmj"), user.map()));
        for (const char* file : {"m.botmap", "m.tmj"}) {
            Diagnostics warnings;
            QVERIFY(must(loadMap(user.scratch.path(file), warnings)).objects == user.map().objects);
        }
    }

    void eachMarkerHasATool() {
        const Editor user;
        for (const auto& [key, kind] : {std::pair(Qt::Key_A, ObjectKind::Spawn),
                                        {Qt::Key_D, ObjectKind::DominationPoint},
                                        {Qt::Key_U, ObjectKind::Resupply},
                                        {Qt::Key_C, ObjectKind::Checkpoint},
                                        {Qt::Key_I, ObjectKind::Item},
                                        {Qt::Key_E, ObjectKind::Enemy}}) {
            user.key(key);
            user.click({50.3, 9.8});
            QVERIFY(user.lastMarker() == Marker({kind, {50, 10}}));
        }
        QTest::keyClick(user.find<QComboBox>("enemy"), Qt::Key_End);
        user.click({70.4, 10}, Qt::ControlModifier);
        QVERIFY(user.lastMarker().enemy == EnemyKind::Heavy);
        VERIFY_NEAR(user.lastMarker().at.x, 70.4, 0.15);
    }

    void handlesResizeAndTurn() {
        const Editor user;
        user.click({30, 30});
        const Vec2 corner = Vec2{42, 39} + Vec2{1, 1} * user.pixels(6);
        user.drag(corner, corner + Vec2{6.2, 2.9});
        QVERIFY(user.map().objects[0].bounds() == Rect({18, 21}, {48, 42}));
        user.drag({33, 21 - user.pixels(28)}, {70, 32});
        QCOMPARE(user.house().rotation, 90);
        QVERIFY(user.house().size == Vec2(30, 21));

        user.click({70, 65});
        const Vec2 side{80 + user.pixels(6), 65};
        user.drag(side, side + Vec2{10, 0}, Qt::ShiftModifier);
        QVERIFY(boundsOf(user.block().outline) == Rect({60, 57.5}, {90, 72.5}));
        QCOMPARE(user.steps(), 3);
    }

    void aBandShiftAndAltPick() {
        const Editor user;
        user.drag({10, 10}, {90, 80});
        QVERIFY(user.selected() == ids({1, 2}));
        user.click({70, 65}, Qt::ShiftModifier);
        QVERIFY(user.selected() == ids({1}));
        user.key(Qt::Key_R);
        user.drag({26, 26}, {34, 34});
        user.key(Qt::Key_S);
        user.click({30, 30}, Qt::AltModifier);
        QVERIFY(user.selected() == ids({1}));
        user.drag({30, 30}, {30, 40});
        QVERIFY(user.house().centre == Vec2(30, 40));
    }

    void aHeldArrowIsOneStepAndEscapeCancelsADrag() {
        const Editor user;
        user.click({70, 65});
        for (int repeat = 0; repeat < 3; ++repeat) {
            QTest::keyPress(user.canvas(), Qt::Key_Left);
        }
        QTest::keyRelease(user.canvas(), Qt::Key_Left);
        user.key(Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(user.block().outline[0] == Vec2(57, 50));
        QCOMPARE(user.steps(), 2);

        const Viewport view = user.canvas()->viewport();
        QTest::mousePress(user.canvas(), Qt::LeftButton, {}, view.toScreen(Vec2{30, 30}).toPoint());
        QTest::mouseMove(user.canvas(), view.toScreen(Vec2{50, 30}).toPoint());
        QVERIFY(*user.session().shownMap() != user.map());
        user.key(Qt::Key_Escape);
        QTest::mouseRelease(user.canvas(), Qt::LeftButton);
        QVERIFY(*user.session().shownMap() == user.map() && user.steps() == 2);
    }

    void cornersAreMovedAddedAndRemoved() {
        const Editor user;
        user.key(Qt::Key_O);
        user.click({70, 65});
        user.doubleClick({70, 60});
        user.drag({70, 60}, {70, 52});
        user.click({60, 70});
        user.key(Qt::Key_Delete);
        QVERIFY(user.block().outline == Ring({{60, 60}, {70, 52}, {80, 60}, {80, 70}}));
        user.drag({70, 52}, {90, 66});
        VERIFY_CONTAINS(user.problems(), "Obstacle 2: the polygon crosses itself");
    }

    void aProblemLeadsToTheGapThatIsTooNarrow() {
        const Editor user;
        Map map = user.map();
        map.add(Polygon::of({{0, 80}, {70, 82}}));
        map.add(Polygon::of({{70.8, 80}, {99.7, 82}}));
        user.edit(map);
        VERIFY_CONTAINS(user.problems(), "is 0.8 m wide, and needs to be 1.1 m");
        user.find<QListWidget>("problems")->setCurrentRow(0);
        QVERIFY(distance(user.canvas()->viewport().centre, {70.4, 81}) < 1.1);
    }

    void doorsAreAddedSlidWidenedAndRemoved() {
        const Editor user;
        user.key(Qt::Key_W);
        user.click({25, 22});
        QVERIFY(user.house().doors.at(1) == Door({Side::North, -5, 4}));
        user.drag({27, 22}, {31, 22});
        QVERIFY(user.house().doors.at(1) == Door({Side::North, -3, 8}));
        user.drag({27, 22}, {41, 60});
        user.drag({30, 38}, {41, 32});
        QVERIFY(user.house().doors.at(0) == Door({Side::East, 2, 4}));
        user.key(Qt::Key_Delete);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.house().doors.size(), 1U);
        QCOMPARE(user.steps(), 5);

        user.type("doorWidth", "0.9");
        VERIFY_CONTAINS(user.problems(), "is 0.9 m wide, and needs to be 1.1 m");
        user.type("doorWidth", "1.1");
        QVERIFY(!user.problems().contains("narrow"));
        user.type("doorWidth", "0.9");
        user.trigger("addDoor");
        QVERIFY(!user.problems().contains("cannot be entered"));
    }

    void theBoundsAreDraggedOrTyped() {
        const Editor user;
        user.key(Qt::Key_X);
        user.drag({100 + user.pixels(6), 50}, {90 + user.pixels(6), 50});
        user.type("boundsTop", "-20");
        QVERIFY(user.map().bounds == Rect({0, -20}, {90, 100}));
        user.type("boundsLeft", "95");
        VERIFY_CONTAINS(user.window->statusBar()->currentMessage(), "Not changed: a map is at least 1 m wide");
        QCOMPARE(user.find<QLineEdit>("boundsLeft")->text(), "0");
    }

    void theRulerMeasures() {
        const Editor user;
        user.key(Qt::Key_M);
        user.drag({10, 10}, {40, 50});
        QCOMPARE(dynamic_cast<const RulerTool&>(*user.canvas()->tool()).reading(), "50 m at 53.1°\nx 30   y 40");
    }

    void objectsPassBetweenWindows() {
        const Editor user;
        user.click({30, 30});
        user.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(user.map().houses().at(1).centre == Vec2(32, 32));
        user.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(user.map().houses().size(), 1U);
        const WindowDriver other;
        other.edit({});
        other.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(other.map().houses().at(0).doors == user.house().doors);
        QCOMPARE(other.session().selection().objects().size(), 1U);
    }

    void symmetryMirrorsEachEditAndSwapsTeams() {
        const Editor user;
        user.edit(must(generateMap(game("domination"), {4})));
        const Rect bounds = user.map().bounds;
        const std::size_t before = user.map().objects.size();
        user.trigger("symmetryCentre");
        user.key(Qt::Key_A);
        const auto spawns = user.map().markers(ObjectKind::Spawn);
        user.click(lerp(std::ranges::find(spawns, Team::Red, &Marker::team)->at, bounds.centre(), 0.1));
        user.key(Qt::Key_S);
        user.key(Qt::Key_Right);
        const Marker own = std::get<Marker>(user.map().objects.at(before).shape);
        QVERIFY(own.team == Team::Red);
        QVERIFY(user.lastMarker() == Marker({ObjectKind::Spawn, bounds.max - own.at, Team::Blue}));
        user.key(Qt::Key_Delete);
        QCOMPARE(user.map().objects.size(), before);

        user.click(std::ranges::find(user.map().objects, ObjectKind::Obstacle, &MapObject::kind)->bounds().centre());
        user.type("width", "9");
        QCOMPARE(std::ranges::count_if(user.map().objects,
                                       [](const MapObject& one) { return std::abs(one.bounds().width() - 9) < 0.01; }),
                 2);
        user.settle();
        const auto* table = user.find<QTreeWidget>("distances");
        QCOMPARE(table->topLevelItemCount(), std::ssize(user.map().markers(ObjectKind::DominationPoint)));
        QCOMPARE(table->topLevelItem(1)->text(1), table->topLevelItem(2)->text(2));
    }

    void propertiesEditManyAtOnceInAGermanLocale() {
        const Editor user("de");
        user.drag({10, 10}, {90, 80});
        QCOMPARE(user.find<QLineEdit>("width")->text(), "");
        QVERIFY(!user.find<QLineEdit>("wall")->isVisible());
        user.type("width", "12,5");
        QVERIFY(user.house().size.x == 12.5 && boundsOf(user.block().outline).width() == 12.5);
        QCOMPARE(user.find<QLineEdit>("width")->text(), "12,5");
        user.type("height", "nan");
        VERIFY_CONTAINS(user.window->statusBar()->currentMessage(), "ist keine Zahl von 0,01");
        QCOMPARE(user.steps(), 1);
        user.triggerWithFile("saveAs", user.scratch.qtPath("de.botmap"));
        VERIFY_CONTAINS(user.scratch.read("de.botmap"), "\"size\": [12.5, 18]");
    }

    void checkpointsAreReordered() {
        const Editor user;
        user.key(Qt::Key_C);
        for (const double x : {10, 20, 30}) {
            user.click({x, 80});
        }
        QCOMPARE(user.find<QLineEdit>("order")->text(), "3");
        user.type("order", "1");
        const auto checkpoints = user.map().markers(ObjectKind::Checkpoint);
        QVERIFY(checkpoints[0].at.x == 30 && checkpoints[1].at.x == 10 && checkpoints[2].at.x == 20);
    }

    void theListSelectsHidesAndLocks() {
        const Editor user;
        auto* list = user.find<QTableView>("objects");
        const QAbstractItemModelTester tester(list->model());
        const auto clickCell = [&](int row, int column) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualRect(list->model()->index(row, column)).center());
        };
        clickCell(1, 0);
        QVERIFY(user.selected() == ids({2}));
        clickCell(1, 2);
        user.key(Qt::Key_Delete);
        user.drag({70, 65}, {75, 75});
        QCOMPARE(user.steps(), 0);

        const QPoint wall = user.canvas()->viewport().toScreen(Vec2{19, 31}).toPoint();
        const QColor house = Colours::of(user.window->palette()).house;
        QCOMPARE(user.canvas()->grab().toImage().pixelColor(wall), house);
        clickCell(0, 1);
        QVERIFY(user.canvas()->grab().toImage().pixelColor(wall) != house);
        user.key(Qt::Key_A, Qt::ControlModifier);
        QVERIFY(user.selected() == ids({3}));
        QCOMPARE(list->selectionModel()->selectedRows().at(0).row(), 2);
        QTest::keyClicks(user.find<QLineEdit>("objectSearch"), "OBST");
        QCOMPARE(list->model()->rowCount(), 1);
    }

    void theMapsRulesAreSavedWithIt() {
        const Editor user;
        QAbstractItemModel* rules = user.find<QTableView>("mapRules")->model();
        QVERIFY(rules->setData(rules->index(0, 1), "25"));
        VERIFY_CONTAINS(formatBotmap(user.map()), R"("rules": {"survival.max_health": 25})");
        VERIFY_CONTAINS(rules->index(0, 1).data(Qt::ToolTipRole).toString(), "From 1 to");
        QVERIFY(rules->setData(rules->index(0, 1), ""));
        QVERIFY(user.map().rules.empty());
    }

    void problemsStayLiveDuringARunAndLeadToTheirObject() {
        const Editor user;
        QVERIFY(user.playUntil([&] { return user.playback().cursor() > Tick(10); }));
        user.trigger("editWorkspace");
        user.key(Qt::Key_I);
        user.click({70, 65});
        user.key(Qt::Key_R);
        user.drag({-1, 85}, {101, 88});
        VERIFY_CONTAINS(user.problems(), "Item 4: it is inside a wall");
        VERIFY_CONTAINS(user.problems(), "House 1: it cannot be entered");
        QVERIFY(user.session().outdated() && user.playback().scene()->map.find(ObjectId(2)) != nullptr);
        user.find<QListWidget>("problems")->setCurrentRow(0);
        QVERIFY(user.selected() == ids({1}));
    }

    void theGeneratorPreviewsWhatItMakes() {
        const Editor user;
        QString sparse;
        QTimer::singleShot(0, [&] {
            user.find<QSpinBox>("worldSeed")->setValue(7);
            user.find<QSlider>("worldDensity")->setValue(25);
            std::ignore =
                QTest::qWaitFor([&] { return user.find<QLabel>("worldSummary")->text().contains("house (4)"); });
            sparse = user.find<QLabel>("worldSummary")->text();
            QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);
        });
        user.trigger("newWorld");
        user.settle();
        VERIFY_CONTAINS(sparse, "300 × 300 m: house (4)");
        QCOMPARE(user.map().houses().size(), 4U);
    }

    void aPannedPictureIsWhatAFreshOneWouldBe() {
        const Editor user;
        user.click({30, 30});
        user.canvas()->zoomBy(2);
        std::ignore = user.canvas()->grab();
        Viewport view = user.canvas()->viewport();
        for (const QPointF pan : {QPointF(130, -40), QPointF(-20, 170), QPointF(7, 3)}) {
            view.panBy(pan);
            user.canvas()->lookThrough(view);
            std::ignore = user.canvas()->grab();
        }
        const QImage panned = user.canvas()->grab().toImage();
        user.canvas()->setOverlays(user.canvas()->overlays());
        const QImage fresh = user.canvas()->grab().toImage();

        int different = 0;
        for (int y = 0; y < fresh.height(); ++y) {
            for (int x = 0; x < fresh.width(); ++x) {
                different += std::abs(qGray(fresh.pixel(x, y)) - qGray(panned.pixel(x, y))) > 8 ? 1 : 0;
            }
        }
        VERIFY_NEAR(different, 0, 20);
    }

    void undoingRandomEditsGivesTheSameBytes() {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const Editor user;
            const std::string original = formatBotmap(user.map());
            Random random({seed}, "edits");
            for (int i = 0; i < 120; ++i) {
                makeRandomEdit(user, random);
                Diagnostics warnings;
                QVERIFY(must(parseBotmap(formatBotmap(user.map()), warnings)) == user.map());
            }
            const std::string edited = formatBotmap(user.map());
            const int steps = user.steps();
            QVERIFY(steps > 50);
            for (int i = 0; i < steps; ++i) {
                user.trigger("undo");
            }
            QCOMPARE(formatBotmap(user.map()), original);
            QVERIFY(!user.window->isWindowModified());
            for (int i = 0; i < steps; ++i) {
                user.trigger("redo");
            }
            QCOMPARE(formatBotmap(user.map()), edited);
        }
    }
};

BOTSCOPE_SUITE(editor, EditorTest)
#include "editor_test.moc"
